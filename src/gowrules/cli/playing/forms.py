"""Asking for a form's values, one field at a time."""

from collections.abc import Callable, Sequence
from typing import Any

from rich.columns import Columns
from rich.padding import Padding
from rich.text import Text

from gowrules import BaseAction, FieldKind, Form, FormatError, FormField
from gowrules.cli.terminal import Terminal, text
from gowrules.formats.entered import entered_action, entered_value
from gowrules.kernel.api import game_of
from gowrules.kernel.forms import outside_field
from gowrules.kernel.words import bare

BACK = "/back"

_WHAT = {
    FieldKind.INTEGER: "a number",
    FieldKind.TEXT: "",
    FieldKind.FLAG: "yes or no",
    FieldKind.CHOICE: "",
    FieldKind.RECORD: "the path of a TOML or JSON file",
}


class Abandoned(Exception):
    """The person left a form without finishing it."""


def fill_in(terminal: Terminal, form: Form, state: Any) -> BaseAction:
    """The action that a person enters. Whether the rules allow it is not yet known.

    Raises:
        Abandoned: They typed `BACK`.
        FormatError: A record that they gave is not of the right shape.
    """
    terminal.say(f"{form.label.rstrip('.')} ({BACK} leaves the form)", "bold")
    values = {field.name: ask_field(terminal, field) for field in form.fields}
    entered = {name: value for name, value in values.items() if value is not None}
    return entered_action(game_of(state), form.action, entered)


def ask_field(
    terminal: Terminal,
    field: FormField,
    *,
    label: Callable[[str], str] = str,
    reword: Callable[[str], str] = str,
) -> object:
    """One field's value, or `None` if it is left out. A typo asks again.

    `label` gives the words for a choice. `reword` gives what a line stands for, or refuses it
    with a `FormatError`.

    Raises:
        Abandoned: They typed `BACK`.
    """
    name = field.name.replace("_", " ").capitalize()
    if len(field.choices) == 1 and not (field.many or field.optional):
        terminal.say(f"{name}: {field.choices[0]}")
        return field.choices[0]
    if field.choices:
        terminal.show(Padding(Columns(_choices(field, label), padding=(0, 3)), (0, 2)))
    while True:
        line = terminal.ask(f"{name}{_guidance(field)}:")
        if line.lower() == BACK:
            raise Abandoned
        if not line and field.optional:
            return None
        try:
            return _value(field, reword(line))
        except FormatError as error:
            terminal.warn(str(error))


def _value(field: FormField, line: str) -> object:
    if not line and not field.many:
        raise FormatError(f"This needs a value. Type {BACK} to leave the form.")
    if _is_numbered(field):
        by_number = {str(number): one for number, one in enumerate(field.choices, start=1)}
        if not field.many and line in by_number:
            return by_number[line]
        numbers = line.replace(",", " ").split()
        if field.many and all(number in by_number for number in numbers):
            return _within_bounds(field, [by_number[number] for number in numbers])
    return _within_bounds(field, entered_value(field, line))


def _within_bounds(field: FormField, value: object) -> object:
    for fault in outside_field(field, value):
        raise FormatError(f"{fault[0].upper()}{fault[1:].replace('_', ' ')}.")
    return value


def _is_numbered(field: FormField) -> bool:
    """Choices can be picked by number, unless one of them is a number itself."""
    return bool(field.choices) and not any(choice.isdigit() for choice in field.choices)


def _choices(field: FormField, label: Callable[[str], str]) -> list[Text]:
    numbered = _is_numbered(field)
    return [
        Text.assemble((f"{number} " if numbered else "", "bold cyan"), text(label(choice)))
        for number, choice in enumerate(field.choices, start=1)
    ]


def _guidance(field: FormField) -> str:
    hints = [_WHAT[field.kind]]
    if field.many and field.kind is not FieldKind.RECORD:
        hints = ["several, with commas between"]
    elif field.kind is FieldKind.INTEGER and field.low is not None:
        hints = [f"{field.low} to {field.high}"]
    hints += ["Enter skips it"] * field.optional
    return f" ({'; '.join(filter(None, hints))})" if any(hints) else ""


def pick_one(terminal: Terminal, what: str, choices: Sequence[str], given: str = "") -> str:
    """One of some words. `given` is tried first, and may be the start of just one of them.

    Raises:
        Abandoned: They typed `BACK`.
        FormatError: `given` is none of them.
    """
    field = FormField(name=what, kind=FieldKind.CHOICE, choices=tuple(choices))
    if not given:
        return str(ask_field(terminal, field))
    # Accents count only where they tell two choices apart.
    for fold in (str.casefold, bare):
        begun = [choice for choice in choices if fold(choice).startswith(fold(given))]
        if len(begun) == 1:
            return begun[0]
    return str(_value(field, given))
