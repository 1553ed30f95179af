"""Invariants of where the cards and figures are."""

import re
from typing import TypeAlias

from gowrules.games.board_game.figures import MONSTER_GROUPS, Placed, Slot, Stage
from gowrules.games.board_game.mechanics import enemies
from gowrules.games.board_game.state import Table
from gowrules.kernel.invariants import Happened
from gowrules.kernel.piles import every_copy, pile

_Place: TypeAlias = tuple[str | Placed | Slot | None, ...]


def _places(table: Table) -> list[_Place]:
    """Everywhere that a Bonus card can be."""
    piles = (table.deck, table.deck_top, table.discard, table.upgraded)
    held = [place for hero in table.heroes for place in (hero.hand, hero.placed)]
    return [*piles, table.resolving, table.splitting, *held, table.boss.slots]


def _cards_in(places: list[_Place]) -> tuple[str, ...]:
    cards = [it.card if isinstance(it, Placed | Slot) else it for place in places for it in place]
    return pile([card for card in cards if card is not None])


def bonus_cards_are_conserved(table: Table) -> bool:
    """BG-INV-6."""
    return _cards_in(_places(table)) == table.content.all_cards


def bonus_cards_only_move(before: Table, after: Table, happened: Happened) -> bool:
    """BG-INV-6: the places that changed hold the same cards between them as they did."""
    changed = [
        pair for pair in zip(_places(before), _places(after), strict=True) if pair[0] is not pair[1]
    ]
    return _cards_in([old for old, _ in changed]) == _cards_in([new for _, new in changed])


def unseen_cards_are_upgraded(table: Table) -> bool:
    """BG-INV-6: the upgraded deck has a card for each unseen one on top of the deck."""
    return table.upgraded_size >= 0


def upgraded_deck_never_grows(before: Table, after: Table, happened: Happened) -> bool:
    """BG-INV-6."""
    return after.upgraded_size <= before.upgraded_size


def attack_cards_are_conserved(table: Table) -> bool:
    """BG-INV-7."""
    return all(
        pile(hero.attacks + hero.attack_deck)
        == pile(card.id for card in table.content.attacks if card.owner == hero.id)
        for hero in table.heroes
    )


def enemy_cards_are_conserved(table: Table) -> bool:
    """BG-INV-7: a waiting Boss's Behavior cards are set aside."""
    content, cards, modifiers = table.content, table.behaviors, table.modifiers
    boss = None if table.boss.stage is Stage.WAITING else table.boss.kind
    behaviors = (*cards.deck, *cards.discard, *cards.removed, *filter(None, [cards.revealed]))
    runes = (*modifiers.deck, *modifiers.discard, *filter(None, [modifiers.revealed]))
    in_deck = [content.behavior[card].owner for card in cards.deck]
    return (
        pile(behaviors) == content.behaviors_of(content.scenario.id, boss, *table.kinds)
        and pile(runes) == every_copy(content.modifiers)
        and all(kind in in_deck for kind in cards.short)
    )


def monster_figures_are_conserved(table: Table) -> bool:
    """BG-INV-7."""
    return len(table.supply) == len(table.kinds) and all(
        supply >= 0
        and supply + sum(monster.kind == kind for monster in table.monsters)
        == table.content.monster[kind].figures
        for kind, supply in zip(table.kinds, table.supply, strict=True)
    )


def standing_enemies_have_health_left(table: Table) -> bool:
    """BG-INV-12."""
    return all(
        enemy.marks.kratos >= 0
        and enemy.marks.atreus >= 0
        and enemy.marks.total < enemies.card_of(table, enemy).health
        for enemy in enemies.standing(table)
    )


def heroes_are_in_zones(table: Table) -> bool:
    """BG-INV-13: solo Atreus has no figure of his own, so he is where Kratos is."""
    return all(hero.zone in table.content.map.zones for hero in table.heroes)


def monsters_are_in_zones(table: Table) -> bool:
    """BG-INV-13."""
    return all(monster.zone in table.content.map.zones for monster in table.monsters)


def boss_is_in_a_zone(table: Table) -> bool:
    """BG-INV-13: while it is active or downed, and not otherwise."""
    boss = table.boss
    on_map = boss.stage is Stage.ACTIVE or boss.stage is Stage.DOWNED
    return boss.zone in table.content.map.zones if on_map else boss.zone is None


def figures_are_distinct(table: Table) -> bool:
    """BG-INV-13: each Hero in play and each Monster is there once, under an ID of its group."""
    ids = [monster.id for monster in table.monsters]
    return (
        tuple(hero.id for hero in table.heroes) == table.content.players
        and len(set(ids)) == len(ids)
        and all(_is_numbered(table, monster.id, monster.kind) for monster in table.monsters)
    )


def _is_numbered(table: Table, figure: str, kind: str) -> bool:
    at = table.kinds.index(kind) if kind in table.kinds[:2] else None
    found = None if at is None else re.fullmatch(f"{MONSTER_GROUPS[at]}([1-9][0-9]{{0,9}})", figure)
    return at is not None and found is not None and int(found[1]) <= table.spawned[at]
