"""Each game's secrets, read from its rules. Nothing here asks the game's own `secrecy.py`."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any

from attrs import evolve, field, frozen

from gowrules.games import board_game, godtear, gog
from gowrules.games.board_game.state import Table as BoardTable
from gowrules.games.board_game.tasks import AgreeToPay, PickHiddenCard
from gowrules.games.card_game.content.packs import Content
from gowrules.games.card_game.content.scenes import Quest, SceneCard, Side
from gowrules.games.card_game.state import Table as CardTable
from gowrules.games.fateforge.state import Table as FateforgeTable
from gowrules.games.godtear.state import Table as GodtearTable
from gowrules.games.gog.state import Table as GogTable
from gowrules.kernel.records import BaseEvent
from properties.sealed.seals import face_down, sealed, unseen


@frozen(kw_only=True)
class Secrets:
    """What a player (`None`: a spectator) may not know of one game, beside the seed.

    Attributes:
        on_table: Seals it in a mutable copy of a state.
        in_event: An event with it sealed, given the state after the step. `None` if none holds it.
        options: The sets of options that differ in what is secret. Each is tried on its own.
        only_with: The decisions that come up under just one of those, by their tasks.
    """

    on_table: Callable[[Any, str | None], None]
    in_event: Callable[[Any, BaseEvent, str | None], BaseEvent] | None
    options: tuple[Mapping[str, object], ...] = ({},)
    only_with: Mapping[type, Mapping[str, object]] = field(factory=dict)


def _turn_down(table: object, *piles: str) -> None:
    for name in piles:
        setattr(table, name, face_down(name, getattr(table, name)))


def _is_closed(table: BoardTable, hero: str | None, player: str | None) -> bool:
    return hero != player and not table.content.options.open_hands


def _board_game(table: BoardTable, player: str | None) -> None:
    """BG-R-33: the chests, any closed hand, and the two decks that would give that hand away."""
    _turn_down(table, "deck", "upgraded", "chests")
    for seat, hero in enumerate(table.heroes):
        if _is_closed(table, hero.id, player):
            table.put(seat, evolve(hero, hand=face_down("hand", hero.hand)))


def _board_game_event(table: BoardTable, event: BaseEvent, player: str | None) -> BaseEvent:
    """A card that goes from a deck to a closed hand, or (BG-SYNERGY-3) to the other deck."""
    area = board_game.Area
    if not isinstance(event, board_game.CardMoved) or event.card is None:
        return event
    drawn = (event.origin, event.destination) == (area.DECK, area.HAND)
    if event.origin is area.UPGRADED_DECK or (drawn and _is_closed(table, event.hero, player)):
        return evolve(event, card=sealed("drawn card"))
    return event


def _card_game(table: CardTable, player: str | None) -> None:
    """CG-R-28: the decks, unseen scene sides and unapplied hindrances, from everyone alike."""
    _turn_down(table, "upgrade_deck", "under")
    table.heroes = tuple(evolve(hero, deck=face_down("deck", hero.deck)) for hero in table.heroes)
    turned = frozenset(table.layout().positions[at] for at in table.seen)
    table.content = _card_content(table.content, table.quest, turned, table.hindrances)
    table.shown = None


@lru_cache(maxsize=64)
def _card_content(
    content: Content, playing: str | None, turned: frozenset[str], applied: tuple[str, ...]
) -> Content:
    def card(it: SceneCard, laid: bool) -> SceneCard:
        # A layout notes which enemy a card's other side shows, to count the damage left on it. No
        # damage can lie there before that side has shown, so the seal answers "none".
        side = unseen("scene side", enemy=None, tracks=None)
        if not laid:
            return evolve(it, front=side, back=side)
        if it.id in turned:
            return it
        return evolve(it, back=side) if it.starts is Side.FRONT else evolve(it, front=side)

    def quest(it: Quest) -> Quest:
        scene = tuple(card(one, it.id == playing) for one in it.scene)
        hindrance = it.hindrance if it.id in applied else unseen("hindrance")
        return evolve(it, scene=scene, hindrance=hindrance)

    quests, bosses = tuple(map(quest, content.quests)), tuple(map(quest, content.bosses))
    return evolve(content, quests=quests, bosses=bosses)


def _godtear(table: GodtearTable, player: str | None) -> None:
    """GT-GAME-2, GT-R-12: a rival's line-up, until that of their opponent (GT-PAIR-1) is in too."""
    held = {entrant.name: entrant.card for entrant in table.entrants}
    are_in = {held[line_up.player] for line_up in table.line_ups}

    def is_hidden(name: str) -> bool:
        card = held[name]
        if name == player or card is None:
            return False
        facing = table.content.card[card].partner
        return facing in held.values() and facing not in are_in

    table.line_ups = tuple(
        evolve(it, champions=face_down("line-up", it.champions)) if is_hidden(it.player) else it
        for it in table.line_ups
    )


def _godtear_event(table: GodtearTable, event: BaseEvent, player: str | None) -> BaseEvent:
    if isinstance(event, godtear.LineUpSubmitted) and event.player != player:
        return evolve(event, champions=face_down("submitted line-up", event.champions))
    return event


def _fateforge(table: FateforgeTable, player: str | None) -> None:
    """FF-FATE-9: the Corruption deck is shuffled. No rule hides a card that a hero holds."""
    _turn_down(table, "corruption_deck")


def _gog(table: GogTable, player: str | None) -> None:
    """GOG-SET-2, GOG-SET-3, GOG-H-5: the tiles, both decks and the rivals' treasure cards."""
    _turn_down(table, "tile_pile", "treasure_deck", "ability_deck")
    for seat in table.seats:
        if seat.id != player:
            table.put(seat.id, evolve(seat, treasures=face_down("treasures", seat.treasures)))


def _gog_event(table: GogTable, event: BaseEvent, player: str | None) -> BaseEvent:
    if isinstance(event, gog.TreasureDrawn) and event.player != player:
        return evolve(event, card=sealed("drawn treasure"))
    return event


SECRETS = {
    "board_game": Secrets(
        on_table=_board_game,
        in_event=_board_game_event,
        options=({"open_hands": False}, {"open_hands": True}),
        only_with={task: {"open_hands": False} for task in (AgreeToPay, PickHiddenCard)},
    ),
    "card_game": Secrets(on_table=_card_game, in_event=None),
    "godtear": Secrets(on_table=_godtear, in_event=_godtear_event),
    "fateforge": Secrets(on_table=_fateforge, in_event=None),
    "gog": Secrets(on_table=_gog, in_event=_gog_event),
}
