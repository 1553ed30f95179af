"""What a whole gesture is called, what it involves, and when two come to the same."""

from collections.abc import Hashable, Iterator, Sequence
from itertools import groupby

from gowrules.games.card_game import actions
from gowrules.games.card_game.actions import Action
from gowrules.games.card_game.mechanics.sets import mode_of
from gowrules.games.card_game.state import Table
from gowrules.games.card_game.tasks import DiscardPlayed
from gowrules.games.card_game.text.actions import action_text
from gowrules.games.card_game.text.cards import mode_text
from gowrules.games.card_game.text.names import Names
from gowrules.kernel.copying import evolve
from gowrules.kernel.game import Gestures, ids_in
from gowrules.kernel.piles import pile
from gowrules.kernel.words import capitalised, listed


def _likeness(table: Table) -> Hashable:
    """Once a set is finished, only the order of the cards with a text means anything."""

    def place(play: actions.PlayCard) -> tuple[str, int]:
        return ("", 0) if mode_of(table.content, play).effects else (play.card, play.mode)

    agenda = (
        evolve(it, cards=pile(it.cards)) if isinstance(it, DiscardPlayed) else it
        for it in table.agenda
    )
    return evolve(table, agenda=tuple(agenda), draft=tuple(sorted(table.draft, key=place)))


def _involved(pieces: Sequence[Action], tables: Sequence[Table]) -> list[str]:
    """A column has the ID that it has in the picture."""
    found: list[str] = []
    for piece in pieces:
        found += ids_in([piece])
        if isinstance(piece, actions.Move | actions.ChooseColumn):
            found.append(f"column-{piece.column}")
    return found


def _label(pieces: Sequence[Action], tables: Sequence[Table]) -> str:
    return capitalised(", then ".join(_clauses(pieces, Names(tables[0]))))


def _clauses(pieces: Sequence[Action], names: Names) -> Iterator[str]:
    for kind, run in groupby(pieces, type):
        if kind is actions.PlayCard:
            yield f"play {listed(_played(it, names) for it in run if isinstance(it, kind))}"
        elif kind is actions.Discard:
            yield f"discard {listed(names.card(card).name for card in ids_in(run))}"
        else:
            yield from (action_text(it, names) for it in run)


def _played(play: actions.PlayCard, names: Names) -> str:
    card = names.card(play.card)
    return f"{card.name} ({mode_text(card.modes[play.mode])})" if card.modes[1:] else card.name


GESTURES = Gestures[Table, Action](label=_label, involved=_involved, likeness=_likeness)
