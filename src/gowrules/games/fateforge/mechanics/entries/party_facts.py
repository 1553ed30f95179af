"""Base-game facts about the party: health, energy, loot, items, food and Corruption."""

from gowrules.games.fateforge import actions, events, tasks
from gowrules.games.fateforge.content.records import Role
from gowrules.games.fateforge.mechanics.names import named
from gowrules.games.fateforge.mechanics.party import change_bag, change_hero
from gowrules.games.fateforge.mechanics.queries import figure_ids, figure_of, hero_of
from gowrules.games.fateforge.mechanics.questions import FormEntries, FormEntry
from gowrules.games.fateforge.mechanics.refusals import short_of, unknown_figure, unknown_hero
from gowrules.games.fateforge.state import Table
from gowrules.kernel.copying import evolve
from gowrules.kernel.errors import Refusal
from gowrules.kernel.escaping import control_in, quoted
from gowrules.kernel.forms import Form, form_for
from gowrules.kernel.piles import distinct, with_card, without
from gowrules.kernel.refusals import refuse, suggestion, unknown
from gowrules.kernel.saying import Phrase, say
from gowrules.kernel.words import bare

MOST_ITEMS = 50


class Adjusting(FormEntry[actions.Adjust]):
    """FF-SET-1: a hero gains or loses health or energy, as the base game says."""

    action = actions.Adjust

    def options(self, table: Table) -> list[actions.Adjust]:
        """The first hero who is hurt regains all their health."""
        lost = ((it.id, table.content.hero_by_id[it.id].health - it.health) for it in table.heroes)
        return [actions.Adjust(hero=hero, health=health) for hero, health in lost if health][:1]

    def answer(self, table: Table, action: actions.Adjust) -> None:
        change_hero(table, action.hero, "FF-SET-1", health=action.health, energy=action.energy)

    def form(self, table: Table) -> Form:
        return form_for(actions.Adjust, "Change health or energy", hero=table.order)

    def explain(self, table: Table, action: actions.Adjust) -> Refusal | None:
        if refusal := unknown_hero(table, action.hero):
            return refusal
        return short_of("energy", -action.energy, hero_of(table, action.hero).energy, "FF-INV-6")


class Looting(FormEntry[actions.Loot]):
    """FF-SET-1: the party bag gains or loses gold, gems or food."""

    action = actions.Loot

    def options(self, table: Table) -> list[actions.Loot]:
        return [actions.Loot(gold=2, gems=1)]

    def answer(self, table: Table, action: actions.Loot) -> None:
        change_bag(table, "FF-SET-1", gold=action.gold, gems=action.gems, food=action.food)

    def form(self, table: Table) -> Form:
        heroes = figure_ids(table, Role.HERO)
        return form_for(actions.Loot, "Change the party's gold, gems or food", by=heroes)

    def explain(self, table: Table, action: actions.Loot) -> Refusal | None:
        """FF-HEN-13: henchmen pick up neither gems nor food."""
        if action.by is not None:
            if refusal := unknown_figure(table, action.by):
                return refusal
            if figure_of(table, action.by).role is not Role.HERO:
                return refuse("cannot_pick_up", "FF-HEN-13", "Only heroes pick things up.")
        return (
            short_of("gold", -action.gold, table.bag.gold, "FF-INV-6")
            or short_of("gems", -action.gems, table.bag.gems, "FF-INV-6")
            or short_of("food", -action.food, table.bag.food, "FF-INV-6")
        )


class GainingItem(FormEntry[actions.GainItem]):
    """FF-R-7: a hero gains an item, which is marked as new for a replay to take back."""

    action = actions.GainItem

    def options(self, table: Table) -> list[actions.GainItem]:
        return [actions.GainItem(hero=table.order[0], item="potion")]

    def answer(self, table: Table, action: actions.GainItem) -> None:
        hero, item = hero_of(table, action.hero), action.item
        items, new = with_card(hero.items, item), with_card(hero.new_items, item)
        table.put(evolve(hero, items=items, new_items=new))
        table.tell(events.ItemGained, hero=hero.id, item=item, rule="FF-SET-1")

    def form(self, table: Table) -> Form:
        return form_for(actions.GainItem, "Gain an item", hero=table.order)

    def explain(self, table: Table, action: actions.GainItem) -> Refusal | None:
        if refusal := unknown_hero(table, action.hero):
            return refusal
        if control := control_in(action.item):
            said = say(
                "The item's name {given} holds {reason}.",
                given=Phrase(action.item, quoted(action.item)),
                reason=Phrase("control", control),
            )
            return refuse("bad_name", "FF-SET-1", said)
        if not bare(action.item):
            message = "An item's name must be printable, and not blank."
            return refuse("bad_name", "FF-SET-1", message)
        if len(hero_of(table, action.hero).items) >= MOST_ITEMS:
            said = say("The referee keeps at most {most} items for a hero.", most=MOST_ITEMS)
            return refuse("too_many_items", "FF-SET-1", said)
        return None


class UsingItem(FormEntry[actions.UseItem]):
    """FF-FATE-8: a used item is gone for good."""

    action = actions.UseItem

    def options(self, table: Table) -> list[actions.UseItem]:
        holders = [hero for hero in table.heroes if hero.items]
        return [actions.UseItem(hero=hero.id, item=hero.items[0]) for hero in holders[:1]]

    def answer(self, table: Table, action: actions.UseItem) -> None:
        hero, item = hero_of(table, action.hero), action.item
        items, new = without(hero.items, item), _without_any(hero.new_items, item)
        table.put(evolve(hero, items=items, new_items=new))
        table.tell(events.ItemLost, hero=hero.id, item=item, rule="FF-FATE-8")

    def form(self, table: Table) -> Form:
        return form_for(
            actions.UseItem,
            "Use up an item",
            hero=[hero.id for hero in table.heroes if hero.items],
            item=distinct(item for hero in table.heroes for item in hero.items),
        )

    def explain(self, table: Table, action: actions.UseItem) -> Refusal | None:
        if refusal := unknown_hero(table, action.hero):
            return refusal
        items = hero_of(table, action.hero).items
        if action.item in items:
            return None
        said = say(
            "{hero} has no {given}.{nearest}",
            hero=named(table, action.hero),
            given=Phrase(action.item, quoted(action.item)),
            nearest=suggestion(action.item, items),
        )
        return refuse("unknown_item", "FF-FATE-8", said)


class Eating(FormEntry[actions.EatFood]):
    """FF-R-7: food is a consumable. The health that it gives is entered."""

    action = actions.EatFood

    def options(self, table: Table) -> list[actions.EatFood]:
        return [actions.EatFood(hero=table.order[0], health=1)]

    def answer(self, table: Table, action: actions.EatFood) -> None:
        change_bag(table, "FF-R-7", food=-1)
        change_hero(table, action.hero, "FF-SET-1", health=action.health)

    def form(self, table: Table) -> Form:
        return form_for(actions.EatFood, "Eat food", hero=table.order if table.bag.food else ())

    def explain(self, table: Table, action: actions.EatFood) -> Refusal | None:
        return unknown_hero(table, action.hero) or short_of("food", 1, table.bag.food, "FF-R-7")


class GainingCorruption(FormEntry[actions.GainCorruption]):
    """FF-INV-7: a hero draws a Corruption card, if the deck has one."""

    action = actions.GainCorruption

    def options(self, table: Table) -> list[actions.GainCorruption]:
        return [actions.GainCorruption(hero=table.order[0])]

    def answer(self, table: Table, action: actions.GainCorruption) -> None:
        table.queue(tasks.DrawCorruption(action.hero))

    def form(self, table: Table) -> Form:
        heroes = table.order if table.corruption_deck else ()
        return form_for(actions.GainCorruption, "Draw a Corruption card", hero=heroes)

    def explain(self, table: Table, action: actions.GainCorruption) -> Refusal | None:
        if not table.corruption_deck:
            return refuse("deck_empty", "FF-INV-7", "The Corruption deck is empty.")
        return unknown_hero(table, action.hero)


class LosingCorruption(FormEntry[actions.LoseCorruption]):
    """FF-INV-7: a Corruption card that a hero is rid of goes back in the deck."""

    action = actions.LoseCorruption

    def options(self, table: Table) -> list[actions.LoseCorruption]:
        holders = [hero for hero in table.heroes if hero.corruption]
        return [actions.LoseCorruption(hero=it.id, card=it.corruption[0]) for it in holders[:1]]

    def answer(self, table: Table, action: actions.LoseCorruption) -> None:
        hero, card = hero_of(table, action.hero), action.card
        held, new = without(hero.corruption, card), _without_any(hero.new_corruption, card)
        table.put(evolve(hero, corruption=held, new_corruption=new))
        table.corruption_deck = with_card(table.corruption_deck, card)
        table.tell(events.CorruptionReturned, hero=hero.id, card=card, rule="FF-SET-1")

    def form(self, table: Table) -> Form:
        return form_for(
            actions.LoseCorruption,
            "Put back a Corruption card",
            hero=[hero.id for hero in table.heroes if hero.corruption],
            card=distinct(card for hero in table.heroes for card in hero.corruption),
        )

    def explain(self, table: Table, action: actions.LoseCorruption) -> Refusal | None:
        if refusal := unknown_hero(table, action.hero):
            return refusal
        if action.card in hero_of(table, action.hero).corruption:
            return None
        hero, card = named(table, action.hero), named(table, action.card)
        said = say("{hero} does not hold {card}.", hero=hero, card=card)
        misnamed = unknown("card", action.card, table.content.ids("corruption"), "FF-INV-7")
        return misnamed or refuse("unknown_card", "FF-INV-7", said)


def _without_any(cards: tuple[str, ...], card: str) -> tuple[str, ...]:
    return without(cards, card) if card in cards else cards


PARTY_FACTS: FormEntries = (
    Adjusting(),
    Looting(),
    GainingItem(),
    UsingItem(),
    Eating(),
    GainingCorruption(),
    LosingCorruption(),
)
