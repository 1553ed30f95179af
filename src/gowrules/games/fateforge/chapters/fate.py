"""A failed mandatory scene: paying a fate token to replay it, or losing the campaign."""

from gowrules.games.fateforge import actions, events, tasks
from gowrules.games.fateforge.mechanics.party import change_bag, change_hero
from gowrules.games.fateforge.mechanics.questions import Entry, Menu
from gowrules.games.fateforge.pieces import Hero
from gowrules.games.fateforge.state import Table
from gowrules.kernel.copying import evolve
from gowrules.kernel.piles import with_card, without
from gowrules.kernel.saying import Said, say


def _has_fate(table: Table) -> bool:
    """Whether the party can pay for a replay."""
    return table.fate > 0


def _run_out_of_fate(table: Table) -> None:
    """FF-FATE-5: failing a mandatory scene with no token loses the campaign."""
    table.end(won=False, reason="out_of_fate", rule="FF-FATE-5")


class Replaying(Entry[actions.Replay]):
    """FF-FATE-4, FF-FATE-7, FF-R-7: a token buys a new attempt, rested and without the gains."""

    action, closes = actions.Replay, True

    def options(self, table: Table) -> list[actions.Replay]:
        return [actions.Replay()]

    def answer(self, table: Table, action: actions.Replay) -> None:
        if not _has_fate(table):
            _run_out_of_fate(table)
            return
        table.fate -= 1
        table.replays += 1
        table.tell(events.FateChanged, change=-1, tokens=table.fate, rule="FF-FATE-4")
        _start_afresh(table)
        table.queue(tasks.SetUpScene(replay=True))


def _start_afresh(table: Table) -> None:
    """FF-FATE-7, FF-R-7: the attempt's gains go back, and every hero is fully rested."""
    found = table.found
    change_bag(table, "FF-R-7", gold=-found.gold, gems=-found.gems, food=-found.food)
    for hero in table.heroes:
        _give_back(table, hero)
        most = table.content.hero_by_id[hero.id]
        change_hero(table, hero.id, "FF-FATE-7", health=most.health, energy=most.energy)


def _give_back(table: Table, hero: Hero) -> None:
    """FF-FATE-8, FF-FATE-9: new items and Corruption go back. What was used up stays gone."""
    items, corruption = hero.items, hero.corruption
    for item in hero.new_items:
        items = without(items, item)
        table.tell(events.ItemLost, hero=hero.id, item=item, rule="FF-R-7")
    for card in hero.new_corruption:
        corruption = without(corruption, card)
        table.corruption_deck = with_card(table.corruption_deck, card)
        table.tell(events.CorruptionReturned, hero=hero.id, card=card, rule="FF-FATE-9")
    table.put(evolve(hero, items=items, corruption=corruption, new_items=(), new_corruption=()))


class GivingUp(Entry[actions.GiveUp]):
    """FF-R-6: declining a replay loses the campaign."""

    action, closes = actions.GiveUp, True

    def options(self, table: Table) -> list[actions.GiveUp]:
        return [actions.GiveUp()]

    def answer(self, table: Table, action: actions.GiveUp) -> None:
        table.end(won=False, reason="gave_up", rule="FF-R-6")


class OfferingReplay(Menu[tasks.OfferReplay]):
    """FF-FATE-4: a party that fails a mandatory scene may replay it, if it has a fate token."""

    task, kind, rule = tasks.OfferReplay, "replay", "FF-FATE-4"
    entries = (Replaying(), GivingUp())

    def prompt(self, table: Table, task: tasks.OfferReplay) -> Said:
        return say(
            "A mandatory scene was failed. Pay a fate token to replay it? The party has {held}.",
            held=table.fate,
        )

    def due(self, table: Table) -> bool:
        return _has_fate(table)

    def otherwise(self, table: Table, task: tasks.OfferReplay) -> None:
        _run_out_of_fate(table)


HANDLERS = (OfferingReplay(),)
