"""Nothing that a player is shown depends on the seed, or on what they may not see."""

from collections.abc import Iterable
from random import Random
from typing import Any

from gowrules.files import to_json
from gowrules.kernel.agenda import settle
from gowrules.kernel.api import Transition, legal_actions, reseed, trace, view, why_not
from gowrules.kernel.chance import counter_for
from gowrules.kernel.questions import waiting_for
from gowrules.kernel.records import BaseAction, tag_of
from gowrules.verify.findings import Tally, require, trying
from gowrules.verify.inventing import Guesser, open_forms
from gowrules.verify.legality import some

_TRIED = 3


def check_secrecy(state: Any, random: Random, tally: Tally) -> None:
    """Compare a state with one that has another seed, and with one that has other secrets."""
    if state.outcome is not None:
        return
    player, seed = random.choice(state.players), random.getrandbits(32)
    if state.rng is not None:
        tally["twins with another seed"] += 1
        deciding = random.choice(waiting_for(state))
        for watcher in (deciding, random.choice((player, None))):
            check_alike(state, reseed(state, seed), watcher, random)
    twin = _redealt(state, player, seed)
    if twin is not None and twin != state:
        tally["twins with other secrets"] += 1
        for watcher in (player, None):
            check_alike(state, twin, watcher, random)
    if state._game.redraw is not None:
        _check_unseen_answers(state, player, random, tally)


def _redealt(state: Any, player: str, seed: int) -> Any:
    """The state with other secrets, unless they do not fit the decision that is open."""
    game = state._game
    if game.redraw is None:
        return None
    table = game.thaw(state)
    table.rng = counter_for(seed)
    game.redraw(table, player)
    table.rng = state.rng
    twin = settle(game, table)
    return twin if twin.agenda == state.agenda else None


def check_alike(state: Any, twin: Any, player: str | None, random: Random) -> None:
    """Two states look the same to a player, and stay so through a step that reveals nothing."""
    who = player or "a spectator"
    same = _bytes([view(state, player)]) == _bytes([view(twin, player)])
    require(same, "secrecy", f"The view of {who} depends on a secret or on the seed.")
    listed = some(random, legal_actions(state), _TRIED)
    if player is not None:
        guesser = Guesser(state, random)
        for action in listed + [guesser.action() for _ in range(_TRIED)]:
            same = why_not(state, action, player=player) == why_not(twin, action, player=player)
            require(same, "secrecy", f"Refusing {action!r} tells {who} of a secret or the seed.")
    for action in listed:
        with trying(action):
            if why_not(twin, action) is None:
                _check_teaches_nothing(trace(state, action), trace(twin, action), player)
            else:
                transition = trace(state, action)
                unseen = transition.revealed or not transition.events_for(player)
                require(unseen, "secrecy", "An action that needs a secret is not marked revealed.")


def _check_teaches_nothing(
    one: Transition[Any, Any], other: Transition[Any, Any], player: str | None
) -> None:
    if player is not None and player not in one.state.players:
        player = None
    if not (one.revealed and other.revealed):
        shown = [(it.revealed, view(it.state, player)) for it in (one, other)]
        same = shown[0] == shown[1] and _told(one, player) == _told(other, player)
        require(same, "secrecy", "A step that reveals nothing depends on a secret or on the seed.")


def _check_unseen_answers(state: Any, player: str, random: Random, tally: Tally) -> None:
    """Two answers of a rival's or of chance, whose results differ only in secrets, look alike."""
    own = legal_actions(state, player=player)
    others = tuple(action for action in legal_actions(state) if action not in own)
    for first in some(random, others, _TRIED):
        alike = [action for action in others if type(action) is type(first)]
        with trying(first):
            for second in some(random, (*alike, *_reentered(state, first, random)), _TRIED):
                _compare(trace(state, first), trace(state, second), player, tally)


def _reentered(state: Any, action: BaseAction, random: Random) -> list[BaseAction]:
    """Some other ways to fill in an action's form, if it has one."""
    if tag_of(type(action)) not in [form.action for form in open_forms(state)]:
        return []
    guesser = Guesser(state, random)
    entries = [guesser.entry() for _ in range(_TRIED)]
    return [it for it in entries if type(it) is type(action) and why_not(state, it) is None]


def _compare(
    one: Transition[Any, Any], other: Transition[Any, Any], player: str, tally: Tally
) -> None:
    if one.state == other.state or not all(player in it.state.players for it in (one, other)):
        return
    redealt = _redealt(one.state, player, 0)
    if redealt is not None and redealt == _redealt(other.state, player, 0):
        tally["secret answers compared"] += 1
        same = _told(one, player) == _told(other, player)
        require(same, "secrecy", f"The events tell {player} a secret.")


def _told(transition: Transition[Any, Any], player: str | None) -> list[str]:
    return _bytes(transition.events_for(player))


def _bytes(things: Iterable[Any]) -> list[str]:
    return [to_json(thing) for thing in things]


def check_revealing(
    before: Any, action: BaseAction, transition: Transition[Any, Any], tally: Tally
) -> None:
    """A step that uses the seed, or answers for chance, says that it revealed something."""
    used = transition.state.rng != before.rng or not waiting_for(before)
    require(transition.revealed or not used, "secrecy", "A step drew unseen, so undo could peek.")
