"""The words that go with a view or a preview, for a client that cannot call `describe`."""

from typing import Any, Self

from attrs import frozen

from gowrules.kernel.api import describe
from gowrules.kernel.errors import SetupError
from gowrules.kernel.foresight import Preview
from gowrules.kernel.game import GameView


@frozen(kw_only=True)
class Labels:
    """What `describe` says of each action and event in a view or a preview, in their order.

    Attributes:
        actions: A line for each of the view's `decision.actions`.
        events: A line for each of a preview's `events`.
    """

    actions: tuple[str, ...]
    events: tuple[str, ...]

    @classmethod
    def of(cls, seen: GameView | Preview[Any, Any]) -> Self:
        """The labels of a view or a preview.

        Raises:
            SetupError: It is neither.
        """
        view, events = (seen.view, seen.events) if isinstance(seen, Preview) else (seen, ())
        if not isinstance(view, GameView):
            raise SetupError(f"Expected a game's view or a preview, not {type(view).__name__}.")
        actions = view.decision.actions if view.decision else ()
        return cls(
            actions=tuple(describe(action, view) for action in actions),
            events=tuple(describe(event, view) for event in events),
        )
