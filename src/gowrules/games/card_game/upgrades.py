"""The upgrade phase."""

from gowrules.games.card_game.actions import Banish, Pass, TakeUpgrade
from gowrules.games.card_game.events import LeaderChanged, Phase, Place
from gowrules.games.card_game.heroes import banish, begin, moved, put_display_under
from gowrules.games.card_game.modifiers import ROUND_LONG, expire
from gowrules.games.card_game.state import Table
from gowrules.games.card_game.tasks import PICK_UPGRADE, BeginUpgrades, EndUpgrades, PickUpgrade
from gowrules.kernel.copying import evolve
from gowrules.kernel.piles import pile, without

_END_UPGRADES, _PASS = EndUpgrades(), (Pass(),)


def begin_upgrades(table: Table, task: BeginUpgrades) -> None:
    """CG-UPGRADE-1: first, every hand is discarded. CG-R-24: the picks follow seat order."""
    begin(table, Phase.CLOSING_UPGRADE if task.closing else Phase.UPGRADE, None, "CG-ROUND-1")
    for seat in table.seats():
        if table.heroes[seat].hand:
            hero = table.heroes[seat]
            for card in hero.hand if table.log is not None else ():
                moved(table, card, hero.id, Place.HAND, Place.DISCARD, "CG-UPGRADE-1")
            table.put(seat, evolve(hero, discard=pile(hero.discard + hero.hand), hand=()))
        table.queue(PICK_UPGRADE[seat])
    table.queue(_END_UPGRADES)


def picks(table: Table, task: PickUpgrade) -> tuple[TakeUpgrade | Banish | Pass, ...]:
    """CG-UPGRADE-2: take a card, down or not. CG-UPGRADE-3: or banish a discard.

    CG-R-24: only an empty display allows a pass. CG-UPGRADE-5: disputes are the table's affair.
    """
    book, discards = table.content.playbook, table.heroes[task.seat].discard
    takes = map(book.takes.__getitem__, dict.fromkeys(table.display)) if table.display else _PASS
    return (*takes, *map(book.banishes.__getitem__, dict.fromkeys(discards)))


def pick(table: Table, task: PickUpgrade, action: TakeUpgrade | Banish | Pass) -> None:
    """CG-UPGRADE-2: a card taken goes on top of the deck."""
    if isinstance(action, TakeUpgrade):
        hero = table.heroes[task.seat]
        table.display = without(table.display, action.card)
        table.put(task.seat, evolve(hero, top=(action.card, *hero.top)))
        if table.log is not None:
            moved(table, action.card, hero.id, Place.DISPLAY, Place.DECK, "CG-UPGRADE-2")
    elif isinstance(action, Banish):
        banish(table, task.seat, action.card, "CG-UPGRADE-3")


def end_upgrades(table: Table, task: EndUpgrades) -> None:
    """CG-UPGRADE-6: leftovers go under the deck. CG-UPGRADE-8: the lead passes clockwise."""
    put_display_under(table, "CG-UPGRADE-6")
    if table.modifiers:
        expire(table, ROUND_LONG, "CG-ROUND-1")
    if len(table.heroes) > 1:
        table.leader = (table.leader + 1) % len(table.heroes)
        table.tell(LeaderChanged, player=table.heroes[table.leader].id, rule="CG-UPGRADE-8")
