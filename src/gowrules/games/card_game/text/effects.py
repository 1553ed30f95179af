"""Effects and conditions in plain English."""

from typing import assert_never

from gowrules.games.card_game.content import effects as fx
from gowrules.games.card_game.content.effects import Duration, Stat, Which, Who
from gowrules.games.card_game.content.scenes import Flip
from gowrules.games.card_game.text.names import spoken
from gowrules.kernel.words import counted, listed, one_line

_STATS = {Stat.ROLL: "on the enemy die", Stat.ENEMY_STRENGTH: "on incoming hits"}


def change_text(stat: Stat, amount: int, duration: Duration) -> str:
    """`+2 strength for one attack`, `-1 hand limit this quest`."""
    lasting = _once(stat) if duration is Duration.EVENT else f"this {duration}"
    return f"{stat_text(stat, amount)} {lasting}"


def stat_text(stat: Stat, amount: int) -> str:
    """`+2 strength`, `+1 on the enemy die`."""
    return f"{amount:+} {_STATS.get(stat, spoken(stat))}"


def _once(stat: Stat) -> str:
    """CG-H-2: what uses up an `event` modifier."""
    match stat:
        case Stat.STRENGTH | Stat.ROLL:
            return "for one attack"
        case Stat.DEFENSE | Stat.ENEMY_STRENGTH:
            return "for one hit"
        case Stat.HAND_LIMIT:
            return "until the next turn"


def _enemy(enemy: str) -> str:
    """An enemy goes by its ID, since the face that names it may still be secret."""
    return spoken(enemy).title()


def condition_text(condition: fx.Condition) -> str:
    """A condition as a clause."""
    match condition:
        case fx.Defeated(enemies=enemies):
            return f"you have defeated {listed(map(_enemy, enemies))}"
        case fx.Showing(front=front, back=back):
            sides = (("front", front), ("back", back))
            return listed(
                f"{listed(map(spoken, cards))} "
                + (f"show their {side}s" if cards[1:] else f"shows its {side}")
                for side, cards in sides
                if cards
            )
        case fx.Counted():
            return f"the {spoken(condition.counter)} count reaches {condition.at_least}"
        case fx.HeroesDown():
            return f"{counted(condition.at_least, 'hero is', 'heroes are')} down"
        case fx.Wounded():
            return f"a hero has {condition.at_least} damage or more"
        case fx.HasTokens():
            return f"you hold {counted(condition.at_least, 'token')}"
        case fx.RoundReached():
            return f"round {condition.round} has begun"
        case fx.AllOf() | fx.AnyOf():
            joiner = "and" if isinstance(condition, fx.AllOf) else "or"
            return f", {joiner} ".join(map(_inner, condition.conditions)) or "nothing"
        case fx.Not():
            return f"it is not so that {_inner(condition.condition)}"
    assert_never(condition)


def _inner(condition: fx.Condition) -> str:
    text = condition_text(condition)
    return f"({text})" if isinstance(condition, fx.AllOf | fx.AnyOf) else text


def effects_text(effects: tuple[fx.Effect, ...]) -> str:
    """Effects as clauses, in order."""
    return ", then ".join(map(effect_text, effects)) or "do nothing"


def effect_text(effect: fx.Effect) -> str:
    """An effect as a clause."""
    if isinstance(effect, fx.HeroEffect):
        verb, rest = _hero_clause(effect)
        return f"{verb} {rest}" if effect.who is Who.SELF else f"{_who(effect.who)} {verb}s {rest}"
    if isinstance(effect, fx.EnemyEffect):
        return _enemy_clause(effect, _enemy(effect.enemy) if effect.enemy else _which(effect.which))
    match effect:
        case fx.FlipCards():
            return diagram_text(effect)
        case fx.AddCounters():
            change = (
                f"add {effect.amount} to" if effect.amount >= 0 else f"take {-effect.amount} off"
            )
            return f"{change} the {spoken(effect.counter)} count"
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
            return "a hero of your choice"
        case Who.ALLY:
            return "an ally of your choice"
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
            return "heal", f"{effect.amount} damage"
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
            return f"deal {effect.amount} damage to {enemy}"
        case fx.HealEnemy():
            return f"remove {effect.amount} damage from {enemy}"
        case fx.StunEnemy():
            return f"stun {enemy}"
        case fx.EnemyAttacks():
            return f"make {enemy} attack"
    assert_never(effect)


def diagram_text(diagram: Flip | fx.FlipCards) -> str:
    """`turn top 1 to the back`."""
    sides = (("front", diagram.front), ("back", diagram.back))
    parts = [f"{listed(map(spoken, cards))} to the {side}" for side, cards in sides if cards]
    return f"turn {listed(parts)}"
