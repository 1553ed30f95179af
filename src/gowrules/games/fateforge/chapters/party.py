"""Base-game facts about the party: health, energy, loot, items, food and Corruption."""

from typing import Any

from attrs import evolve

from gowrules.games.fateforge import actions, effects, events, tasks
from gowrules.games.fateforge.content.records import Role
from gowrules.games.fateforge.menus import Entry
from gowrules.games.fateforge.queries import figure_ids, figure_of, hero_of
from gowrules.games.fateforge.refusals import short_of, unknown_figure, unknown_hero
from gowrules.games.fateforge.state import Table
from gowrules.kernel.errors import Refusal
from gowrules.kernel.forms import form_for
from gowrules.kernel.piles import distinct, with_card, without
from gowrules.kernel.refusals import refuse, unknown

MOST_ITEMS = 50


def _check_adjust(table: Table, action: actions.Adjust) -> Refusal | None:
    return unknown_hero(table, action.hero) or short_of(
        "energy", -action.energy, hero_of(table, action.hero).energy, "FF-INV-6"
    )


def _rests(table: Table) -> list[actions.Adjust]:
    """An example: the first hero who is hurt regains all their health."""
    lost = ((it.id, table.content.hero_by_id[it.id].health - it.health) for it in table.heroes)
    return [actions.Adjust(hero=hero, health=health) for hero, health in lost if health][:1]


def _check_loot(table: Table, action: actions.Loot) -> Refusal | None:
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


def _check_gain_item(table: Table, action: actions.GainItem) -> Refusal | None:
    if refusal := unknown_hero(table, action.hero):
        return refusal
    if not action.item.isprintable() or not action.item.strip():
        return refuse("bad_name", "FF-SET-1", "An item's name must be printable, and not blank.")
    if len(hero_of(table, action.hero).items) >= MOST_ITEMS:
        message = f"The referee keeps at most {MOST_ITEMS} items for a hero."
        return refuse("too_many_items", "FF-SET-1", message)
    return None


def _gain_item(table: Table, action: actions.GainItem) -> None:
    """FF-R-7: an item is marked as new, for a replay to take back."""
    hero, item = hero_of(table, action.hero), action.item
    items, new = with_card(hero.items, item), with_card(hero.new_items, item)
    effects.put_hero(table, evolve(hero, items=items, new_items=new))
    table.tell(events.ItemGained, hero=hero.id, item=item, rule="FF-SET-1")


def _use_item(table: Table, action: actions.UseItem) -> None:
    """FF-FATE-8: a used item is gone for good."""
    hero, item = hero_of(table, action.hero), action.item
    items, new = without(hero.items, item), _without_any(hero.new_items, item)
    effects.put_hero(table, evolve(hero, items=items, new_items=new))
    table.tell(events.ItemLost, hero=hero.id, item=item, rule="FF-FATE-8")


def _without_any(cards: tuple[str, ...], card: str) -> tuple[str, ...]:
    return without(cards, card) if card in cards else cards


def _eat(table: Table, action: actions.EatFood) -> None:
    """FF-R-7: food is a consumable."""
    effects.change_bag(table, "FF-R-7", food=-1)
    effects.change_hero(table, action.hero, "FF-SET-1", health=action.health)


def _check_gain_corruption(table: Table, action: actions.GainCorruption) -> Refusal | None:
    if not table.corruption_deck:
        return refuse("deck_empty", "FF-INV-7", "The Corruption deck is empty.")
    return unknown_hero(table, action.hero)


def draw_corruption(table: Table, task: tasks.DrawCorruption, card: str) -> None:
    """FF-FATE-9: a drawn card is marked as new, for a replay to shuffle back."""
    hero = hero_of(table, task.hero)
    table.corruption_deck = without(table.corruption_deck, card)
    held, new = with_card(hero.corruption, card), with_card(hero.new_corruption, card)
    effects.put_hero(table, evolve(hero, corruption=held, new_corruption=new))
    table.tell(events.CorruptionDrawn, hero=hero.id, card=card, rule="FF-SET-1")


def explain_draw(
    table: Table, task: tasks.DrawCorruption, action: actions.Action
) -> Refusal | None:
    """Why that Corruption card cannot have come up."""
    if not isinstance(action, actions.CorruptionDraw):
        return None
    held = refuse("none_left", "FF-INV-7", f"The heroes hold every copy of {action.card!r}.")
    return unknown("card", action.card, table.content.ids("corruption"), "FF-INV-7") or held


def _lose_corruption(table: Table, action: actions.LoseCorruption) -> None:
    hero, card = hero_of(table, action.hero), action.card
    held, new = without(hero.corruption, card), _without_any(hero.new_corruption, card)
    effects.put_hero(table, evolve(hero, corruption=held, new_corruption=new))
    table.corruption_deck = with_card(table.corruption_deck, card)
    table.tell(events.CorruptionReturned, hero=hero.id, card=card, rule="FF-SET-1")


ADJUST = Entry(
    action=actions.Adjust,
    candidates=_rests,
    check=_check_adjust,
    apply=lambda table, it: effects.change_hero(table, it.hero, "FF-SET-1", it.health, it.energy),
    form=lambda table: form_for(actions.Adjust, "Change health or energy", hero=table.order),
)
LOOT = Entry(
    action=actions.Loot,
    candidates=lambda table: [actions.Loot(gold=2, gems=1)],
    check=_check_loot,
    apply=lambda table, it: effects.change_bag(table, "FF-SET-1", it.gold, it.gems, it.food),
    form=lambda table: form_for(
        actions.Loot, "Change the party's gold, gems or food", by=figure_ids(table, Role.HERO)
    ),
)
GAIN_ITEM = Entry(
    action=actions.GainItem,
    candidates=lambda table: [actions.GainItem(hero=table.order[0], item="potion")],
    check=_check_gain_item,
    apply=_gain_item,
    form=lambda table: form_for(actions.GainItem, "Gain an item", hero=table.order),
)
USE_ITEM = Entry(
    action=actions.UseItem,
    candidates=lambda table: [
        actions.UseItem(hero=hero.id, item=hero.items[0]) for hero in table.heroes if hero.items
    ][:1],
    check=lambda table, it: (
        unknown_hero(table, it.hero)
        or unknown("item", it.item, hero_of(table, it.hero).items, "FF-FATE-8")
    ),
    apply=_use_item,
    form=lambda table: form_for(
        actions.UseItem,
        "Use up an item",
        hero=[hero.id for hero in table.heroes if hero.items],
        item=distinct(item for hero in table.heroes for item in hero.items),
    ),
)
EAT_FOOD = Entry(
    action=actions.EatFood,
    candidates=lambda table: [actions.EatFood(hero=table.order[0], health=1)],
    check=lambda table, it: (
        unknown_hero(table, it.hero) or short_of("food", 1, table.bag.food, "FF-R-7")
    ),
    apply=_eat,
    form=lambda table: form_for(
        actions.EatFood, "Eat food", hero=table.order if table.bag.food else ()
    ),
)
GAIN_CORRUPTION = Entry(
    action=actions.GainCorruption,
    candidates=lambda table: [actions.GainCorruption(hero=table.order[0])],
    check=_check_gain_corruption,
    apply=lambda table, it: table.queue(tasks.DrawCorruption(it.hero)),
    form=lambda table: form_for(
        actions.GainCorruption,
        "Draw a Corruption card",
        hero=table.order if table.corruption_deck else (),
    ),
)
LOSE_CORRUPTION = Entry(
    action=actions.LoseCorruption,
    candidates=lambda table: [
        actions.LoseCorruption(hero=hero.id, card=hero.corruption[0])
        for hero in table.heroes
        if hero.corruption
    ][:1],
    check=lambda table, it: (
        unknown_hero(table, it.hero)
        or unknown("card", it.card, hero_of(table, it.hero).corruption, "FF-INV-7")
    ),
    apply=_lose_corruption,
    form=lambda table: form_for(
        actions.LoseCorruption,
        "Put back a Corruption card",
        hero=[hero.id for hero in table.heroes if hero.corruption],
        card=distinct(card for hero in table.heroes for card in hero.corruption),
    ),
)

FACTS: tuple[Entry[Any], ...] = (
    ADJUST,
    LOOT,
    GAIN_ITEM,
    USE_ITEM,
    EAT_FOOD,
    GAIN_CORRUPTION,
    LOSE_CORRUPTION,
)
