"""What holds in every game of Battle of Gog."""

from collections import Counter

from attrs import astuple

from gowrules.games.gog import tasks
from gowrules.games.gog.components import TOP_LEVEL, Phase, PieceKind, Seat
from gowrules.games.gog.content.in_play import Variant
from gowrules.games.gog.grid import Terrain
from gowrules.games.gog.secrecy import view_of
from gowrules.games.gog.state import Table
from gowrules.kernel.copying import copier, evolve
from gowrules.kernel.invariants import Happened, Invariant, StepInvariant
from gowrules.kernel.questions import is_settled

_PHASES = tuple(Phase)
# Spending a die may open a move, which may open a draw: each counts for more than the next.
_STEPS_OPENED = {tasks.SpendingDie: 3, tasks.Moving: 2}
# A copy forgets its listed actions, so that its views ask the handlers again.
_copy = copier(Table, forgetting=["offered"])


def scrolls_add_up(table: Table) -> bool:
    """GOG-INV-1: the players and the supply have 5 scrolls between them."""
    counts = [table.scroll_supply, *[seat.scrolls for seat in table.seats]]
    return all(count >= 0 for count in counts) and sum(counts) == 5


def resources_within_limits(table: Table) -> bool:
    """GOG-INV-2: each resource lies between 0 and a limit of 5, 6 or 7."""
    return all(_within_limit(seat) for seat in table.seats)


def _within_limit(seat: Seat) -> bool:
    held, limit = seat.resources, seat.limit
    return 5 <= limit <= 7 and all(
        0 <= amount <= limit for amount in (held.food, held.wood, held.gold)
    )


def limits_never_fall(before: Table, after: Table, events: Happened) -> bool:
    """GOG-INV-2: no step lowers a limit."""
    return all(old.limit <= new.limit for old, new in zip(before.seats, after.seats, strict=True))


def pieces_are_legal(table: Table) -> bool:
    """GOG-INV-3: levels are 1 to 6, a slot has one piece, water none, and armies have limits."""
    pack, slots = table.content.pack, [piece.slot for piece in table.pieces]
    side = (table.content.options.tiles_per_side or pack.tiles_per_side) * len(pack.tiles[0].rows)
    armies = Counter((piece.owner, piece.kind) for piece in table.pieces)
    return (
        [len(row) for row in table.terrain] == [side] * side
        and slots == sorted(set(slots))
        and all(0 <= at < side for slot in slots for at in slot)
        and all(table.terrain[row][column] != Terrain.WATER for row, column in slots)
        and all(1 <= piece.level <= TOP_LEVEL for piece in table.pieces)
        and all(
            armies[seat.id, PieceKind.SOLDIER] <= 8 and armies[seat.id, PieceKind.CITY] <= 3
            for seat in table.seats
        )
    )


def gog_and_angel_stand(table: Table) -> bool:
    """GOG-INV-4: after the set-up, the map has one Gog and one Angel."""
    kinds = [piece.kind for piece in table.pieces]
    return kinds.count(PieceKind.GOG) == kinds.count(PieceKind.ANGEL) == 1


def cards_add_up(table: Table) -> bool:
    """GOG-INV-5: each card is in its deck, with a player or out of the game."""
    treasures, abilities = table.treasure_deck + table.played_treasures, table.ability_deck
    for seat in table.seats:
        treasures += seat.treasures
        abilities += seat.abilities
    pack = table.content.pack
    return all(
        Counter(found) == Counter({card.id: card.copies for card in printed})
        for found, printed in ((treasures, pack.treasures), (abilities, pack.abilities))
    )


def play_moves_on(before: Table, after: Table, events: Happened) -> bool:
    """GOG-INV-6: a step reaches a later turn or phase, or uses up something finite."""
    if before.phase is Phase.SETUP:
        return True
    if _moment(after) != _moment(before):
        return _moment(after) > _moment(before)
    return after.outcome is not None or _left_in_phase(after) < _left_in_phase(before)


def _moment(table: Table) -> tuple[int, int, int]:
    players = table.content.players
    turns_taken = players.index(table.active) - players.index(table.first_player or players[0])
    return table.round, turns_taken % len(players), _PHASES.index(table.phase)


def _left_in_phase(table: Table) -> int:
    seat = next(seat for seat in table.seats if seat.id == table.active)
    if table.phase is Phase.ROLL:
        return sum(_STEPS_OPENED.get(type(task), 1) for task in table.agenda)
    if table.phase is Phase.TREASURE:
        return len(seat.treasures)
    return (
        sum(astuple(seat.resources)) + seat.scrolls + len(table.ability_deck + table.treasure_deck)
    )


def ends_when_won(table: Table) -> bool:
    """GOG-INV-7: a running game has an action and no winner; a finished one, no action."""
    if table.outcome is not None:
        return is_settled(table) and len(table.outcome.winners) <= 1
    return is_settled(table) and not _is_decided(table)


def _is_decided(table: Table) -> bool:
    """By the four corners, the scrolls, a conquest in the short variant, or the last one in."""
    edges, owners = (0, len(table.terrain) - 1), {it.slot: it.owner for it in table.pieces}
    holders = {owners.get((row, column)) for row in edges for column in edges}
    is_short = table.content.options.variant is Variant.SHORT
    return (
        (len(holders) == 1 and None not in holders)
        or any(seat.scrolls == 5 or (is_short and seat.conquered_by) for seat in table.seats)
        or sum(not seat.out for seat in table.seats) < 2
    )


def views_keep_secrets(table: Table) -> bool:
    """GOG-INV-8: piles have no order, and no view changes when the cards it may not see do."""
    piles = (table.tile_pile, table.treasure_deck, table.ability_deck)
    return all([*cards] == sorted(cards) for cards in piles) and all(
        view_of(table, player) == view_of(_blanked(table, player), player)
        for player in (None, *table.content.players)
        if any(seat.treasures for seat in table.seats if seat.id != player)
    )


def _blanked(table: Table, player: str | None) -> Table:
    blanked = _copy(table)
    blanked.seats = tuple(
        seat if seat.id == player else evolve(seat, treasures=("",) * len(seat.treasures))
        for seat in table.seats
    )
    blanked.treasure_deck = ("",) * len(table.treasure_deck)
    return blanked


INVARIANTS: tuple[Invariant[Table] | StepInvariant[Table], ...] = (
    Invariant(rule="GOG-INV-1", claim="There are 5 scrolls in all.", holds=scrolls_add_up),
    Invariant(
        rule="GOG-INV-2",
        claim="Each resource lies between 0 and a limit of 5, 6 or 7.",
        holds=resources_within_limits,
    ),
    StepInvariant(rule="GOG-INV-2", claim="A limit never falls.", holds=limits_never_fall),
    Invariant(
        rule="GOG-INV-3",
        claim="Pieces have levels 1 to 6, stand alone on land and keep to their numbers.",
        holds=pieces_are_legal,
    ),
    Invariant(
        rule="GOG-INV-4",
        claim="Gog and the Angel are each on the map once.",
        holds=gog_and_angel_stand,
        suspended_by=(tasks.PlacingAngel,),
    ),
    Invariant(rule="GOG-INV-5", claim="Each card is in exactly one place.", holds=cards_add_up),
    StepInvariant(
        rule="GOG-INV-6",
        claim="Phases run forwards, and every turn is finite.",
        holds=play_moves_on,
    ),
    Invariant(
        rule="GOG-INV-7",
        claim="The game is over exactly when it is decided, with one winner at most.",
        holds=ends_when_won,
    ),
    Invariant(
        rule="GOG-INV-8",
        claim="No view shows a pile's order or a rival's treasure cards.",
        holds=views_keep_secrets,
    ),
)
