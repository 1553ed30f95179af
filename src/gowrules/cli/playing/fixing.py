"""The command `fix`. It reads a game's changes off their records, and so knows none by name."""

from collections.abc import Sequence
from typing import Any

import attrs
from rich.table import Table

from gowrules import Adjustment, BaseChange, FieldKind, FormatError, FormField
from gowrules.cli.playing.forms import ask_field
from gowrules.cli.playing.menu import closeness, words_of
from gowrules.cli.playing.prompt import Prompt
from gowrules.cli.playing.things import name_for, words_for
from gowrules.cli.terminal import Failure, Terminal, text
from gowrules.formats.entered import entered_value
from gowrules.kernel.api import table_of, view
from gowrules.kernel.arguments import did_you_mean
from gowrules.kernel.records import tag_of
from gowrules.kernel.refereeing import Referee
from gowrules.kernel.words import listed

_NONE = "none"
_SWITCHES = {"on": "yes", "off": "no"}
_MOST_LISTED = 12


def fix(prompt: Prompt, rest: str) -> None:
    """Make the changes that a line names, or with none, say which there are."""
    sitting = prompt.sitting
    if rest:
        sitting.adjust(adjustment_in(sitting.terminal, rest, sitting.state))
    else:
        show_changes(sitting.terminal, sitting.state)


def _referee(state: Any) -> Referee[Any]:
    game = table_of(state)._game
    if game.referee is None:
        raise Failure(f"A position of {game.title} cannot be fixed by hand. Type `amend`.")
    return game.referee


def _changes(state: Any) -> dict[str, Any]:
    """A game's changes, each by its name without the verb: `wounds`, `figure`, `in_play`."""
    return {tag_of(cls).partition("_")[2]: cls for cls in _referee(state).makers}


def _fields(cls: Any, state: Any) -> list[FormField]:
    """As they are typed: one with a default may be left out, and `None` is a word."""
    return [
        attrs.evolve(
            it,
            optional=attrs.fields_dict(cls)[it.name].default is not attrs.NOTHING,
            choices=(*it.choices, *[_NONE] * it.optional),
        )
        for it in _referee(state).form(state, cls).fields
    ]


def show_changes(terminal: Terminal, state: Any) -> None:
    """Print what can be fixed, and how."""
    rows = Table.grid(padding=(0, 2))
    rows.add_column(style="cyan", no_wrap=True)
    for name, cls in _changes(state).items():
        takes = (f"[{it.name}]" if it.optional else it.name for it in _fields(cls, state))
        purpose = _referee(state).form(state, cls).label
        rows.add_row(text(f"fix {name} {' '.join(takes).upper()}"), text(purpose))
    terminal.show(rows)
    terminal.say("Whatever you leave out is asked. Put `;` between fixes that go together.", "dim")


def adjustment_in(terminal: Terminal, line: str, state: Any) -> Adjustment:
    """The changes that a line names, with `;` between them. Values that it lacks are asked for.

    Raises:
        Abandoned: A person left a question unanswered.
        Failure: A word fits nothing.
    """
    parts = [words for part in line.split(";") if (words := part.split())]
    if not parts:
        raise Failure("Name a change. `fix` alone lists them.")
    return Adjustment(tuple(_change(terminal, words, state, len(parts) > 1) for words in parts))


def _change(
    terminal: Terminal, words: list[str], state: Any, is_one_of_several: bool
) -> BaseChange:
    cls, words = _named(words, state)
    fields = _fields(cls, state)
    if extra := words[len(fields) :]:
        takes = listed(it.name for it in fields)
        raise Failure(
            f"{extra[0]!r} is one word too many: this takes {takes}. Write a name as one_word."
        )
    values: dict[str, object] = {}
    for at, field in enumerate(fields):
        if at < len(words):
            value = _value(field, words[at], state, is_one_of_several)
        elif field.optional and len(words) > 0:
            continue
        elif field.kind is FieldKind.CHOICE and not field.choices:
            raise Failure(f"There is no {field.name} to fix now.")
        elif (value := _asked(terminal, field, state)) is None:
            continue
        values[field.name] = None if value == _NONE else value
    change: BaseChange = cls(**values)
    return change


def _named(words: list[str], state: Any) -> tuple[Any, list[str]]:
    """The change that some words open with, and the words that are left for its fields.

    Its name may be left out where its first value tells it from the rest: `menace 5`.
    """
    changes, first = _changes(state), words[0].lower()
    named = [name for name in changes if first in (name, *name.split("_"))]
    if len(named) == 1:
        return changes[named[0]], words[1:]
    openings = {name: _fields(cls, state)[0].choices for name, cls in changes.items()}
    fitting = [name for name, choices in openings.items() if first in choices]
    if len(fitting) == 1:
        return changes[fitting[0]], words
    if fitting:
        raise Failure(f"Say first what to fix: {listed(fitting, 'or')}. `fix` alone lists it all.")
    near = did_you_mean(first, [*changes, *(it for choices in openings.values() for it in choices)])
    raise Failure(f"There is no {first!r} to fix.{near} `fix` alone lists what there is.")


def _asked(terminal: Terminal, field: FormField, state: Any) -> object:
    def reword(line: str) -> str:
        if field.kind is not FieldKind.CHOICE:
            return _unsigned(line)
        found = [] if line.isdecimal() else _meant(line, field.choices, state)
        return found[0] if len(found) == 1 else line

    return ask_field(terminal, field, label=lambda it: _label(it, state), reword=reword)


def _unsigned(word: str) -> str:
    """A minus is left to the game, since a modifier may be below 0 and nothing else may."""
    if word.startswith("+"):
        raise FormatError(f"A fix sets a number, and does not add {word!r}. Type the new total.")
    return word


def _label(id: str, state: Any) -> str:
    """An ID, and its name where that says more."""
    name = name_for(id, view(state, None))
    return id if {*words_of(name)} <= {*words_of(id)} else f"{id} ({name})"


def _value(field: FormField, word: str, state: Any, may_be_new: bool) -> object:
    """A word's value. With `may_be_new`, an unknown ID is passed on: another change may make it."""
    if field.kind is not FieldKind.CHOICE:
        try:
            return entered_value(field, _SWITCHES.get(word.lower(), _unsigned(word)))
        except FormatError as error:
            raise Failure(str(error)) from None
    found = _meant(word, field.choices, state)
    if len(found) == 1:
        return found[0]
    if may_be_new and not found:
        return word
    valid = found or field.choices
    labels = (_label(it, state) for it in valid)
    shown = listed(labels, "or", "there is none now") if len(valid) <= _MOST_LISTED else ""
    hint = (
        f" Valid: {shown}." if shown else f"{did_you_mean(word, valid)} Leave it out to see a list."
    )
    raise Failure(f"{word!r} names {'more than one' if found else 'no'} {field.name}.{hint}")


def _meant(word: str, choices: Sequence[str], state: Any) -> list[str]:
    """The IDs that a word fits best: as the ID, as the name, or else by the words of both."""
    if exact := [it for it in choices if it == word] or [
        it for it in choices if it == word.lower()
    ]:
        return exact
    seen, typed = view(state, None), words_of(word)
    if named := [it for it in choices if typed and typed == words_of(name_for(it, seen))]:
        return named
    scores = {
        it: max(closeness(typed, it), closeness(typed, " ".join(words_for(it, seen))))
        for it in choices
    }
    return [it for it, score in scores.items() if score == max(scores.values()) > 0]
