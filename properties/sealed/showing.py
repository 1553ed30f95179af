"""Everything that a player is shown of one step, built with their secrets sealed."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from random import Random
from typing import Any, TypeAlias

from attrs import evolve

import gowrules
from gowrules import Transition
from gowrules.kernel.questions import standing_to
from gowrules.kernel.records import BaseAction
from gowrules.kernel.shapes import members
from gowrules.verify.inventing import Guesser, open_forms
from gowrules.verify.legality import some
from properties.sealed.games import SECRETS
from properties.sealed.seals import Leak, refuse_seals, sealed

Step: TypeAlias = Transition[Any, Any]

_TRIED = 8


class Watcher:
    """One player, or a spectator, who has a step both as it is and with their secrets sealed."""

    def __init__(self, step: Step, player: str | None) -> None:
        game = step.state._game
        secrets = SECRETS[game.name]
        # A thawed table has forgotten its legal actions, so they are worked out again under seal.
        table = game.thaw(step.state)
        if table.rng is not None:
            table.rng = sealed("seed")
        secrets.on_table(table, player)
        table.__class__ = game.state_class
        events = step.events
        if secrets.in_event is not None:
            events = tuple(secrets.in_event(step.state, event, player) for event in events)
        self.player, self.real = player, step
        self.blind = evolve(step, state=table, events=events, picked=sealed("seed's picks"))

    def check_events(self) -> Sequence[Any]:
        """The events that they are told."""
        told: Sequence[Any] = self._alike("events_for", lambda it: it.events_for(self.player))
        return told

    def check_all(self, tried: Sequence[BaseAction]) -> None:
        """Their events, choices and view, all of those in words, and their refusals of `tried`."""
        player, things = self.player, [*self.check_events()]
        # With no player, these three answer for whoever runs the table, and not for a spectator.
        if player is not None:
            things += self._ask(gowrules.legal_actions)[:_TRIED]
            self._ask(gowrules.decision)
            self._ask(open_forms)
            for action in tried:
                self._ask(gowrules.why_not, action)
        view = self._alike("view", lambda it: gowrules.view(it.state, player))
        with self._named("the view's text or picture"):
            assert str(view) and gowrules.to_svg(view)
        self._alike("things", lambda it: gowrules.things(it.state))
        self._alike("change_forms", lambda it: gowrules.change_forms(it.state))
        self._alike("describe", lambda it: [gowrules.describe(one, it.state) for one in things])

    def _ask(self, call: Callable[..., object], *arguments: object) -> Any:
        return self._alike(call.__name__, lambda it: call(it.state, *arguments, player=self.player))

    def _alike(self, name: str, show: Callable[[Step], object]) -> Any:
        with self._named(name):
            result = show(self.blind)
            refuse_seals(result)
            assert result == show(self.real), f"{name} changes when the secrets are sealed"
        return result

    @contextmanager
    def _named(self, name: str) -> Iterator[None]:
        try:
            yield
        except Leak as leak:
            who = self.player or "a spectator"
            raise AssertionError(f"{name} uses a secret ({leak}) for {who}") from leak


def watchers(step: Step) -> list[Watcher]:
    """Every player, and a spectator."""
    return [Watcher(step, player) for player in (*step.state.players, None)]


def actions_to_try(state: Any, random: Random) -> list[BaseAction]:
    """Some that are listed, for anyone; some near misses; and one made up of every class.

    An unasked choice lists nothing, so where one stands, some forms are filled in too.
    """
    guesser = Guesser(state, random)
    entries = _TRIED if standing_to(state, None) else 0
    return [
        *some(random, gowrules.legal_actions(state), _TRIED),
        *(guesser.action() for _ in range(_TRIED)),
        *(guesser.record(cls) for cls in members(state._game.action)),
        *(guesser.entry() for _ in range(entries)),
    ]
