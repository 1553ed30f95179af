"""Content in plain English: what a card, a face, an effect or a condition says."""

from typing import assert_never

from gowrules.games.card_game.content import effects as fx
from gowrules.games.card_game.content.cards import ANY_MOMENT, Card, CardType, Mode, Moment
from gowrules.games.card_game.content.effects import Duration, Which, Who
from gowrules.games.card_game.content.scenes import Box, EnemyAttack, Face, Flip, Hook, Spot
from gowrules.kernel.words import counted, listed

MOMENTS = {
    Moment.OWN_STEP: "in your hero step",
    Moment.ALLY_STEP: "in an ally's hero step",
    Moment.BEFORE_ROLL: "before a roll",
    Moment.AFTER_ROLL: "after a roll",
    Moment.AFTER_REVEAL: "after a reveal",
    Moment.BEFORE_DEFENSE: "before a defense",
}
_WHO = {
    Who.SELF: "you",
    Who.CHOSEN: "a hero",
    Who.ALLY: "an ally",
    Who.ALL: "each hero",
    Who.ACTIVE: "the active hero",
    Who.CARRIER: "your carrier",
    Who.STRUCK: "the hero being hit",
    Who.COLUMN: "each hero in the column",
}
_WHICH = {
    Which.CHOSEN: "an enemy",
    Which.COLUMN: "an enemy in the column",
    Which.THIS: "this enemy",
    Which.ALL: "each enemy",
}
_HOOKS = {
    Hook.REWARD: "reward",
    Hook.SETUP: "at setup",
    Hook.ROUND: "each round",
    Hook.FLIP: "on a flip",
    Hook.DEFEAT: "on a defeat",
    Hook.DAMAGE_DEALT: "on damage by an attack",
    Hook.INTERACTION: "on an interaction",
}


def spoken(name: str) -> str:
    """An ID as words: `top_1` is `top 1`."""
    return name.replace("_", " ")


def change_text(stat: fx.Stat, amount: int, duration: Duration) -> str:
    """`+2 strength once`, `-1 hand limit this quest`."""
    lasting = "once" if duration is Duration.EVENT else f"this {duration}"
    return f"{amount:+} {spoken(stat)} {lasting}"


def condition_text(condition: fx.Condition) -> str:
    """A condition as a clause."""
    match condition:
        case fx.Defeated(enemies=enemies):
            return f"{listed(map(spoken, enemies))} {'are' if enemies[1:] else 'is'} defeated"
        case fx.Showing(front=front, back=back):
            sides = [f"{spoken(card)} shows its front" for card in front]
            return listed(sides + [f"{spoken(card)} shows its back" for card in back])
        case fx.Counted():
            return f"{spoken(condition.counter)} reaches {condition.at_least}"
        case fx.HeroesDown():
            return f"{counted(condition.at_least, 'hero is', 'heroes are')} down"
        case fx.Wounded():
            return f"a hero has {condition.at_least} damage or more"
        case fx.HasTokens():
            return f"you hold {counted(condition.at_least, 'token')}"
        case fx.RoundReached():
            return f"round {condition.round} begins"
        case fx.AllOf() | fx.AnyOf():
            joiner = "and" if isinstance(condition, fx.AllOf) else "or"
            return f"({listed(map(condition_text, condition.conditions), joiner)})"
        case fx.Not():
            return f"it is not so that {condition_text(condition.condition)}"
    assert_never(condition)


def effects_text(effects: tuple[fx.Effect, ...]) -> str:
    """Effects as clauses, in order."""
    return ", then ".join(map(effect_text, effects)) or "do nothing"


def effect_text(effect: fx.Effect) -> str:
    """An effect as a clause."""
    if isinstance(effect, fx.HeroEffect):
        verb, rest = _hero_clause(effect)
        return f"{verb} {rest}" if effect.who is Who.SELF else f"{_WHO[effect.who]} {verb}s {rest}"
    if isinstance(effect, fx.EnemyEffect):
        return _enemy_clause(effect, spoken(effect.enemy or _WHICH[effect.which]))
    match effect:
        case fx.FlipCards():
            return _diagram(effect)
        case fx.AddCounters():
            return f"{effect.amount:+} {spoken(effect.counter)}"
        case fx.Refresh():
            return f"refresh {counted(effect.amount, 'companion ability', 'companion abilities')}"
        case fx.Choose():
            return "either " + "; or ".join(effects_text(one.effects) for one in effect.branches)
        case fx.When():
            rest = f"; otherwise {effects_text(effect.otherwise)}" if effect.otherwise else ""
            return f"if {condition_text(effect.condition)}, {effects_text(effect.then)}{rest}"
        case fx.Manual():
            return " ".join(effect.text.split()).rstrip(".")
    assert_never(effect)


def _hero_clause(effect: fx.HeroEffect) -> tuple[str, str]:
    match effect:
        case fx.DamageHero():
            return "take", f"{effect.amount} damage"
        case fx.Heal():
            return "heal", str(effect.amount)
        case fx.GainCard():
            return "gain", f"a {effect.supply} card"
        case fx.DrawCards():
            return "draw", counted(effect.amount, "card")
        case fx.DiscardCards():
            return "discard", counted(effect.amount, "card")
        case fx.BanishCard():
            return "remove", "a discarded card from the game"
        case fx.GainRage():
            return "lose" if effect.amount < 0 else "gain", f"{abs(effect.amount)} rage"
        case fx.GainTokens():
            return "lose" if effect.amount < 0 else "gain", counted(abs(effect.amount), "token")
        case fx.Modify():
            return "get", change_text(effect.stat, effect.amount, effect.duration)
        case fx.MoveHero():
            return "move", "to another column"
    assert_never(effect)


def _enemy_clause(effect: fx.EnemyEffect, enemy: str) -> str:
    match effect:
        case fx.DamageEnemy():
            return f"deal {effect.amount} to {enemy}"
        case fx.HealEnemy():
            return f"{enemy} heals {effect.amount}"
        case fx.StunEnemy():
            return f"stun {enemy}"
        case fx.EnemyAttacks():
            return f"{enemy} attacks"
    assert_never(effect)


def _diagram(diagram: Flip | fx.FlipCards) -> str:
    sides = (("front", diagram.front), ("back", diagram.back))
    parts = [f"{listed(map(spoken, cards))} to the {side}" for side, cards in sides if cards]
    return f"turn {listed(parts)}"


def mode_text(mode: Mode) -> str:
    """`melee 2, stun`, `number 3`, `special: draw 1 card`."""
    words = [str(mode.kind) if mode.number is None else f"{mode.kind} {mode.number}"]
    words += ["stun"] * mode.stun + ["rage"] * mode.rage
    if mode.joins:
        words.append(f"may join {listed(mode.joins, 'or')}")
    if mode.kind is CardType.SPECIAL and mode.windows not in (ANY_MOMENT, ()):
        words.append(listed((MOMENTS[moment] for moment in mode.windows), "or"))
    if mode.needs is not None:
        words.append(f"if {condition_text(mode.needs)}")
    return ", ".join(words) + (f": {effects_text(mode.effects)}" if mode.effects else "")


def card_text(card: Card) -> str:
    """A card's name, and each way to play it."""
    modes = " / ".join(map(mode_text, card.modes)) or "cannot be played"
    return f"{card.name} ({modes})" + (f", {card.rune} rune" if card.rune else "")


def attack_text(attack: EnemyAttack) -> str:
    """`hits 4 in columns 1 and 2, poison`."""
    text = f"{'shoots' if attack.ranged else 'hits'} {attack.strength}"
    if attack.columns:
        text += f" in column{'s' * (len(attack.columns) > 1)} {listed(map(str, attack.columns))}"
    extras = ["stun"] * attack.stun + ["poison"] * attack.poison
    return ", ".join([text, *extras, *map(effect_text, attack.effects)])


def cost_text(spot: Spot) -> str:
    """`a crystal card and numbers worth 4`."""
    parts = ["any card" if need == "any" else f"a {need} card" for need in spot.cost]
    return listed(parts + [f"numbers worth {spot.total}"] * (spot.total > 0))


def box_text(box: Box) -> str:
    """When a box runs, and what it does."""
    return f"{box.rune or _HOOKS[box.on]}: {effects_text(box.effects)}"


def face_lines(face: Face) -> list[tuple[str | None, str]]:
    """Each thing that a face does, with the rune that wakes it, if any."""
    lines: list[tuple[str | None, str]] = [
        (attack.rune, f"{attack.rune}: {attack_text(attack)}") for attack in face.attacks
    ]
    lines += [(box.rune, box_text(box)) for box in face.boxes]
    for flip in face.flips:
        when = flip.rune or ("armor gone" if flip.on == "armor" else f"on {flip.on}")
        lines.append((flip.rune, f"{when}: {_diagram(flip)}"))
    for spot in face.spots:
        lines.append((None, f"{spot.name}, for {cost_text(spot)}: {effects_text(spot.effects)}"))
    lines += [(None, f"heroes have {aura.amount:+} {spoken(aura.stat)}") for aura in face.auras]
    return lines
