"""The refusals that several chapters give. No cause depends on anything unseen."""

from gowrules.games.card_game.actions import Move, PlayCard, Swap
from gowrules.games.card_game.content.cards import CardType
from gowrules.games.card_game.events import Phase
from gowrules.games.card_game.mechanics.sets import joins, mode_of
from gowrules.games.card_game.mechanics.standees import standees_in
from gowrules.games.card_game.state import Table
from gowrules.kernel.errors import Refusal
from gowrules.kernel.records import BaseAction
from gowrules.kernel.refusals import refuse, unknown
from gowrules.kernel.words import sentence

NO_NUMBER = refuse("no_number", "CG-CARD-4", "A set needs a number, and this one would have none.")
NO_SUCH_POSITION = refuse(
    "no_such_position", "CG-SETUP-7", "The scene has no card at that position."
)


def not_in_hand(rule: str) -> Refusal:
    """For a card that is not there to play or discard."""
    return refuse("not_in_hand", rule, "That card is not in your hand.")


def why_not_play(table: Table, seat: int, action: PlayCard) -> Refusal | None:
    """CG-CARD-3: a card is played from the hand. CG-CARD-2: in one of its modes."""
    if action.card not in table.heroes[seat].hand:
        return not_in_hand("CG-CARD-3")
    card = table.content.card[action.card]
    if not 0 <= action.mode < len(card.modes):
        message = sentence(f"{card.name} cannot be played in that way.")
        return refuse("no_such_mode", "CG-CARD-2", message)
    return None


def why_not_move(table: Table, own: tuple[int, ...], action: BaseAction) -> Refusal | None:
    """CG-HERO-3: what is wrong with a move or a swap, given the standees that may make it."""
    if not isinstance(action, Move | Swap):
        return None
    mine = [standee for standee in own if table.content.standees[standee] == action.standee]
    if not mine:
        return refuse("wrong_standee", "CG-HERO-3", "That is not a standee that you may move now.")
    if isinstance(action, Swap):
        alone = len(standees_in(table, table.slots[mine[0]] // 2)) < 2
        if alone and table.phase is Phase.HERO_STEP:
            return refuse("nobody_to_swap", "CG-HERO-6", "Nobody shares that column.")
        return None
    columns = len(table.backs) // 2
    if not 1 <= action.column <= columns:
        return refuse("no_such_column", "CG-HERO-3", f"The columns are 1 to {columns}.")
    there = standees_in(table, action.column - 1)
    if mine[0] in there:
        return refuse("same_column", "CG-HERO-3", "A move ends in another column.")
    if len(there) > 1:
        return refuse("column_full", "CG-HERO-3", "That column already holds two standees.")
    return refuse("alone_in_front", "CG-HERO-5", "A lone standee is always in front.")


def why_not_join(table: Table, seat: int, action: PlayCard, kind: CardType) -> Refusal:
    """CG-R-6: why a card that is not on offer cannot go into a set of some kind."""
    if unplayable := why_not_play(table, seat, action):
        return unplayable
    mode = mode_of(table.content, action)
    opens = kind is CardType.DEFENSE and mode.kind is kind
    if opens or (table.draft and joins(table.content, mode, kind)):
        return NO_NUMBER
    if not table.draft:
        return refuse("no_set", "CG-R-6", "A defense starts with a defense card.")
    return refuse("cannot_join", "CG-R-6", "A set has one action card, and the rest are numbers.")


def why_not_draw(table: Table, card: str, known_top: tuple[str, ...], rule: str) -> Refusal:
    """Why a card cannot have come off a deck, given the cards known to lie on top of it."""
    cards = table.content.card
    if misnamed := unknown("card", card, cards, rule):
        return misnamed
    if known_top:
        message = sentence(f"The top card is known to be {cards[known_top[0]].name}")
        return refuse("not_on_top", rule, message)
    return refuse("not_in_deck", rule, f"That deck has no {cards[card].name} to give now.")
