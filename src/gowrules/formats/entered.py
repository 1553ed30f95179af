"""Building an action from the values that a person enters for a decision's form."""

import os
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any, cast

from gowrules.formats.folders import MOST_PACK_BYTES, read_at_most, unreadable
from gowrules.formats.layout import TAG
from gowrules.formats.problems import Misread, Problem, expected, summary
from gowrules.formats.reading import TYPED
from gowrules.formats.scalars import keyword, typed_text, yes_or_no
from gowrules.formats.texts import decoded, json_data, json_text, toml_data
from gowrules.kernel.copying import evolve
from gowrules.kernel.errors import FormatError
from gowrules.kernel.escaping import harmless
from gowrules.kernel.forms import FieldKind, FormField
from gowrules.kernel.game import Game
from gowrules.kernel.records import BaseAction
from gowrules.kernel.words import bare


def entered_action(game: Game, tag: str, values: Mapping[str, object]) -> BaseAction:
    """The action that a form names by `tag`, from plain values such as `entered_value` gives.

    A field with a default may be left out. Whether the action is legal is for `why_not` to say.

    Raises:
        FormatError: A value is missing, unknown, of the wrong type or out of bounds.
    """
    data = {name: list(v) if isinstance(v, tuple) else v for name, v in values.items()}
    try:
        action = TYPED.read(data | {TAG: tag}, game.action)
    except Misread as error:
        raise FormatError(summary(error.problems)) from None
    # A name that was picked from a list must stay as the game spells it, composed or not.
    texts = {name: v for name, v in values.items() if type(getattr(action, name, None)) is str}
    return cast(BaseAction, evolve(action, **texts))


def entered_value(field: FormField, line: str) -> object:
    """The plain value of a line typed for one field.

    Several values are separated by commas. For a record, the line is JSON, or the path of a file
    for `data_in_file`; a TOML file holds several records under the field's name.

    Raises:
        FormatError: The line is not such a value.
    """
    line = line.strip()
    try:
        if field.kind is FieldKind.RECORD:
            data = json_data(line) if line.startswith(("{", "[")) else data_in_file(_path(line))
            wrapped = field.many and type(data) is dict and data.keys() == {field.name}
            return data[field.name] if wrapped else data
        if field.many:
            return [_single(field, part.strip()) for part in line.split(",")] if line else []
        return _single(field, line)
    except Misread as error:
        raise FormatError(summary(error.under(field.name))) from None


def _path(line: str) -> Path:
    """A terminal puts quotes round the path of a file that is dropped on it."""
    return Path(os.path.expanduser(line.strip("\"'")))


def _single(field: FormField, word: str) -> object:
    if field.kind is FieldKind.INTEGER:
        if not re.fullmatch(r"[-+]?[0-9]{1,15}", word):
            raise expected("a whole number", word)
        return int(word)
    if field.kind is FieldKind.FLAG:
        if (answer := yes_or_no(word)) is None:
            raise expected("yes or no", word)
        return answer
    if field.kind is FieldKind.CHOICE:
        word = typed_text(word)
        alike = [choice for choice in field.choices if bare(choice) == bare(word)]
        if len(alike) == 1:
            return alike[0]
        return keyword(word, field.choices, "choice", forgiving=True)
    return typed_text(word)


def data_in_file(path: Path) -> Any:
    """The plain data in a file: JSON if its name ends in `.json`, and otherwise TOML.

    Raises:
        FormatError: It cannot be read.
    """
    try:
        raw = read_at_most(path, MOST_PACK_BYTES + 1)
        if len(raw) > MOST_PACK_BYTES:
            raise Misread(Problem(f"It is larger than the limit of {MOST_PACK_BYTES:,} bytes."))
        if path.suffix.lower() == ".json":
            return json_data(json_text(raw))
        return toml_data(decoded(raw))
    except OSError as error:
        cause = unreadable(error)
    except Misread as error:
        cause = summary(error.problems)
    raise FormatError(f"{harmless(str(path))}: {cause}")
