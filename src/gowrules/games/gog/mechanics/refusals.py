"""The refusals that several chapters give."""

from collections.abc import Mapping

from gowrules.games.gog import actions
from gowrules.games.gog.components import Phase, PieceKind
from gowrules.games.gog.content.model import Ability, Tile, Treasure
from gowrules.games.gog.grid import Slot
from gowrules.games.gog.state import Table
from gowrules.kernel.errors import Refusal
from gowrules.kernel.handlers import Chance, K, Question
from gowrules.kernel.records import BaseAction, tag_of
from gowrules.kernel.refusals import refuse, unknown
from gowrules.kernel.saying import Phrase, say

_MOMENTS: dict[type[BaseAction], tuple[str, str]] = {
    actions.ChooseCorner: ("GOG-SET-6", "Corners are chosen at the very start."),
    actions.GoFirst: ("GOG-SET-7", "The first player is drawn once, after the corners are chosen."),
    actions.DrawTile: ("GOG-SET-8", "No tile is due to be drawn."),
    actions.LayTile: ("GOG-SET-8", "No drawn tile is waiting to be laid."),
    actions.PlaceSoldier: ("GOG-SET-12", "No starting soldier is due to be placed."),
    actions.PlaceGog: ("GOG-SET-13", "Gog is placed once, after the starting soldiers."),
    actions.PlaceAngel: ("GOG-SET-13", "The Angel is placed once, after Gog."),
    actions.DrawAbility: ("GOG-R-9", "An ability card is drawn when one has just been bought."),
    actions.DrawTreasure: ("GOG-SET-3", "No treasure card is due to be drawn."),
    actions.Roll: ("GOG-TURN-2", "The dice are rolled as the roll phase begins."),
}
"""For each action of set-up or of chance, its rule, and why this is not its moment."""


def not_own(table: Table, slot: Slot, kind: PieceKind, rule: str) -> Refusal | None:
    """Refuse a slot that does not hold the active player's piece of this kind."""
    piece = table.piece_at(slot)
    if piece is None or piece.kind is not kind or piece.owner != table.active:
        said = say("You have no {piece} at {slot}.", piece=kind.value, slot=slot)
        return refuse(f"not_your_{kind}", rule, said)
    return None


def not_drawn(
    what: str, given: str, printed: Mapping[str, Tile | Treasure | Ability], rule: str
) -> Refusal:
    """Refuse an entered tile or card that its pile does not hold."""
    if refusal := unknown(what, given, printed, rule):
        return refusal
    card = Phrase(given, printed[given].name)
    return refuse("none_left", rule, say("Every copy of {card} has been drawn.", card=card))


def wrong_moment(table: Table, asked: Question[Table, K], action: BaseAction) -> Refusal | None:
    """Refuse an action that answers another question than the open one."""
    if moment := _MOMENTS.get(type(action)):
        rule, words = moment
        said = say("{reason}", reason=Phrase(tag_of(type(action)), words))
        return refuse("wrong_moment", rule, said)
    if table.phase is Phase.SETUP:
        return refuse("setup_unfinished", "GOG-TURN-1", "Turns begin once set-up is finished.")
    if isinstance(asked, Chance):
        return refuse("card_not_drawn", asked.rule, "A card must be drawn first.")
    return None
