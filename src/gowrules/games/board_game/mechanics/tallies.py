"""Reading the table for an effect: what a tally comes to, and whether a condition holds."""

from collections.abc import Iterable, Iterator, Sequence
from typing import assert_never

from gowrules.games.board_game.content import conditions
from gowrules.games.board_game.content import effects as fx
from gowrules.games.board_game.content.components import AttackCard, BonusCard
from gowrules.games.board_game.content.conditions import Condition, Limit, Tally
from gowrules.games.board_game.content.keywords import Counted, Group, Which, Who
from gowrules.games.board_game.figures import Enemy, Hero
from gowrules.games.board_game.mechanics import enemies, selectors
from gowrules.games.board_game.mechanics.goals import is_done
from gowrules.games.board_game.source import Source
from gowrules.games.board_game.state import Table
from gowrules.kernel.copying import evolve

_MOST = 99


def holds(table: Table, condition: Condition, source: Source) -> bool:
    """Whether a condition holds, for an effect or an object."""
    match condition:
        case conditions.ZoneClear():
            zone = condition.zone or selectors.origin(table, source)
            return all(enemy.zone != zone for enemy in enemies.standing(table))
        case conditions.HeroIn():
            return any(hero.zone == condition.zone for hero in table.heroes)
        case conditions.QuestDone():
            return is_done(table, condition.quest)
        case conditions.TokenGone():
            return condition.token not in table.tokens
        case conditions.MenaceAtLeast():
            return table.menace >= condition.space
        case conditions.Has():
            return _is_within_limits(table, condition, source)
        case conditions.Not():
            return not holds(table, condition.condition, source)
        case conditions.All():
            return all(holds(table, it, source) for it in condition.conditions)
        case conditions.Any():
            return any(holds(table, it, source) for it in condition.conditions)
        case _:
            assert_never(condition)


def _is_within_limits(table: Table, has: conditions.Has, source: Source) -> bool:
    def limit(given: Limit, default: int) -> int:
        if isinstance(given, Tally):
            return total(table, given, source)
        return default if given is None else given

    number = total(table, has, source)
    return limit(has.at_least, has.at_most is None) <= number <= limit(has.at_most, number)


def total(table: Table, tally: Tally, source: Source) -> int:
    """BG-R-41: what a tally comes to."""
    match count := tally.count:
        case Counted.MENACE:
            return table.menace
        case Counted.SYNERGY:
            return table.synergy
        case Counted.ROUND:
            return table.round
        case Counted.DISCARDS:
            return _coloured(tally, (table.content.card[card] for card in table.discard))
        case Counted.ATTACK | Counted.PLACED:
            # BG-R-42: a lasting rule reads that of the Hero in the fight, whoever has the rule.
            seat = source.hero if source.victim is None else source.victim
            return _coloured(tally, _last_attack(table, seat, count))
        case Counted.ZONE_MARKERS:
            zones = (it.zone for it in table.markers if tally.marker in (None, it.marker))
            return sum(zone is not None and _is_there(table, tally, source, zone) for zone in zones)
    return sum(
        _of_figure(table, tally, figure)
        for figure in _figures(table, tally, source)
        if _is_there(table, tally, source, figure.zone or "")
    )


def _coloured(tally: Tally, cards: Iterable[BonusCard | AttackCard]) -> int:
    return sum(tally.colour is None or tally.colour in card.colours for card in cards)


def _last_attack(table: Table, seat: int | None, part: Counted) -> Sequence[BonusCard | AttackCard]:
    """The Attack card that a Hero is using, or has just used. Or else the cards on it."""
    content, lying = table.content, () if seat is None else table.heroes[seat].placed
    last = [it.holder for it in lying if it.holder in content.attack][-1:]
    if part is Counted.ATTACK:
        return [content.attack[attack] for attack in last]
    return [content.card[it.card] for it in lying if it.holder in last]


def _is_there(table: Table, tally: Tally, source: Source, zone: str) -> bool:
    centre = selectors.origin(table, source)
    if tally.around == "target":
        target = enemies.find(table, source.enemy)
        centre = None if target is None else target.zone
    return tally.zone in (None, zone) and selectors.is_within(table, zone, centre, tally.within)


def _figures(table: Table, tally: Tally, source: Source) -> Sequence[Hero | Enemy]:
    if not tally.is_of_enemies:
        return [
            table.heroes[it] for it in selectors.named_heroes(table, tally.who or Who.SELF, source)
        ]
    return [
        enemy
        for enemy in enemies.standing(table)
        if enemies.is_among(enemy.id, tally.among or Group.ENEMIES, source.group)
        and (tally.which is not Which.TARGET or enemy.id == source.enemy)
    ]


def _of_figure(table: Table, tally: Tally, figure: Hero | Enemy) -> int:
    if isinstance(figure, Hero):
        health, wounds, rage, cards = figure.health, figure.wounds, figure.rage, len(figure.hand)
    else:
        health, wounds, rage, cards = (
            enemies.card_of(table, figure).health,
            figure.marks.total,
            0,
            0,
        )
    borne = [it.marker for it in table.markers if it.figure == figure.id]
    return {
        Counted.FIGURES: 1,
        Counted.WOUNDS: wounds,
        Counted.HEALTH: health - wounds,
        Counted.STUNNED: int(figure.stunned),
        Counted.MARKERS: len(borne) if tally.marker is None else borne.count(tally.marker),
        Counted.RAGE: rage,
        Counted.CARDS: cards,
    }[tally.count]


def chosen(table: Table, effect: fx.If | fx.ForEach, source: Source) -> fx.Effects:
    """The effects that an `if` or a `for_each` comes to, as the table now is."""
    if isinstance(effect, fx.If):
        return effect.then if holds(table, effect.condition, source) else effect.otherwise
    times = min(effect.most, total(table, effect, source))
    return tuple(_multiplied(effect.effects, times)) if times > 0 else ()


def _multiplied(effects: fx.Effects, times: int) -> Iterator[fx.Effect]:
    """BG-R-41: each effect's number is multiplied, up to 99. One with no number is repeated."""
    for effect in effects:
        if (name := fx.number_of(effect)) is None:
            yield from [effect] * times
        else:
            number = max(-_MOST, min(_MOST, getattr(effect, name) * times))
            yield evolve(effect, **{name: number})  # type: ignore[arg-type]
