"""What a save must satisfy beyond its types before play goes on from it."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from itertools import islice
from typing import Any

from gowrules.formats.problems import MOST_PROBLEMS, Misread, Problem, place_of, under
from gowrules.formats.references import Known, dangling, may_refer
from gowrules.kernel.agenda import settle
from gowrules.kernel.api import violations
from gowrules.kernel.content import BaseContent
from gowrules.kernel.escaping import harmless
from gowrules.kernel.game import Game
from gowrules.kernel.questions import is_settled
from gowrules.kernel.shapes import field_shapes


@contextmanager
def failing_as(cause: str) -> Iterator[None]:
    """Rules assume a position that play can reach. On any other, they may raise anything."""
    try:
        yield
    except Misread:
        raise
    except Exception as error:
        detail = harmless(f"{type(error).__name__}: {error}"[:200])
        raise Misread(Problem(f"{cause} ({detail}).")) from error


def check_content(content: BaseContent) -> Known:
    """Refuse content with a dangling reference or a fault of its game's. Gives its IDs."""
    known = Known(content.ids)
    with failing_as("The rules cannot use this content"):
        problems = dangling(content, type(content), known) or [
            Problem(harmless(str(fault))) for fault in islice(content.faults(), MOST_PROBLEMS)
        ]
    if problems:
        raise Misread(*problems)
    return known


@cache
def _referring_fields(cls: type) -> list[tuple[str, Any]]:
    fields = field_shapes(cls).items()
    return [(name, shape) for name, shape in fields if name != "content" and may_refer(shape)]


def check_references(table: Any, cls: type, known: Known) -> None:
    """Refuse a position, of this state class, that names something which its content lacks."""
    problems: list[Problem] = []
    for name, shape in _referring_fields(cls):
        if found := dangling(getattr(table, name), shape, known):
            problems += under(name, found)
    if problems:
        raise Misread(*problems)


def resumed(game: Game, state: Any, known: Known) -> Any:
    """The state as the kernel hands it out, if it is one that play can go on from."""
    with failing_as("The rules cannot go on from this position"):
        check_references(state, state.__class__, known)
        problems = [
            Problem(f"It breaks the invariant {broken.rule}: {broken.message}")
            for broken in violations(state)
        ]
        if problems:
            raise Misread(*problems)
        for field, need, is_met in game.needs(state):
            if not is_met:
                raise Misread(Problem(harmless(f"It must {need}."), place_of(field)))
        if not is_settled(state) or (settled := settle(game, game.thaw(state))) != state:
            cause = "A saved game waits on a decision, or is over. This one does neither."
            raise Misread(Problem(cause, ("agenda",)))
        for player in settled.players or (None,):
            game.view(game.read(settled), player)
    return settled
