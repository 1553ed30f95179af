"""How far a Hero's attack can get, and what it will do on the way."""

from collections.abc import Iterator, Mapping
from typing import Any, Final

from gowrules.games.board_game.content import effects as fx
from gowrules.games.board_game.content.components import AttackCard
from gowrules.games.board_game.content.in_play import Content
from gowrules.games.board_game.content.keywords import MOVE_STEPS, Trigger
from gowrules.games.board_game.content.map import UNREACHABLE
from gowrules.games.board_game.mechanics import enemies, listeners, selectors
from gowrules.games.board_game.mechanics.colours import covers
from gowrules.games.board_game.source import Source, shared_source
from gowrules.games.board_game.state import Table

_GRANTING: Final = (fx.ExtraRange, fx.Slip, fx.GrantMove, fx.ChooseOne, fx.If, fx.Manual)


def attack_effects(
    content: Content, attack: AttackCard, cards: tuple[str, ...]
) -> Iterator[tuple[fx.Effects, str]]:
    """BG-ATTACK-3, BG-R-14: an attack's effects in order, each with its rule.

    BG-ATTACK-7, BG-ATTACK-8, BG-ATTACK-9: the passive always fires, and the special if the cards
    cover its requirement, each once. Then every placed card's own effect fires.
    """
    if attack.passive:
        yield attack.passive, "BG-ATTACK-7"
    if attack.special and covers(content, cards, attack.requires):
        yield attack.special, "BG-ATTACK-8"
    for card in cards:
        if effects := content.card[card].effects:
            yield effects, "BG-ATTACK-3"


def nearest_enemy(table: Table, zone: str) -> int | None:
    """The distance, as Heroes count range, to the nearest Enemy that can be targeted."""
    distances: Mapping[Any, int] = table.content.ranges[zone]
    nearest = UNREACHABLE
    for enemy in enemies.standing(table):
        if distances[enemy.zone] < nearest:
            nearest = distances[enemy.zone]
    return None if nearest == UNREACHABLE else nearest


def can_reach(
    table: Table, seat: int, attack: AttackCard, cards: tuple[str, ...], distance: int | None
) -> bool:
    """BG-R-15: whether range, with the range and movement that this attack grants, is enough."""
    if distance is None:
        return False
    if distance <= attack.range:
        return True
    moment = shared_source("BG-R-15", seat, seat, attacking=True)
    reach = attack.range
    for effects in _all(table, attack, cards, moment):
        reach += _granted(table, effects, moment)
    return distance <= reach


def most_granted(effects: fx.Effects) -> int:
    """A bound on the range and movement that effects grant, in any position."""
    return _granted(None, effects, Source("BG-R-15"))


def _all(
    table: Table, attack: AttackCard, cards: tuple[str, ...], moment: Source
) -> Iterator[fx.Effects]:
    for effects, _ in attack_effects(table.content, attack, cards):
        yield effects
    for seat, skill in listeners.cued_skills(table, Trigger.ATTACK, moment):
        if seat == moment.hero:
            yield skill.effects
    for owner, index in listeners.cued_rules(table, Trigger.ATTACK, moment):
        if listeners.rule_source(table, owner, moment).attacking:
            yield table.content.rules_of[owner][index].effects


def _granted(table: Table | None, effects: fx.Effects, source: Source) -> int:
    """What effects grant on a table, or with none, at the most."""
    total = 0
    for effect in effects:
        if type(effect) not in _GRANTING:
            continue
        match effect:
            case fx.ExtraRange():
                total += effect.amount
            case fx.Slip() | fx.GrantMove():
                if table is None or source.hero in selectors.heroes_for(table, effect, source):
                    total += effect.steps if isinstance(effect, fx.Slip) else MOVE_STEPS
            case fx.ChooseOne():
                total += max(_granted(table, branch, source) for branch in effect.branches)
            case fx.If() if table is None:
                total += _granted(None, effect.then + effect.otherwise, source)
            case fx.If() if table is not None:
                met = selectors.holds(table, effect.condition, selectors.origin(table, source))
                total += _granted(table, effect.then if met else effect.otherwise, source)
            case _:
                # Only the players can tell what a manual effect's text grants.
                total += UNREACHABLE
    return total
