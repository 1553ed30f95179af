"""A readable way to state a position of Battle of Gog."""

import random

from attrs import evolve

from gowrules import decision, legal_actions, step, trace, violations
from gowrules.formats.packs import pack_from_toml
from gowrules.games import gog
from gowrules.games.gog import tasks
from gowrules.games.gog.content.model import GogPack
from gowrules.games.gog.rules import GAME
from gowrules.kernel.agenda import settle
from gowrules.kernel.piles import pile, without
from tests.games.checked import play

END = gog.EndPhase()
LETTERS = {"food": "F", "forest": "T", "gold": "G", "water": "~", "scroll": "S", "chest": "C"}


def soldier(owner, slot, level=1, belligerent=False):
    kind = gog.PieceKind.SOLDIER
    return gog.Piece(kind=kind, slot=slot, owner=owner, level=level, belligerent=belligerent)


def city(owner, slot, level=1):
    return gog.Piece(kind=gog.PieceKind.CITY, slot=slot, owner=owner, level=level)


def holding(food=0, wood=0, gold=0, treasures=(), abilities=(), **others):
    resources = gog.Resources(food=food, wood=wood, gold=gold)
    return {
        "resources": resources,
        "treasures": pile(treasures),
        "abilities": pile(abilities),
        **others,
    }


def position(
    *pieces, land=None, gog_at=(9, 5), angel_at=(9, 7), players=2, options=None, **holdings
):
    """The start of red's turn in round 1, under manual chance, on a plain 12x12 map.

    `land` lists the slots of each other terrain, and `red=holding(...)` says what red has. A
    player with no piece gets a soldier on the bottom row, so as not to be out.
    """
    table = GAME.thaw(gog.new_game(manual_chance=True, players=players, options=options))
    letters = {slot: LETTERS[kind] for kind, slots in (land or {}).items() for slot in slots}
    table.terrain = tuple("".join(letters.get((r, c), ".") for c in range(12)) for r in range(12))
    table.seats = tuple(evolve(seat, **holdings.get(seat.id, {})) for seat in table.seats)
    pieces += (
        gog.Piece(kind=gog.PieceKind.GOG, slot=gog_at),
        gog.Piece(kind=gog.PieceKind.ANGEL, slot=angel_at),
    )
    for index, seat in enumerate(table.seats):
        if not any(piece.owner == seat.id for piece in pieces):
            pieces += (soldier(seat.id, (11, 2 + 2 * index)),)
        table.scroll_supply -= seat.scrolls
        for card in seat.treasures:
            table.treasure_deck = without(table.treasure_deck, card)
        for card in seat.abilities:
            table.ability_deck = without(table.ability_deck, card)
    table.pieces = tuple(sorted(pieces, key=lambda piece: piece.slot))
    table.tile_pile, table.first_player, table.active, table.round = (), "red", "red", 1
    table.agenda = (tasks.StartingTurn(),)
    state = settle(GAME, table)
    assert violations(state) == ()
    return state


def buying(*pieces, **details):
    """Red's phase 2. Unless told otherwise, red has a city at (4, 4)."""
    return play(position(*(pieces or [city("red", (4, 4))]), **details), END)


def roll(state, first, second):
    """Skip to phase 4, and roll."""
    while END in legal_actions(state):
        state = play(state, END)
    return play(state, gog.Roll(pips=first), gog.Roll(pips=second))


def rolled(dice, *pieces, **details):
    """Red's phase 4, with these dice to spend."""
    return roll(position(*pieces, **details), *dice)


def march(state, die, origin, to):
    return play(state, gog.March(die=die, slot=origin), gog.GoTo(slot=to))


def idle(state):
    """Play a whole turn that does nothing."""
    return play(roll(state, 1, 1), gog.Pass(die=1), gog.Pass(die=1))


def reach(state, action):
    """Where a move that starts with this action may end."""
    return {stop.slot for stop in legal_actions(step(state, action))}


def offered(state, kind):
    return [action for action in legal_actions(state) if isinstance(action, kind)]


def stock(state, player="red"):
    """Food, wood and gold."""
    held = state.seat(player).resources
    return held.food, held.wood, held.gold


def ended(state):
    return state.outcome.winners, state.outcome.reason, state.outcome.rule


def asking(state):
    asked = decision(state)
    return asked.kind, *asked.players


def pack(text):
    return pack_from_toml(f'game = "gog"\nname = "Test"\n{text}', GogPack)


def random_steps(state, seed):
    """Each (state, action, transition) of a random game. Each kind of action is equally likely."""
    chooser = random.Random(seed)
    while state.outcome is None:
        actions = legal_actions(state)
        kind = chooser.choice(list(dict.fromkeys(map(type, actions))))
        action = chooser.choice([it for it in actions if type(it) is kind])
        transition = trace(state, action)
        yield state, action, transition
        state = transition.state
