"""What is printed on each component, in one line."""

from collections.abc import Iterator

from gowrules.games.board_game.content import components as parts
from gowrules.games.board_game.content.effects import Effects
from gowrules.games.board_game.content.keywords import HEROES, VASE_REACH, Symbol, TokenKind
from gowrules.games.board_game.content.scenarios import Quest, Scenario, Token
from gowrules.games.board_game.text.effects import (
    condition_text,
    cue_text,
    effects_text,
    rule_text,
)
from gowrules.games.board_game.text.names import Names, entries
from gowrules.kernel.arguments import did_you_mean
from gowrules.kernel.errors import SetupError
from gowrules.kernel.words import listed


def card_text(thing: str, names: Names) -> str:
    """The name and text of a card, dashboard, token or quest, or the name of a Zone."""
    known = entries(names.content)
    entry = known.get(thing) or known.get(names.kind_of(thing) or "")
    if entry is not None:
        details = "; ".join(detail.rstrip(".") for detail in _details(entry, names) if detail)
        return f"{names(thing)}: {details}" if details else names(thing)
    if thing in names.content.map.zones:
        return names.zone(thing)
    raise SetupError(f"Nothing in this game has the ID {thing!r}.{did_you_mean(thing, known)}")


def _does(label: str, effects: Effects, names: Names) -> str:
    return f"{label}{effects_text(effects, names)}" if effects else ""


def _details(entry: object, names: Names) -> Iterator[str]:
    match entry:
        case parts.BonusCard():
            yield f"{'/'.join(entry.colours)} {entry.power}" if entry.colours else ""
            yield _does("in an attack, ", entry.effects, names)
            yield _does("Special, ", entry.special, names)
            yield f"blocks {entry.block}" if entry.block > 1 else ""
        case parts.AttackCard():
            yield f"{'/'.join(entry.colours)}, range {entry.range}"
            yield _does("", entry.passive, names)
            yield _does(f"with {'+'.join(entry.requires) or 'any card'}, ", entry.special, names)
        case parts.CoopSlot():
            yield entry.colour + _does(", ", entry.effects, names)
        case parts.Ability():
            cost = "free once a round, if unlocked" if entry.locked else "+".join(entry.cost)
            yield cost + _does(", ", entry.effects, names)
        case parts.RageEffect() | parts.Face() | parts.BehaviorCard():
            yield effects_text(entry.effects, names)
        case parts.ModifierCard():
            yield f"rune {entry.rune}"
        case parts.Skill():
            yield rule_text(entry, names)
        case parts.SkillTree():
            yield listed(skill.name for skill in names.content.skills if skill.tree == entry.id)
        case parts.HeroCard() if entry.id in names.content.players:
            board = names.content.dashboards[HEROES.index(entry.id)]
            yield f"health {board.health}, Hand Limit {board.hand_limit}, Rage {board.rage_top}"
        case parts.EnemyCard():
            yield from _enemy(entry, names)
        case Token():
            yield from _token(entry, names)
        case Quest():
            yield entry.text or (cue_text(entry.counts, names) if entry.counts else "")
            yield _does("reward, ", entry.reward, names)
        case Scenario():
            yield entry.text
            yield from (rule_text(rule, names) for rule in names.content.rules_of[entry.id])


def _enemy(card: parts.EnemyCard, names: Names) -> Iterator[str]:
    reduction = f", reduction {card.reduction}" if card.reduction else ""
    yield f"health {card.health}, damage {card.damage}, range {card.range}{reduction}"
    yield from (rule_text(rule, names) for rule in card.rules)
    if isinstance(card, parts.MonsterCard) and card.interaction is not None:
        does = _does(", ", card.interaction.effects, names)
        yield f"Interact{_conditions(card.interaction, names)}{does}"
    if isinstance(card, parts.BossCard):
        enraged = card.enraged
        gains = {"damage": enraged.damage, "range": enraged.range, "reduction": enraged.reduction}
        extras = [f"+{amount} {figure}" for figure, amount in gains.items() if amount]
        extras += [rule_text(rule, names) for rule in enraged.rules]
        yield "" if card.stunnable else "cannot be stunned"
        yield _does("Battlecry, ", card.battlecry, names)
        yield f"Enraged, {listed(extras)}" if extras else ""
        yield _does("Last Breath, ", card.last_breath, names)
        yield f"Finishing Move {'+'.join(card.slots)}"


def _token(token: Token, names: Names) -> Iterator[str]:
    yield f"in {names.zone(token.zone)}{_conditions(token, names)}"
    yield "holds an unknown reward" if token.kind is TokenKind.CHEST else ""
    if token.kind is TokenKind.VASE:
        yield f"broken from within {VASE_REACH}, for 1 damage to each Monster within 1 of it"
    yield _does("", token.effects, names)


def _conditions(interaction: parts.Interaction, names: Names) -> str:
    clauses = [
        *([f"{names(interaction.by)} only"] if interaction.by else []),
        *([f"with a {interaction.pay} card"] if interaction.pay is not Symbol.ANY else []),
        *(f"if {condition_text(condition, names)}" for condition in interaction.requires),
    ]
    return f" ({', '.join(clauses)})" if clauses else ""
