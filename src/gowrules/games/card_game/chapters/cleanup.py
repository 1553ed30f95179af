"""Between quests: clearing the scene, and resting the heroes."""

from gowrules.games.card_game import events, tasks
from gowrules.games.card_game.events import Phase, Place
from gowrules.games.card_game.mechanics.hands import moved, put_display_under
from gowrules.games.card_game.mechanics.heroes import change_rage, change_tokens, set_damage
from gowrules.games.card_game.mechanics.modifiers import QUEST_LONG, expire
from gowrules.games.card_game.mechanics.phases import begin
from gowrules.games.card_game.mechanics.standees import clear_standees
from gowrules.games.card_game.pieces import evolve_hero
from gowrules.games.card_game.state import Table
from gowrules.kernel.handlers import Automatic
from gowrules.kernel.piles import pile, with_card


def clean_up(table: Table, task: tasks.CleanUp) -> None:
    """CG-QUEST-1: the scene is cleared. CG-QUEST-7: of a hindrance, only the permanent stays."""
    _clear_scene(table)
    expire(table, QUEST_LONG, "CG-QUEST-7")
    _rest_team(table)
    _refresh_abilities(table)
    begin(table, Phase.QUEST_CHOICE, None, "CG-R-27")


def _clear_scene(table: Table) -> None:
    """CG-QUEST-1: the display, the standees and the scene's cards go."""
    put_display_under(table, "CG-R-25")
    clear_standees(table)
    table.quest, table.round, table.moves = None, 0, 0
    table.backs = table.tokens = table.seen = table.turned = ()
    table.defeated = table.hindrances = ()
    table.tell(events.SceneCleared, rule="CG-QUEST-1")


def _refresh_abilities(table: Table) -> None:
    """CG-R-26: every spent ability is usable again."""
    for ability in table.spent:
        table.tell(events.AbilityRefreshed, ability=ability, rule="CG-R-26")
    table.spent = ()


def _rest_team(table: Table) -> None:
    for seat in table.seats():
        _rest(table, seat)
        _gather_cards(table, seat)


def _rest(table: Table, seat: int) -> None:
    """CG-QUEST-4: a hero recovers, and their rage goes. CG-R-26: tokens reset."""
    hero = table.heroes[seat]
    _recover(table, seat)
    change_rage(table, seat, -hero.rage, "CG-QUEST-4")
    change_tokens(table, seat, table.content.dashboards[seat].tokens - hero.tokens, "CG-R-26")


def _recover(table: Table, seat: int) -> None:
    """CG-QUEST-2: damage goes and all stand."""
    table.put(seat, evolve_hero(table.heroes[seat], down=False, carrier=None))
    set_damage(table, seat, 0, "CG-QUEST-2")


def _gather_cards(table: Table, seat: int) -> None:
    """CG-R-26: all a player's cards become the deck. CG-QUEST-3: supply cards go back.

    CG-STATUS-8: only this, or banishing, takes a supply card from a player.
    """
    hero, supplied = table.heroes[seat], table.content.supply_of
    cards, sources = hero.cards, (Place.DECK, Place.HAND, Place.DISCARD)
    deck = pile(card for card in cards if card not in supplied)
    table.put(seat, evolve_hero(hero, deck=deck, top=(), hand=(), played=(), discard=()))
    table.tell(events.Shuffled, player=hero.id, sources=sources, rule="CG-R-26")
    _return_supply_cards(table, hero.id, cards)


def _return_supply_cards(table: Table, player: str, cards: tuple[str, ...]) -> None:
    for card in cards:
        if card in table.content.supply_of:
            table.supply = with_card(table.supply, card)
            moved(table, card, player, Place.DECK, Place.SUPPLY, "CG-QUEST-3")


HANDLERS = (Automatic(tasks.CleanUp, clean_up),)
