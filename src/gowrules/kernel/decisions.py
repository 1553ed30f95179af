"""The open decision, described for a frontend."""

from collections import Counter
from fractions import Fraction
from typing import Any, Generic, TypeVar

from attrs import frozen

from gowrules.kernel.agenda import options_of, players_of
from gowrules.kernel.forms import Form
from gowrules.kernel.handlers import Choice
from gowrules.kernel.legality import open_to
from gowrules.kernel.records import BaseAction

ActionT = TypeVar("ActionT", bound=BaseAction)


@frozen(kw_only=True)
class Decision(Generic[ActionT]):
    """What the game is waiting for.

    Attributes:
        kind: A stable word for programs, such as `turn` or `block`.
        players: Who may answer: any one of them. Empty for chance.
        prompt: The question, in plain words.
        rule: The ID of the rule that asks it.
        actions: The legal answers. Where there are `forms`, some are only examples.
        probabilities: For chance, the exact probability of each action. Otherwise empty.
        draft: The steps of the compound action so far.
        suggested: For a routine tie, a sound default that may be applied without asking.
        forms: The actions whose values a person enters.
    """

    kind: str
    players: tuple[str, ...]
    prompt: str
    rule: str
    actions: tuple[ActionT, ...]
    probabilities: tuple[Fraction, ...] = ()
    draft: tuple[ActionT, ...] = ()
    suggested: ActionT | None = None
    forms: tuple[Form, ...] = ()


def open_decision(state: Any, player: str | None) -> Decision[Any] | None:
    """The first open decision that a player may answer: the first of all for `None`."""
    for task, handler in open_to(state, player):
        actions = options_of(state, task, handler)
        details: dict[str, Any]
        if isinstance(handler, Choice):
            details = {
                "draft": handler.draft(state, task) if handler.draft else (),
                "suggested": actions[0] if handler.routine else None,
                "forms": handler.forms(state, task) if handler.forms else (),
            }
        else:
            urn = handler.urn(state, task)
            details = {"probabilities": tuple(Fraction(n, len(urn)) for n in Counter(urn).values())}
        return Decision(
            kind=handler.kind,
            players=players_of(state, task, handler),
            prompt=state._game.prompt(state, task),
            rule=handler.rule,
            actions=actions,
            **details,
        )
    return None


def decision_in_view(state: Any, player: str | None) -> Decision[Any] | None:
    """The decision that belongs in a player's view: a spectator has none."""
    return None if player is None else open_decision(state, player)


def waiting_for(state: Any) -> tuple[str, ...]:
    """Every player who may answer now, in seat order."""
    return tuple(player for player in state.players if open_to(state, player))
