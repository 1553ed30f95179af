"""What is printed on each component, in one line."""

from collections.abc import Iterator

from gowrules.games.board_game.content import components as parts
from gowrules.games.board_game.content.effects import Effects, EnemyMarker, HeroMarker, ZoneMarker
from gowrules.games.board_game.content.keywords import HEROES, VASE_REACH, Symbol, TokenKind
from gowrules.games.board_game.content.scenarios import Quest, Scenario, Token
from gowrules.games.board_game.text.effects import (
    condition_text,
    cue_text,
    effects_text,
    rule_text,
)
from gowrules.games.board_game.text.keywords import MEANINGS, keyword_text, reminders
from gowrules.games.board_game.text.names import Names, entries
from gowrules.kernel.arguments import did_you_mean
from gowrules.kernel.content import every
from gowrules.kernel.errors import SetupError
from gowrules.kernel.piles import distinct
from gowrules.kernel.words import bare, listed, sentence

_LAYING = (HeroMarker, EnemyMarker, ZoneMarker)


def look_up(thing: str, names: Names) -> str:
    """An entry with its markers and keywords explained, a Zone's name, or a keyword's meaning."""
    if (entry := _entry(thing, names)) is not None:
        laid = (it.marker for it in every(object, entry) if isinstance(it, _LAYING))
        meanings = (
            card_text(it, names).removesuffix(".")
            for it in distinct(laid)
            if it != thing and names.content.marker[it].rules
        )
        due = "; ".join(filter(None, (*meanings, reminders("; ".join(_details(entry, names))))))
        return card_text(thing, names) + (due and f" ({due})")
    if thing in names.content.map.zones:
        return names.place(thing)
    if meaning := keyword_text(thing, names.content):
        return meaning
    known = [*entries(names.content), *map(str.lower, MEANINGS)]
    raise SetupError(f"Nothing in this game has the ID {thing!r}.{did_you_mean(thing, known)}")


def card_text(thing: str, names: Names) -> str:
    """The name and text of a card, dashboard, token, quest or figure."""
    entry = _entry(thing, names)
    said = "; ".join(filter(None, _details(entry, names)))
    if text := getattr(entry, "text", "").strip():
        said = f"{said}. {sentence(text)}" if said else text
    name = names(thing)
    return name if bare(said) in ("", bare(name)) else f"{name}: {said}"


def _entry(thing: str, names: Names) -> object:
    known = entries(names.content)
    return known.get(thing) or known.get(names.kind_of(thing) or "")


def _does(label: str, effects: Effects, names: Names, owner: str = "") -> str:
    return f"{label}{effects_text(effects, names, owner)}" if effects else ""


def _details(entry: object, names: Names) -> Iterator[str]:
    match entry:
        case parts.BonusCard():
            yield f"{'/'.join(entry.colours)} {entry.power}" if entry.colours else ""
            yield _does("in an attack, ", entry.effects, names)
            yield _does("Special, ", entry.special, names)
            yield f"blocks {entry.block}" if entry.block > 1 else ""
            yield from (rule_text(rule, names) for rule in entry.rules)
            yield "set aside at first" if entry.scenario else ""
        case parts.AttackCard():
            yield f"{'/'.join(entry.colours)}, range {entry.range}"
            yield _does("", entry.passive, names)
            yield _does(f"with {'+'.join(entry.requires) or 'any card'}, ", entry.special, names)
            yield from (rule_text(rule, names) for rule in entry.rules)
        case parts.Marker():
            yield from (rule_text(rule, names) for rule in entry.rules)
            yield f"comes off {cue_text(parts.Cue(when=entry.until), names)}" if entry.until else ""
        case parts.CoopSlot():
            yield f"takes a {entry.colour} card"
            yield _does("", entry.effects, names)
        case parts.Ability():
            cost = f"costs {'+'.join(entry.cost) or 'nothing'}"
            yield "free once a round, if unlocked" if entry.locked else cost
            yield _does("", entry.effects, names)
        case parts.RageEffect() | parts.Face():
            yield effects_text(entry.effects, names)
        case parts.BehaviorCard():
            yield effects_text(entry.effects, names, entry.owner)
        case parts.ModifierCard():
            yield f"the {entry.rune} rune"
        case parts.Skill():
            yield rule_text(entry, names)
            yield "" if entry.optional else "not optional"
            yield f"needs {names(entry.requires)}" if entry.requires else ""
        case parts.SkillTree():
            yield listed(names(it.id) for it in names.content.skills if it.tree == entry.id)
        case parts.HeroCard() if entry.id in names.content.players:
            board = names.content.dashboards[HEROES.index(entry.id)]
            yield f"health {board.health}, Hand Limit {board.hand_limit}"
            yield f"Rage is full at {board.rage_top}"
        case parts.HeroCard():
            yield "always in Kratos's Zone, and never hurt"
            yield f"helps with {listed(names(it.id) for it in names.content.abilities)}"
        case parts.EnemyCard():
            yield from _enemy(entry, names)
        case Token():
            yield from _token(entry, names)
        case Quest():
            if entry.counts and not entry.text:
                yield f"advances {cue_text(entry.counts, names)}, and is complete at {entry.goal}"
            yield _does("reward: ", entry.reward, names)
        case Scenario():
            yield from (rule_text(rule, names) for rule in names.content.rules_of[entry.id])


def _enemy(card: parts.EnemyCard, names: Names) -> Iterator[str]:
    reduction = f", reduction {card.reduction}" if card.reduction else ""
    yield f"health {card.health}, damage {card.damage}, range {card.range}{reduction}"
    yield from (rule_text(rule, names, card.id) for rule in card.rules)
    if isinstance(card, parts.MonsterCard) and card.interaction is not None:
        does = _does(", ", card.interaction.effects, names, card.id)
        yield f"on an Interact{_conditions(card.interaction, names)}{does}"
    if isinstance(card, parts.BossCard):
        enraged = card.enraged
        gains = {"damage": enraged.damage, "range": enraged.range, "reduction": enraged.reduction}
        extras = [f"+{amount} {figure}" for figure, amount in gains.items() if amount]
        yield "" if card.stunnable else "cannot be stunned"
        yield _does("Battlecry, ", card.battlecry, names, card.id)
        yield f"Enraged, {listed(extras)}" if extras else ""
        yield from (f"Enraged, {rule_text(rule, names, card.id)}" for rule in enraged.rules)
        yield _does("Last Breath, ", card.last_breath, names, card.id)
        yield f"Finishing Move {'+'.join(card.slots)}"


def _token(token: Token, names: Names) -> Iterator[str]:
    where = f"in {names.zone(names.seen.ground.token[token.id].zone)}"
    if token.aside and token.id not in names.seen.tokens:
        where = "off the map"
    yield "" if names(token.id).endswith(where) else where
    if conditions := _conditions(token, names):
        yield f"usable only{conditions}"
    yield "holds an unknown reward" if token.kind is TokenKind.CHEST else ""
    if token.kind is TokenKind.VASE:
        yield f"broken from within {VASE_REACH}, for 1 damage to each Monster within 1 of it"
    yield _does("", token.effects, names)


def _conditions(interaction: parts.Interaction, names: Names) -> str:
    needs = [condition_text(condition, names) for condition in interaction.requires]
    by = f" by {names(interaction.by)}" if interaction.by else ""
    pay = f" with a {interaction.pay} card" if interaction.pay is not Symbol.ANY else ""
    return ", and".join(filter(None, (by + pay, f" if {listed(needs)}" if needs else "")))
