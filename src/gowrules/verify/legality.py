"""Listed, allowed by `why_not` and accepted by `step` are one set, with no dead end in it."""

from random import Random
from typing import Any

from attrs import evolve

from gowrules.kernel.api import decision, legal_actions, step, trace, why_not
from gowrules.kernel.errors import IllegalAction
from gowrules.kernel.records import tag_of
from gowrules.verify.findings import Broken, Tally, require, trying
from gowrules.verify.invariants import check_state, check_step
from gowrules.verify.inventing import Guesser, open_forms

_LISTED_TRIED = 4
_GUESSES = 8
_LONGEST_SEARCH = 2000


def some(random: Random, items: tuple[Any, ...], count: int) -> list[Any]:
    """As many of the items as there are, up to a count."""
    return random.sample(items, min(count, len(items)))


def check_legality(state: Any, random: Random, tally: Tally) -> None:
    """Try listed and made-up actions, for nobody in particular and for one player."""
    guesser = Guesser(state, random)
    guesses = [guesser.action() for _ in range(_GUESSES)]
    actions = some(random, legal_actions(state), _LISTED_TRIED) + guesses
    for player in (None, *some(random, state.players, 1)):
        listed = legal_actions(state, player=player)
        entered = {form.action for form in open_forms(state, player)}
        for action in actions:
            with trying(action):
                allowed = _is_allowed(state, action, player)
                if action in listed:
                    tally["listed actions tried"] += 1
                    require(allowed, "legality", f"{action!r} is listed, but refused.")
                else:
                    tally["unlisted actions tried"] += 1
                    sound = not allowed or tag_of(type(action)) in entered
                    require(sound, "legality", f"{action!r} is allowed, but not listed.")


def _is_allowed(state: Any, action: Any, player: str | None) -> bool:
    refusal = why_not(state, action, player=player)
    try:
        after = step(state, action, player=player)
    except IllegalAction as error:
        require(error.refusal == refusal, "legality", f"step and why_not differ on {action!r}.")
        worded = error.refusal.code and error.refusal.rule and error.refusal.message
        require(worded, "legality", f"The refusal of {action!r} lacks a code, rule or message.")
        return False
    require(refusal is None, "legality", f"step accepts {action!r}, which why_not refuses.")
    # The kernel takes a short cut for the very object that it listed, so try a copy as well.
    transition = trace(state, evolve(action))
    require(transition.state == after, "legality", f"step and trace differ on {action!r}.")
    check_state(after)
    check_step(state, action, after)
    return True


def check_completion(state: Any, random: Random, tally: Tally) -> None:
    """From any offered step of a compound action, there is a way to its end."""
    for action in some(random, legal_actions(state), _LISTED_TRIED):
        with trying(action):
            begun = step(state, action)
            if _is_drafting(begun):
                tally["compound actions finished"] += 1
                _finish(begun, random)


def _is_drafting(state: Any) -> bool:
    asked = decision(state)
    return asked is not None and bool(asked.draft)


def _finish(state: Any, random: Random) -> None:
    stack, seen = [state], {state}
    while stack and len(seen) < _LONGEST_SEARCH:
        here = stack.pop()
        actions = legal_actions(here)
        for action in some(random, actions, len(actions)):
            after = step(here, action)
            if not _is_drafting(after):
                return
            if after not in seen:
                seen.add(after)
                stack.append(after)
    raise Broken("completion", "An action can be begun, but no way to finish it was found.")
