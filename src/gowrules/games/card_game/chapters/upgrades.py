"""The upgrade phase."""

from typing import TypeAlias, assert_type

from gowrules.games.card_game import actions, events, tasks
from gowrules.games.card_game.events import Phase, Place
from gowrules.games.card_game.mechanics.hands import banish, moved, put_display_under
from gowrules.games.card_game.mechanics.modifiers import ROUND_LONG, expire
from gowrules.games.card_game.mechanics.phases import begin
from gowrules.games.card_game.mechanics.questions import PlayerChoice
from gowrules.games.card_game.mechanics.shared import by_seat
from gowrules.games.card_game.pieces import Hero, evolve_hero
from gowrules.games.card_game.state import Table
from gowrules.games.card_game.text.phrases import (
    named_card,
    named_hero,
)
from gowrules.games.card_game.text.refusals import (
    not_in_discard,
)
from gowrules.kernel.errors import Refusal
from gowrules.kernel.handlers import Automatic
from gowrules.kernel.piles import pile, without
from gowrules.kernel.records import BaseAction
from gowrules.kernel.refusals import refuse
from gowrules.kernel.saying import Said, say

Pick: TypeAlias = actions.TakeUpgrade | actions.Banish | actions.Pass

_END_UPGRADES, _PASS = tasks.EndUpgrades(), (actions.Pass(),)
_PICK_UPGRADE = by_seat(tasks.PickUpgrade)


def begin_upgrades(table: Table, task: tasks.BeginUpgrades) -> None:
    """CG-UPGRADE-1: first, every hand is discarded. CG-R-24: the picks follow seat order."""
    begin(table, Phase.CLOSING_UPGRADE if task.closing else Phase.UPGRADE, None, "CG-ROUND-1")
    for seat in table.seats():
        hero = table.heroes[seat]
        if hero.hand:
            if table.log is not None:
                _report_discards(table, hero)
            table.put(seat, evolve_hero(hero, discard=pile(hero.discard + hero.hand), hand=()))
        table.queued += (_PICK_UPGRADE[seat],)
    table.queued += (_END_UPGRADES,)


def _report_discards(table: Table, hero: Hero) -> None:
    for card in hero.hand:
        moved(table, card, hero.id, Place.HAND, Place.DISCARD, "CG-UPGRADE-1")


class Upgrading(PlayerChoice[tasks.PickUpgrade, Pick]):
    """CG-UPGRADE-2: each player, down or not, takes a card. CG-UPGRADE-3: or banishes a discard.

    CG-UPGRADE-5: disputes are the table's affair.
    """

    task, kind, rule, always = tasks.PickUpgrade, "upgrade", "CG-UPGRADE-2", True

    def prompt(self, table: Table, task: tasks.PickUpgrade) -> Said:
        hero = named_hero(table, task.seat)
        if not table.display:
            return say("{hero}, banish a discard, or pass.", hero=hero, case="empty_display")
        return say(
            "{hero}, take a card from the display, or banish a discard.", hero=hero, case="display"
        )

    def options(self, table: Table, task: tasks.PickUpgrade) -> tuple[Pick, ...]:
        """CG-R-24: only an empty display allows a pass."""
        book, discards = table.content.playbook, table.heroes[task.seat].discard
        return (book.takes(table.display) or _PASS) + book.banishes(discards)

    def answer(self, table: Table, task: tasks.PickUpgrade, action: Pick) -> None:
        """CG-UPGRADE-2: a card taken goes on top of the deck."""
        if isinstance(action, actions.Banish):
            banish(table, task.seat, action.card, "CG-UPGRADE-3")
        elif isinstance(action, actions.TakeUpgrade):
            hero = table.heroes[task.seat]
            table.display = without(table.display, action.card)
            table.put(task.seat, evolve_hero(hero, top=(action.card, *hero.top)))
            if table.log is not None:
                moved(table, action.card, hero.id, Place.DISPLAY, Place.DECK, "CG-UPGRADE-2")
        else:
            assert_type(action, actions.Pass)

    def why_not(self, table: Table, task: tasks.PickUpgrade, action: BaseAction) -> Refusal | None:
        if isinstance(action, actions.TakeUpgrade):
            said = say("{card} is not on display.", card=named_card(table, action.card))
            return refuse("not_on_display", "CG-UPGRADE-2", said)
        if isinstance(action, actions.Banish):
            return not_in_discard(table, task.seat, action.card, "CG-UPGRADE-3")
        if isinstance(action, actions.Pass):
            return refuse("must_pick", "CG-R-24", "You may pass only when the display is empty.")
        return None


def end_upgrades(table: Table, task: tasks.EndUpgrades) -> None:
    """CG-UPGRADE-6: leftovers go under the deck. CG-UPGRADE-8: the lead passes clockwise."""
    put_display_under(table, "CG-UPGRADE-6")
    if table.modifiers:
        expire(table, ROUND_LONG, "CG-ROUND-1")
    if len(table.heroes) > 1:
        table.leader = (table.leader + 1) % len(table.heroes)
        table.tell(events.LeaderChanged, player=table.heroes[table.leader].id, rule="CG-UPGRADE-8")


HANDLERS = (
    Automatic(tasks.BeginUpgrades, begin_upgrades),
    Upgrading(),
    Automatic(tasks.EndUpgrades, end_upgrades),
)
