"""Changes to the Heroes, and to what is in play."""

from typing import assert_never

from gowrules.games.board_game import changes, tasks
from gowrules.games.board_game.content.keywords import HEROES
from gowrules.games.board_game.figures import evolve_hero
from gowrules.games.board_game.state import Table
from gowrules.games.board_game.text.changes import word_text
from gowrules.games.board_game.text.names import Names, named
from gowrules.kernel.piles import pile
from gowrules.kernel.refereeing import cannot, check_range
from gowrules.kernel.saying import Phrase, say

MOST = 999
"""The limit on a number for which the rules have none."""


def set_wounds(table: Table, change: changes.SetWounds) -> None:
    """BG-INV-12: wounds go from none to the Hero's health."""
    seat = HEROES.index(change.hero)
    hero = table.heroes[seat]
    check_range(_whose(table, hero.id, "wounds"), change.wounds, 0, hero.health, "BG-INV-12")
    table.put(seat, evolve_hero(hero, wounds=change.wounds))


def set_stat(table: Table, change: changes.SetStat) -> None:
    """BG-INV-3: Rage stays on its track. BG-INV-4, BG-UPGRADE-3: cubes stay in their slots."""
    seat, value = HEROES.index(change.hero), change.value
    hero, board = table.heroes[seat], table.content.dashboards[seat]
    what = _whose(table, hero.id, change.stat)
    match change.stat:
        case "rage":
            check_range(what, value, 0, board.rage_top, "BG-INV-3")
            hero = evolve_hero(hero, rage=value)
        case "guard":
            check_range(what, value, 0, MOST, "BG-FIX-1")
            hero = evolve_hero(hero, guard=value)
        case "hand_limit":
            start = board.hand_limit
            check_range(what, value, start, start + board.hand_limit_slots, "BG-INV-4")
            hero = evolve_hero(hero, hand_limit=value, hand_limit_cubes=value - start)
        case "health":
            low, high = board.health, board.health + board.health_upgrade
            if value not in (low, high):
                said = say(
                    "{what} is {low}, or {high} once upgraded.", what=what, low=low, high=high
                )
                raise cannot("out_of_bounds", "BG-UPGRADE-3", said)
            hero = evolve_hero(hero, health=value, health_upgraded=value > low)
        case _:
            assert_never(change.stat)
    table.put(seat, hero)


def _whose(table: Table, hero: str, stat: str) -> Phrase:
    return Phrase((hero, stat), f"{named(table, hero).words}'s {word_text(stat, Names(table))}")


def set_in_play(table: Table, change: changes.SetInPlay) -> None:
    """A thing goes to its owner or to its place on the map, or back to where it waits."""
    content, thing, is_in = table.content, change.thing, change.in_play

    def switched(things: tuple[str, ...], *, on: bool = is_in) -> tuple[str, ...]:
        return pile({*things, thing} if on else {*things} - {thing})

    if thing in content.token:
        table.tokens = tuple(it for it in content.token if it in switched(table.tokens))
    elif thing in content.ability:
        table.unlocked = is_in
    elif thing in content.attack:
        seat = HEROES.index(content.attack[thing].owner)
        hero = table.heroes[seat]
        if not is_in and _is_in_use(table, seat, thing):
            said = say("{attack} is in use this round.", attack=named(table, thing))
            raise cannot("in_use", "BG-FIX-1", said)
        deck = switched(hero.attack_deck, on=not is_in)
        table.put(seat, evolve_hero(hero, attacks=switched(hero.attacks), attack_deck=deck))
    elif thing in content.tree:
        seat = HEROES.index(content.tree[thing].owner)
        table.put(seat, evolve_hero(table.heroes[seat], trees=switched(table.heroes[seat].trees)))
    else:
        seat = HEROES.index(content.tree[content.skill[thing].tree].owner)
        table.put(seat, evolve_hero(table.heroes[seat], skills=switched(table.heroes[seat].skills)))


def _is_in_use(table: Table, seat: int, attack: str) -> bool:
    holders = (placed.holder for placed in table.heroes[seat].placed)
    return attack in holders or tasks.PlaceCards(seat, attack) in table.agenda


def check_upgrades(table: Table) -> None:
    """BG-UPGRADE-2, BG-UPGRADE-4: a skill needs its tree, and the skill to its left.

    BG-INV-15: a cube that a Hero holds has been granted.
    """
    for hero in table.heroes:
        for skill in (table.content.skill[it] for it in hero.skills):
            for needed in (skill.tree, skill.requires):
                if needed not in (None, *hero.trees, *hero.skills):
                    said = say(
                        "{hero} cannot have {skill} without {requires}.",
                        hero=named(table, hero.id),
                        skill=named(table, skill.id),
                        requires=named(table, needed or ""),
                    )
                    raise cannot("needs_prerequisite", "BG-UPGRADE-4", said)
    held = sum(it.hand_limit_cubes + len(it.skills) + it.health_upgraded for it in table.heroes)
    coming = sum(isinstance(it, tasks.AwardCube | tasks.SpendUpgrade) for it in table.agenda)
    table.cubes_granted = max(table.cubes_granted, held + coming)
