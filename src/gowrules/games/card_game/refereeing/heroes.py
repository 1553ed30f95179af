"""Changes to the heroes and their standees."""

from gowrules.games.card_game import actions, changes
from gowrules.games.card_game.actions import Slot
from gowrules.games.card_game.content.effects import Duration, Stat
from gowrules.games.card_game.events import Phase
from gowrules.games.card_game.mechanics import heroes, standees
from gowrules.games.card_game.pieces import Modifier, evolve_hero
from gowrules.games.card_game.refereeing.timing import check_between_actions, check_in_a_quest
from gowrules.games.card_game.state import OFF, Table
from gowrules.games.card_game.text.phrases import named_hero, named_standee
from gowrules.kernel.piles import replaced
from gowrules.kernel.refereeing import cannot, check_range
from gowrules.kernel.saying import Phrase, say

MOST = 99
"""The limit on a number for which the rules have none."""


def _whose(table: Table, seat: int, stat: str) -> Phrase:
    return Phrase((table.players[seat], stat), f"{named_hero(table, seat).words}'s {stat}")


def set_damage(table: Table, seat: int, damage: int) -> None:
    """CG-INV-4: a hero is down exactly at their health. `due` knocks them down."""
    health = table.content.dashboards[seat].health
    if health is None:
        said = say("{hero} is carried, and takes no damage.", hero=named_hero(table, seat))
        raise cannot("carried", "CG-R-30", said)
    check_range(_whose(table, seat, "damage"), damage, 0, health, "CG-INV-4")
    hero = table.heroes[seat]
    table.put(seat, evolve_hero(hero, damage=damage, down=hero.down and damage == health))


def set_stat(table: Table, change: changes.SetStat) -> None:
    """CG-INV-5: rage is from 0 to its maximum."""
    seat, value = table.players.index(change.hero), change.value
    hero, what = table.heroes[seat], _whose(table, seat, change.stat)
    if change.stat == "rage":
        check_in_a_quest(table)
        check_range(what, value, 0, table.content.dashboards[seat].rage, "CG-INV-5")
        table.put(seat, evolve_hero(hero, rage=value))
    else:
        check_range(what, value, 0, heroes.MOST_TOKENS, "CG-FIX-1")
        table.put(seat, evolve_hero(hero, tokens=value))


def set_modifier(table: Table, change: changes.SetModifier) -> None:
    """CG-DRAW-3: the hand limit's tokens are modifiers too."""
    check_range("A modifier", change.amount, -MOST, MOST, "CG-FIX-1")
    key = table.players.index(change.hero), Stat(change.stat), Duration(change.duration)
    table.modifiers = tuple(it for it in table.modifiers if (it.seat, it.stat, it.duration) != key)
    if change.amount:
        seat, stat, duration = key
        table.modifiers += (
            Modifier(seat=seat, stat=stat, amount=change.amount, duration=duration),
        )


def place_figure(table: Table, change: changes.PlaceFigure) -> None:
    """CG-INV-2: a column holds two, front first. CG-INV-3: only a standing hero is on the scene."""
    check_between_actions(table)
    standee = table.content.standees.index(change.figure)
    own, name = table.slots[standee], named_standee(table, change.figure)
    if table.heroes[table.content.owners[standee]].down:
        said = say("{standee} is down. Lower their damage first.", standee=name)
        raise cannot("hero_down", "CG-INV-3", said)
    if own == OFF and table.phase in (Phase.QUEST_CHOICE, Phase.PLACEMENT):
        said = say("{standee} has yet to be placed on a scene.", standee=name)
        raise cannot("not_placed", "CG-SETUP-11", said)
    check_range("The column", change.column, 1, table.layout().columns, "CG-INV-2")
    front = 2 * change.column - 2
    to = front + (change.slot == Slot.BACK)
    others = [it for it in standees.standees_in(table, change.column - 1) if it != standee]
    if to != front and not others:
        raise cannot("empty_front", "CG-INV-2", "Nobody else is in that column, so take its front.")
    if len(others) == 2 and own == OFF:
        raise cannot("column_full", "CG-INV-2", "That column is full.")
    if len(others) == 2 or own // 2 == front // 2:
        traded = replaced(table.slots, table.slots.index(to), own)
        table.slots = replaced(traded, standee, to)
    else:
        move = actions.Move(standee=change.figure, column=change.column, slot=Slot(change.slot))
        standees.move(table, move, "CG-FIX-1")


def set_carrier(table: Table, change: changes.SetCarrier) -> None:
    """CG-R-30: a carrier is a standing hero who is not carried."""
    check_in_a_quest(table)
    check_between_actions(table)
    seat, carrier = map(table.players.index, (change.hero, change.carrier))
    if carrier not in heroes.on_foot(table):
        said = say("{hero} is not on foot, and can carry nobody.", hero=named_hero(table, carrier))
        raise cannot("not_on_foot", "CG-R-30", said)
    table.put(seat, evolve_hero(table.heroes[seat], carrier=change.carrier))
