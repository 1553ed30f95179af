"""House rules: where the piece that a die was spent on goes."""

from gowrules.games.gog import tasks
from gowrules.games.gog.actions import GoTo
from gowrules.games.gog.mechanics.board import move, remove
from gowrules.games.gog.mechanics.house.moves import Move, Use, move_of
from gowrules.games.gog.mechanics.house.reach import (
    destinations,
    lengthened_by,
    occupants,
    steps_of,
    why_not_there,
)
from gowrules.games.gog.mechanics.questions import PhaseChoice
from gowrules.games.gog.state import Table
from gowrules.games.gog.text.names import named
from gowrules.kernel.errors import Refusal
from gowrules.kernel.records import BaseAction
from gowrules.kernel.refusals import refuse
from gowrules.kernel.saying import Phrase, Said, amount, say


class DestinationChoice(PhaseChoice[tasks.Moving, GoTo]):
    """GOG-H-7: a move names its destination, and not the path."""

    task, kind, rule = tasks.Moving, "destination", "GOG-H-7"

    def prompt(self, table: Table, task: tasks.Moving) -> Said:
        piece = table.piece_at(task.origin)
        assert piece is not None
        return say(
            "Where does {piece} go from {slot}? It may take up to {steps}.",
            piece=Phrase(piece.kind.value, named(piece)),
            player=piece.owner or "",
            level=piece.level,
            slot=piece.slot,
            steps=amount(steps_of(table, piece, task.die), "step"),
            die=task.die,
        )

    def options(self, table: Table, task: tasks.Moving) -> tuple[GoTo, ...]:
        piece = table.piece_at(task.origin)
        if piece is None:
            return ()
        stops = destinations(table, piece, task.die, occupants(table))
        return tuple([GoTo(slot=slot) for slot in stops])

    def answer(self, table: Table, task: tasks.Moving, action: GoTo) -> None:
        """GOG-H-7, GOG-H-9: a soldier moves, or attacks. GOG-H-17: the Angel removes its victim."""
        piece, there = table.piece_at(task.origin), table.piece_at(action.slot)
        if piece is None:
            return
        cause = "" if table.log is None else lengthened_by(table, piece, task.die, action.slot)
        if piece.owner is None:
            if there is not None:
                remove(table, there, "GOG-H-17")
                table.queue(tasks.Eliminating())
            move(table, piece, action.slot, "GOG-H-16")
        elif there is None:
            move(table, piece, action.slot, "GOG-H-7", cause)
            table.queue(tasks.Searching(action.slot))
        else:
            table.queue(tasks.Attacking(task.origin, action.slot, cause))

    def draft(self, table: Table, task: tasks.Moving) -> tuple[Move, ...]:
        """The action that began this move."""
        piece = table.piece_at(task.origin)
        return () if piece is None else (move_of(piece, task.die),)

    def explain_in_phase(
        self, table: Table, task: tasks.Moving, action: BaseAction
    ) -> Refusal | None:
        piece = table.piece_at(task.origin)
        if isinstance(action, GoTo) and piece is not None:
            return why_not_there(table, piece, task.die, action.slot)
        if isinstance(action, Use):
            return refuse("move_unfinished", "GOG-H-7", "First say where the chosen piece goes.")
        return None


HANDLERS = (DestinationChoice(),)
