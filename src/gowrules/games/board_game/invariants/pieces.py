"""Invariants of where the cards and figures are."""

import re
from collections import Counter
from functools import lru_cache

from gowrules.games.board_game import tasks
from gowrules.games.board_game.content.in_play import Content
from gowrules.games.board_game.figures import MONSTER_GROUPS, Hero, Marks, Slot, Stage
from gowrules.games.board_game.invariants import printed
from gowrules.games.board_game.invariants.heroes import changed_heroes
from gowrules.games.board_game.state import Behaviors, Modifiers, Table
from gowrules.kernel.invariants import Happened, Run


def _piles(table: Table) -> tuple[tuple[str | None, ...], ...]:
    """Where a Bonus card can be, but for with a Hero or in a Finishing slot."""
    return (
        table.deck,
        table.deck_top,
        table.discard,
        table.upgraded,
        table.resolving,
        table.splitting,
        table.aside,
    )


def bonus_cards_are_conserved(table: Table) -> bool:
    """BG-INV-6: there are as many copies of each card as are printed."""
    content = table.content
    return all(_copies(table, card) == _printed(content, card) for card in content.card)


@lru_cache(maxsize=4096)
def _printed(content: Content, card: str) -> int:
    return printed.copies(content.cards, card)


def _copies(table: Table, card: str) -> int:
    held = sum([_held(hero, card) for hero in table.heroes])
    return _in_piles(table, card) + held + _in_slots(table.boss.slots, card)


def every_card_is_a_printed_one(table: Table) -> bool:
    """BG-INV-6, BG-INV-7."""
    content, heroes = table.content, table.heroes
    cards = [card for place in (*_piles(table), *(h.hand for h in heroes)) for card in place]
    cards += [placed.card for hero in heroes for placed in hero.placed]
    cards += [slot.card for slot in table.boss.slots]
    attacks = {card for hero in heroes for card in hero.attacks + hero.attack_deck}
    return (
        {*cards} <= {None, *content.card}
        and attacks <= {*content.attack}
        and {*_seen(table.behaviors)} <= {*content.behavior}
        and {*_seen(table.modifiers)} <= {*content.modifier}
    )


def bonus_cards_only_move(before: Table, after: Table, happened: Happened) -> bool:
    """BG-INV-6: there are as many copies of each card as there were."""
    return all(_gained(before, after, card) == 0 for card in before.content.card)


def _gained(before: Table, after: Table, card: str) -> int:
    gained = _in_piles(after, card) - _in_piles(before, card)
    for old, new in changed_heroes(before, after):
        gained += _held(new, card) - _held(old, card)
    if after.boss is not before.boss and after.boss.slots is not before.boss.slots:
        gained += _in_slots(after.boss.slots, card) - _in_slots(before.boss.slots, card)
    return gained


def _in_piles(table: Table, card: str) -> int:
    return sum([cards.count(card) for cards in _piles(table)])


def _held(hero: Hero, card: str) -> int:
    return hero.hand.count(card) + sum([placed.card == card for placed in hero.placed])


def _in_slots(slots: tuple[Slot, ...], card: str) -> int:
    return sum([slot.card == card for slot in slots])


def upgraded_left(table: Table) -> int:
    """The size of the upgraded deck. Unseen cards on top of the deck are still listed in it."""
    return len(table.upgraded) - table.deck_top.count(None)


def unseen_cards_are_upgraded(table: Table) -> bool:
    """BG-INV-6: the upgraded deck has a card for each unseen one on top of the deck."""
    return upgraded_left(table) >= 0


def upgraded_deck_never_grows(before: Table, after: Table, happened: Happened) -> bool:
    """BG-INV-6."""
    return upgraded_left(after) <= upgraded_left(before)


def attack_cards_are_conserved(table: Table) -> bool:
    """BG-INV-7: each Hero has their own, in play or in their deck, and no other's."""
    content = table.content
    return all(
        (hero.attacks + hero.attack_deck).count(card) == _owned(content, seat, card)
        for seat, hero in enumerate(table.heroes)
        for card in content.attack
    )


@lru_cache(maxsize=4096)
def _owned(content: Content, seat: int, card: str) -> int:
    owner = ("kratos", "atreus")[seat]
    return sum([entry.id == card for entry in content.attacks if entry.owner == owner])


def attack_cards_only_move(before: Table, after: Table, happened: Happened) -> bool:
    """BG-INV-7: each Hero has as many copies of each Attack card as they had."""
    return all(
        (new.attacks + new.attack_deck).count(card) == (old.attacks + old.attack_deck).count(card)
        for old, new in changed_heroes(before, after)
        for card in before.content.attack
    )


def enemy_cards_are_conserved(table: Table) -> bool:
    """BG-INV-7: a waiting Boss's Behavior cards are set aside."""
    content, cards, modifiers = table.content, table.behaviors, table.modifiers
    boss = None if table.boss.stage is Stage.WAITING else table.boss.kind
    behaviors = (*cards.deck, *cards.discard, *cards.removed, *filter(None, [cards.revealed]))
    runes = (*modifiers.deck, *modifiers.discard, *filter(None, [modifiers.revealed]))
    behaviors, runes = behaviors + _seen(cards), runes + _seen(modifiers)
    in_deck = [content.behavior[card].owner for card in cards.deck]
    owners = (content.scenarios[0].id, boss, *table.kinds)
    in_play = [entry for entry in content.behaviors if entry.owner in owners]
    return (
        Counter(behaviors) == Counter({it.id: it.copies for it in in_play})
        and Counter(runes) == Counter({it.id: it.copies for it in content.modifiers})
        and all(kind in in_deck for kind in cards.short)
    )


def enemy_cards_only_move(run: Run[Table]) -> bool:
    """BG-INV-7: but for when the decks are built, no Behavior or Modifier card comes or goes.

    Nor does this speak of a card turned up while another still is, which play never asks for.
    """
    before, after, task = run.before, run.after, run.task
    if after.behaviors is before.behaviors and after.modifiers is before.modifiers:
        return True
    if (
        isinstance(task, tasks.FinishSetup)
        or (before.boss.stage is Stage.WAITING and after.boss.stage is Stage.ACTIVE)
        or (isinstance(task, tasks.RevealBehavior) and before.behaviors.revealed is not None)
        or (isinstance(task, tasks.RevealModifier) and before.modifiers.revealed is not None)
    ):
        return True
    content = before.content
    return all(
        _enemy_cards(after.behaviors, card) + after.behaviors.removed.count(card)
        == _enemy_cards(before.behaviors, card) + before.behaviors.removed.count(card)
        for card in content.behavior
    ) and all(
        _enemy_cards(after.modifiers, card) == _enemy_cards(before.modifiers, card)
        for card in content.modifier
    )


def the_decks_are_built_whole(run: Run[Table]) -> bool:
    """BG-INV-7: set-up and the Boss's arrival put every card that is in play in its deck."""
    before, after, content = run.before, run.after, run.before.content
    if isinstance(run.task, tasks.FinishSetup):
        owners: tuple[str | None, ...] = (content.scenarios[0].id, *after.kinds)
    elif isinstance(run.task, tasks.SpawnBoss) and after.boss.stage is not before.boss.stage:
        owners = (content.scenarios[0].id, *after.kinds, after.boss.kind)
    else:
        return True
    in_play = [entry for entry in content.behaviors if entry.owner in owners]
    behaviors, modifiers = after.behaviors.deck, after.modifiers.deck
    return (
        all(behaviors.count(it) == printed.copies(in_play, it) for it in content.behavior)
        and all(
            modifiers.count(it) == printed.copies(content.modifiers, it) for it in content.modifier
        )
        and not after.behaviors.removed
        and all(
            not it.discard and it.revealed is None and it.seen is None
            for it in (after.behaviors, after.modifiers)
        )
    )


def _enemy_cards(cards: Behaviors | Modifiers, card: str) -> int:
    known = _seen(cards).count(card) + (cards.revealed == card)
    return cards.deck.count(card) + cards.discard.count(card) + known


def _seen(cards: Behaviors | Modifiers) -> tuple[str, ...]:
    return () if cards.seen is None else cards.seen.top + cards.seen.bottom + cards.seen.held


def monster_figures_are_conserved(table: Table) -> bool:
    """BG-INV-7."""
    return len(table.supply) == len(table.kinds) and all(
        supply >= 0
        and supply + sum(monster.kind == kind for monster in table.monsters)
        == table.content.monster[kind].figures
        for kind, supply in zip(table.kinds, table.supply, strict=True)
    )


def kinds_differ(table: Table) -> bool:
    """BG-INV-7: Monsters A and B are not the same kind."""
    return len(table.kinds) < 2 or table.kinds[0] != table.kinds[1]


def monsters_have_health_left(table: Table) -> bool:
    """BG-INV-12."""
    cards = table.content.monster
    return all(_has_health_left(it.marks, cards[it.kind].health) for it in table.monsters)


def an_active_boss_has_health_left(table: Table) -> bool:
    """BG-INV-12."""
    boss = table.boss
    return boss.stage is not Stage.ACTIVE or (
        boss.kind is not None and _has_health_left(boss.marks, table.content.boss[boss.kind].health)
    )


def _has_health_left(marks: Marks, health: int) -> bool:
    return marks.kratos >= 0 and marks.atreus >= 0 and marks.kratos + marks.atreus < health


def heroes_are_in_zones(table: Table) -> bool:
    """BG-INV-13: solo Atreus has no figure of his own, so he is where Kratos is."""
    return all(printed.is_zone(table.content, hero.zone) for hero in table.heroes)


def monsters_are_in_zones(table: Table) -> bool:
    """BG-INV-13."""
    return all(printed.is_zone(table.content, monster.zone) for monster in table.monsters)


def boss_is_on_the_map(table: Table) -> bool:
    """BG-INV-13: while it is active or downed, and not otherwise."""
    boss = table.boss
    return (boss.zone is not None) == (boss.stage is Stage.ACTIVE or boss.stage is Stage.DOWNED)


def boss_is_in_a_zone(table: Table) -> bool:
    """BG-INV-13."""
    return table.boss.zone is None or printed.is_zone(table.content, table.boss.zone)


def figures_are_distinct(table: Table) -> bool:
    """BG-INV-13: each Monster is there once, under an ID of its group."""
    ids = [monster.id for monster in table.monsters]
    return len(set(ids)) == len(ids) and all(
        _is_numbered(table, monster.id, monster.kind) for monster in table.monsters
    )


def _is_numbered(table: Table, figure: str, kind: str) -> bool:
    at = table.kinds.index(kind) if kind in table.kinds[:2] else None
    found = None if at is None else re.fullmatch(f"{MONSTER_GROUPS[at]}([1-9][0-9]{{0,9}})", figure)
    return at is not None and found is not None and int(found[1]) <= table.spawned[at]
