"""Effects and conditions in plain English."""

from typing import assert_never

from gowrules.games.card_game.content import effects as fx
from gowrules.games.card_game.content.effects import Duration, Which, Who
from gowrules.games.card_game.content.scenes import Flip
from gowrules.games.card_game.text.names import spoken
from gowrules.kernel.words import counted, listed, one_line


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
        return f"{verb} {rest}" if effect.who is Who.SELF else f"{_who(effect.who)} {verb}s {rest}"
    if isinstance(effect, fx.EnemyEffect):
        return _enemy_clause(effect, spoken(effect.enemy or _which(effect.which)))
    match effect:
        case fx.FlipCards():
            return diagram_text(effect)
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
            return one_line(effect.text).rstrip(".")
    assert_never(effect)


def _who(who: Who) -> str:
    match who:
        case Who.SELF:
            return "you"
        case Who.CHOSEN:
            return "a hero"
        case Who.ALLY:
            return "an ally"
        case Who.ALL:
            return "each hero"
        case Who.ACTIVE:
            return "the active hero"
        case Who.CARRIER:
            return "your carrier"
        case Who.STRUCK:
            return "the hero being hit"
        case Who.COLUMN:
            return "each hero in the column"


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


def _which(which: Which) -> str:
    match which:
        case Which.CHOSEN:
            return "an enemy"
        case Which.COLUMN:
            return "an enemy in the column"
        case Which.THIS:
            return "this enemy"
        case Which.ALL:
            return "each enemy"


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


def diagram_text(diagram: Flip | fx.FlipCards) -> str:
    """`turn top 1 to the back`."""
    sides = (("front", diagram.front), ("back", diagram.back))
    parts = [f"{listed(map(spoken, cards))} to the {side}" for side, cards in sides if cards]
    return f"turn {listed(parts)}"
