"""Carrying a game over to a pack that has been mended since it began."""

from contextlib import suppress
from typing import Any, cast

import attrs

from gowrules import games
from gowrules.formats.problems import Misread, summary
from gowrules.formats.references import Known
from gowrules.formats.soundness import check_references, resumed
from gowrules.kernel.api import A, E, Playable, S, table_of
from gowrules.kernel.arguments import own_pack
from gowrules.kernel.content import BaseContent, Pack
from gowrules.kernel.errors import Fault, GowrulesError, PackError, SetupError
from gowrules.kernel.history import History, replayed
from gowrules.kernel.table import BaseTable


def with_pack(state: Playable[S, A, E], pack: Pack) -> S:
    """The same position with mended content, and the same set-up, options and edition of the rules.

    In the two God of War games, printed figures such as health follow the pack, and copies that it
    adds or drops join or leave their decks. An effect that has begun to resolve ends as it began.

    Raises:
        PackError: The position does not fit the pack. It names what no longer does.
        SetupError: The pack is for another game.
    """
    table = table_of(state)
    return cast(S, _with_content(table, _content(table, own_pack(pack, table._game.pack_class))))


def _content(table: BaseTable, pack: Pack) -> BaseContent:
    game = table._game
    if game.arguments is None:
        raise SetupError(f"A game of {game.title} cannot take another pack.")
    new_game = games.package_named(game.name).new_game
    try:
        content: BaseContent = new_game(
            manual_chance=True, pack=pack, **game.arguments(table)
        ).content
    except SetupError as error:
        raise PackError([Fault(cause=f"It cannot set up this game. {error}")]) from None
    edition: dict[str, Any] = {"edition": table.content.edition}
    return content if content.edition == table.content.edition else attrs.evolve(content, **edition)


def _with_content(before: BaseTable, content: BaseContent) -> Any:
    game, known = before._game, Known(content.ids)
    table = game.thaw(before)
    table.content = content
    try:
        if game.restock is not None:
            game.restock(table, before)
        check_references(table, game.state_class, known)
        if game.refit is not None:
            game.refit(table, before)
        table.__class__ = game.state_class  # type: ignore[assignment]
        return resumed(game, table, known)
    except Misread as error:
        lines = summary(error.problems).splitlines()
        raise PackError(
            Fault(cause=f"The position does not fit it. {it}") for it in lines
        ) from None


def repacked(history: History[Any, Any], pack: Pack) -> History[Any, Any]:
    """A history that ends in `with_pack` of this one's state, with as much of its past as can be.

    That is all of it, if it leads to the same position with this pack. Otherwise it is the entries
    since the last that would have gone otherwise.
    """
    states = [history.start, *(step.state for step in history.transitions)]
    last, entries = with_pack(history.state, pack), history.entries

    def replay(at: int, to: int, end: object) -> History[Any, Any] | None:
        with suppress(GowrulesError):
            again = replayed(_with_content(states[at], last.content), entries[at:to])
            return again if again.state == end else None
        return None

    whole = replay(0, len(entries), last)
    first, start = (0, whole.start) if whole else (len(entries), last)
    while first and (step := replay(first - 1, first, start)):
        first, start = first - 1, step.start
    return replayed(start, entries[first:], history.undone_entries if whole else ())
