"""A CSV file of one kind of entry, as a spreadsheet saves it: its data, and the cell of a place."""

import csv
import io
from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import islice
from typing import Any

from attrs import evolve

from gowrules.formats.cells import cell_value
from gowrules.formats.entries import fields_of
from gowrules.formats.layout import REMOVE
from gowrules.formats.problems import Misread, Place, Problem, shown, spelt, summary, unknown
from gowrules.formats.scalars import folded
from gowrules.formats.sources import composed
from gowrules.formats.texts import toml_text
from gowrules.kernel.errors import Fault
from gowrules.kernel.shapes import Shape

ID, COMMENT = "id", "#"

_SEPARATORS = ",;\t|"
_LAST_HEADING_ROW = 50
_MOST_COLUMNS = 16_384  # As in Excel, which may save every one.


class Sheet:
    """A row of headings, perhaps under a title, and then one entry a row.

    Attributes:
        data: The entries, as a TOML file would list them.
        faults: The headings, rows and cells that mean nothing. Their file is left empty.
        misread: The places of those cells, where `data` holds their text.

    Raises:
        Misread: The text is not CSV, or has no headings.
    """

    def __init__(self, text: str, kind: str, entry: Shape) -> None:
        self._kind, self._shapes = kind, fields_of(entry) | {REMOVE: bool}
        self.data: dict[str, Any] = {kind: []}
        self.faults: list[Fault] = []
        self.misread: set[Place] = set()
        self._rows: dict[str | int, int] = {}
        self._columns: dict[str, int] = {}
        text = toml_text(text)
        separator, self._top = _headings_in(text, self._shapes)
        rows = islice(_rows(text, separator, strict=True), self._top - 1, None)
        _, headings = next(rows)
        self._take_headings(headings)
        names = _names(headings)
        for row, cells in rows:
            if any(cells) and _names(cells) != names and not self._is_comment(cells):
                self._take_row(row, cells, headings)

    def _take_headings(self, headings: list[str]) -> None:
        if len(headings) > _MOST_COLUMNS:
            cause = f"It has more than the limit of {_MOST_COLUMNS:,} columns."
            raise Misread(Problem(cause, line=self._top))
        for column, heading in enumerate(headings):
            name = folded(heading)
            if name in self._columns:
                self._fail(self._top, column, f"There is already a column {shown(heading)}.")
            elif name in self._shapes:
                self._columns[name] = column
            elif name and not name.startswith(COMMENT):
                cause = summary([unknown("column", heading, self._shapes)])
                self._fail(self._top, column, f"{cause} For notes, start it with {COMMENT}.")

    def _is_comment(self, cells: list[str]) -> bool:
        """The sign goes before a row's ID or, if it has none, in its first cell."""
        at = self._columns[ID]
        return ((at < len(cells) and cells[at]) or cells[0]).startswith(COMMENT)

    def _take_row(self, row: int, cells: list[str], headings: list[str]) -> None:
        filled = {column: text for column, text in enumerate(cells) if text}
        if loose := [it for it in filled if it >= len(headings) or not headings[it]]:
            self._fail(row, loose[0], f"{shown(cells[loose[0]])} stands under no heading.")
            return
        texts = {name: filled[column] for name, column in self._columns.items() if column in filled}
        if ID not in texts:
            if texts:
                self._fail(row, self._columns[ID], "This row has no ID.")
            return
        name, entry = composed(texts[ID]), dict[str, Any](texts)
        for key in (key for key in texts if key != ID):
            try:
                entry[key] = cell_value(texts[key], self._shapes[key])
            except Misread as error:
                self.misread.add(place := (self._kind, name, key))
                self._fail(row, self._columns[key], summary(error.problems), place)
        if entry.get(REMOVE) is False:
            del entry[REMOVE]
        self._rows[len(self.data[self._kind])] = row
        self._rows.setdefault(name, row)
        self.data[self._kind].append(entry)

    def _fail(self, row: int, column: int, cause: str, place: Place = ()) -> None:
        entry, field, cause = spelt(place[:2]), spelt(place[2:]), cause + _cell(row, column)
        self.faults.append(Fault(line=row, entry=entry, field=field, cause=cause))

    def located(self, fault: Fault, place: Place) -> Fault:
        """The fault, with the row of a place's entry and the column of its field."""
        if len(place) < 2:
            return evolve(fault, line=self._top)
        row = self._rows.get(place[1], self._top)
        column = self._columns.get(str(place[2]) if len(place) > 2 else ID)
        return evolve(fault, line=row, cause=fault.cause + _cell(row, column))


def _names(cells: list[str]) -> list[str]:
    """What a row would mean as headings."""
    return [folded(cell) for cell in cells if cell]


def _cell(row: int, column: int | None) -> str:
    return f" (row {row})" if column is None else f" (row {row}, column {_letters(column)})"


def _letters(column: int) -> str:
    """A spreadsheet's name for a column, counted from 0: A to Z, then AA."""
    return (_letters(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


def _rows(text: str, separator: str, *, strict: bool) -> Iterator[tuple[int, list[str]]]:
    """Each row with its number, which is not its line's once a cell has held a line break."""
    reader = csv.reader(
        io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=strict
    )
    row = 0
    try:
        for row, cells in enumerate(reader, 1):
            yield row, [cell.strip() for cell in cells]
    except csv.Error as error:
        cause = (
            f"Row {row + 1} is not valid CSV: {error}. A cell that opens with a quote must close "
            "with one, and have those inside it doubled."
        )
        raise Misread(Problem(cause, line=row + 1)) from None


def _headings_in(text: str, fields: Mapping[str, Shape]) -> tuple[str, int]:
    """Of the rows with an ID column, by any separator, the first that names the most fields."""
    found: dict[tuple[str, int], int] = {}
    for separator in _SEPARATORS:
        with suppress(Misread):
            for row, cells in islice(_rows(text, separator, strict=False), _LAST_HEADING_ROW):
                if ID in (names := _names(cells)):
                    found[separator, row] = len(fields.keys() & names)
    if not found:
        cause = f"No row of headings has a column {ID!r}. The columns are: {', '.join(fields)}."
        raise Misread(Problem(cause, line=1))
    return max(found, key=found.__getitem__)
