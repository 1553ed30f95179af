"""Bringing a position in line with a pack that has been mended."""

from collections import Counter
from collections.abc import Mapping

from gowrules.games.card_game.mechanics.enemies import damage_of, health_of
from gowrules.games.card_game.pieces import evolve_hero
from gowrules.games.card_game.state import Table
from gowrules.kernel.refereeing import misfit, restocked


def arguments(table: Table) -> Mapping[str, object]:
    """What `new_game` needs to cut this game's content from a pack."""
    return {"players": table.players, "options": table.content.options}


def restock(table: Table, before: Table) -> None:
    """CG-INV-1: a new copy joins its deck or supply, and a lost one leaves that or the discards."""
    old, new = before.content, table.content
    table.upgrade_deck, under, table.banished = restocked(
        "cards", old.upgrades, new.upgrades, table.upgrade_deck, table.under, table.banished
    )
    table.under = _in_order(table.under, under)
    [table.supply] = restocked("cards", old.supply_cards, new.supply_cards, table.supply)
    for seat, hero in enumerate(table.heroes):
        was, now = old.heroes[seat].deck, new.heroes[seat].deck
        deck, discard, table.banished = restocked(
            "cards", was, now, hero.deck, hero.discard, table.banished
        )
        table.put(seat, evolve_hero(hero, deck=deck, discard=discard))


def _in_order(cards: tuple[str, ...], kept: tuple[str, ...]) -> tuple[str, ...]:
    left = Counter(kept)
    return tuple(card for at, card in enumerate(cards) if cards[:at].count(card) < left[card])


def refit(table: Table, before: Table) -> None:
    """CG-INV-4: a hero who is down has as much damage as their health now is."""
    content = table.content
    if content.standees != before.content.standees:
        raise misfit("heroes", "their standees cannot change during a game")
    for seat, (hero, board) in enumerate(zip(table.heroes, content.dashboards, strict=True)):
        if hero.down:
            table.put(seat, evolve_hero(hero, damage=board.health or 0))
        elif hero.damage and hero.damage >= (board.health or 0):
            raise misfit(f"heroes.{hero.id}", f"{hero.damage} damage is too much for its health")
    _refit_scene(table, before)


def _refit_scene(table: Table, before: Table) -> None:
    """CG-ATTACK-6: an enemy that lives has less damage than health."""
    entry = f"{'bosses' if table.quest in table.bosses else 'quests'}.{table.quest}"
    if len(table.content.scenery[table.quest].cards) != len(table.backs):
        raise misfit(entry, "its scene cannot change size while it is played")
    table.shown = None
    for enemy in sorted(_beaten(table) - _beaten(before)):
        raise misfit(entry, f"{enemy} has too much damage for its health")


def _beaten(table: Table) -> set[str]:
    layout = table.layout()
    return {
        enemy
        for enemy, cards in layout.enemies.items()
        for at in cards
        if not table.tokens[at].dead
        and damage_of(table, layout, enemy) >= max(1, health_of(table, layout.faces[at]))
    }
