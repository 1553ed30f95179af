"""Invariants of where the cards and figures are."""

import re

from gowrules.games.board_game import enemies
from gowrules.games.board_game.content.in_play import all_copies
from gowrules.games.board_game.events import Happened
from gowrules.games.board_game.figures import MONSTER_GROUPS, Stage
from gowrules.games.board_game.state import Table
from gowrules.kernel.piles import pile


def bonus_cards_are_conserved(table: Table) -> bool:
    """BG-INV-6."""
    everywhere = [
        *(table.deck + table.discard + table.upgraded + table.resolving + table.splitting),
        *(card for card in table.deck_top if card is not None),
        *(card for hero in table.heroes for card in hero.hand),
        *(placed.card for hero in table.heroes for placed in hero.placed),
        *(slot.card for slot in table.boss.slots if slot.card is not None),
    ]
    return pile(everywhere) == table.content.all_cards and table.upgraded_size >= 0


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
        and pile(runes) == all_copies(content.modifiers)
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


def figures_are_in_zones(table: Table) -> bool:
    """BG-INV-13: solo Atreus has no figure of his own, so he is where Kratos is."""
    zones, boss = table.content.map.zones, table.boss
    on_map = boss.stage is Stage.ACTIVE or boss.stage is Stage.DOWNED
    return (
        all(hero.zone in zones for hero in table.heroes)
        and all(monster.zone in zones for monster in table.monsters)
        and (boss.zone in zones if on_map else boss.zone is None)
    )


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
