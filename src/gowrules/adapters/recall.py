"""Information states: what a player has seen of a game, and the positions that fit it."""

import hashlib
from collections.abc import Callable, Sequence
from typing import Self

from attrs import frozen

from gowrules.adapters.position import Position
from gowrules.kernel.agenda import settle
from gowrules.kernel.api import game_of, trace
from gowrules.kernel.chance import counter_for
from gowrules.kernel.errors import GowrulesError

_DEALS = 10_000


@frozen
class Recall:
    """One player's memory of a game, up to some position.

    Attributes:
        player: Whose it is.
        position: The position that it has reached.
        moves: How many moves of the history lead there.
        digest: Of all that the player saw before: each observation, each player's action, and each
            step's events without the secrets of others.
    """

    player: str
    position: Position
    moves: int = 0
    digest: str = ""

    def along(self, history: Sequence[int]) -> "Recall":
        """The memory after the rest of a history. Only the moves that it lacks are played."""
        position, digest = self.position, self.digest
        for number in history[self.moves :]:
            action = position.legal[number]
            done = trace(position.state, action)
            # Chance's outcome may be a secret. The events tell as much of it as may be known.
            public = action if position.player else None
            seen = (digest, position.text(self.player), public, done.events_for(self.player))
            digest = hashlib.sha256(ascii(seen).encode()).hexdigest()[:32]
            position = Position(done.state, position.steps_left - 1, position.layout)
        return Recall(self.player, position, len(history), digest)

    def __str__(self) -> str:
        return f"{self.position.text(self.player)}\nRecall: {self.digest or 'nothing'}"

    def __deepcopy__(self, memo: object) -> Self:
        return self


def resampled(position: Position, player: str, sample: Callable[[], float]) -> Position:
    """A position that looks the same to a player, with all that they cannot see dealt again.

    `reseed` would not do, since its seed answers a draw that is waiting. A deal is rejected if the
    open question lapses with it, as when a rival who is choosing a card gets none to choose.

    Args:
        position: A position under manual chance.
        player: Whose knowledge is kept.
        sample: Gives random numbers from 0 to 1.
    """
    state, game = position.state, game_of(position.state)
    if game.redraw is None:
        return position
    for _ in range(_DEALS):
        table = game.thaw(state)
        table.rng = counter_for(int(sample() * 2**53))
        game.redraw(table, player)
        table.rng = None
        found = Position(settle(game, table), position.steps_left, position.layout)
        if found.state.agenda == state.agenda and found.text(player) == position.text(player):
            return found
    raise GowrulesError(
        f"None of {_DEALS:,} deals fits what {player} sees. Does the sampler give random numbers?"
    )
