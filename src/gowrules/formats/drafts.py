"""A pack as plain data: its files joined, and laid over the pack that it extends."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from itertools import islice
from typing import Any

from attrs import define, evolve, field

from gowrules.formats.layout import REMOVE, TAG, is_removal
from gowrules.formats.problems import MISSING, Place, Problem, explained, shown, spelt
from gowrules.formats.sources import Source, composed
from gowrules.kernel.errors import Fault


@define
class Draft:
    """A pack's data, with the file that each part came from and the faults found so far.

    Attributes:
        sections: The top-level keys that hold entries by ID.
        sources: The files, by name.
        files: The file of each top-level key and each entry. Under `()` is the first file.
        extended: The data of the pack that this one was laid over.
    """

    sections: Collection[str]
    data: dict[str, Any] = field(factory=dict)
    sources: dict[str, Source] = field(factory=dict)
    files: dict[Place, str] = field(factory=dict)
    faults: list[Fault] = field(factory=list)
    extended: Mapping[str, Any] = field(factory=dict)

    def add(self, file: str, source: Source, but_for: Collection[str]) -> None:
        """Take in one more file of the same pack, but for some of its keys."""
        self.sources[file] = source
        self.files.setdefault((), file)
        for key, value in source.data.items():
            if key in but_for:
                self.files[key,] = file
            elif key in self.sections and (entries := _entries(value)) is not None:
                self.files.setdefault((key,), file)
                if type(section := self.data.setdefault(key, {})) is dict:
                    for index, (name, entry) in enumerate(entries):
                        written = (key, index if type(value) is list else name)
                        self._define(section, (key, composed(name)), entry, file, written)
            elif type(value) is not str or self.data.get(key) != value:
                self._define(self.data, (key,), value, file, (key,))

    def _define(
        self, table: dict[Any, Any], place: Place, value: Any, file: str, written: Place
    ) -> None:
        if place[-1] in table:
            cause = f"It is already defined in {self.files[place] or 'this pack'}."
            line = self.sources[file].line_of(written)
            self.faults.append(Fault(file=file, line=line, entry=spelt(place), cause=cause))
        else:
            table[place[-1]], self.files[place] = value, file

    def extend(self, base: "Draft") -> None:
        """Lay this pack over another, which is left as it was."""
        data = dict(base.data)
        problems: list[Problem] = []
        for key, value in self.data.items():
            if key in self.sections and type(value) is dict:
                data[key] = _entries_over(base.data.get(key, {}), value, key, problems)
            else:
                data[key] = _over(base.data.get(key), value)
        self.data, self.extended = data, base.data
        self.files = {at: f"built-in {file}" for at, file in base.files.items()} | self.files
        self.sources = {f"built-in {file}": it for file, it in base.sources.items()} | self.sources
        self.report(problems)

    def hinted(self, problems: Collection[Problem]) -> Iterator[Problem]:
        """The problems. An entry that lacks a field may be a change under a misspelt ID."""
        lacking = {p.place[:2] for p in problems if p.cause == MISSING and len(p.place) == 3}
        meant = {
            key: [name for name in self.data[key] if name in ours or (key, name) not in lacking]
            for key, ours in self.extended.items()
            if key in self.sections and ours and type(self.data[key]) is dict
        }
        for problem in problems:
            entry = problem.place[:2]
            if problem.cause == MISSING and len(problem.place) == 3 and entry in lacking:
                lacking.remove(entry)
                key, name = map(str, entry)
                if key in meant and name not in self.extended[key]:
                    cause = f"{MISSING} The entry is new: the built-in pack has none with this ID."
                    problem = Problem(cause, problem.place, name, meant[key])
            yield problem

    def hinted_gaps(self, gaps: Iterable[Problem]) -> Iterator[Problem]:
        """The gaps. A pack that lacks a whole section may have been meant to extend ours."""
        due = not self.extended
        for gap in gaps:
            if due and gap.cause == MISSING and gap.place[0] in self.sections:
                due = False
                hint = 'To start from the built-in pack, put `extends = "builtin"` at the top.'
                gap = Problem(f"{MISSING} {hint}", gap.place)
            yield gap

    def report(self, problems: Iterable[Problem]) -> None:
        """Record problems, placed from the top of the pack, as faults."""
        for place, cause in explained(problems):
            split = 2 if place and place[0] in self.sections else 1
            fault = Fault(entry=spelt(place[:split]), field=spelt(place[split:]), cause=cause)
            self.faults.append(self.placed(fault, place))

    def placed(self, fault: Fault, place: Place) -> Fault:
        """The fault in the file that defines a place, or else that holds the pack's own keys."""
        near = (place[:2], place[:1], ("extends",), ("name",))
        file = next((self.files[at] for at in near if at in self.files), self.files[()])
        return evolve(fault, file=file, line=self.sources[file].line_of(self._keyed(place)))

    def _keyed(self, place: Place) -> Place:
        """The place, with IDs for positions among entries that were written under their IDs."""
        data: Any = self.data
        for depth, step in enumerate(place):
            if type(data) is dict and type(step) is int:
                step = next(islice(data, step, None), step)
                place = (*place[:depth], step, *place[depth + 1 :])
            try:
                data = data[step]
            except (LookupError, TypeError):
                break
        return place


def _entries(value: Any) -> Iterable[tuple[str, Any]] | None:
    """Entries with their IDs, from keyed tables or from a list of tables that each have an ID."""
    if type(value) is dict:
        return value.items()
    if type(value) is list and all(type(v) is dict and type(v.get("id")) is str for v in value):
        return [(entry["id"], entry) for entry in value]
    return None


def _entries_over(
    base: dict[str, Any], changes: dict[str, Any], section: str, problems: list[Problem]
) -> dict[str, Any]:
    entries = dict(base)
    for name, change in changes.items():
        place = (section, name, REMOVE)
        if type(change) is not dict or REMOVE not in change:
            entries[name] = _over(base.get(name), change)
        elif change[REMOVE] is not True:
            cause = f"Expected true, not {shown(change[REMOVE])}. To keep the entry, leave it out."
            problems.append(Problem(cause, place))
        elif change.keys() - {REMOVE, "id"}:
            problems.append(Problem("An entry that is removed takes no other field.", place))
        elif name not in base:
            problems.append(Problem(f"There is no {shown(name)} to remove.", place, name, base))
        else:
            del entries[name]
    return entries


def _over(base: Any, change: Any) -> Any:
    """Tables are merged key by key. A list, or a table that names its type, replaces the old."""
    replaces = type(change) is not dict or TAG in change or is_removal(change)
    if replaces or (old := _entries(base)) is None:
        return change
    merged = dict(old)
    for key, value in change.items():
        if key in merged and is_removal(value):
            del merged[key]
        else:
            merged[key] = _over(merged.get(key), value)
    return merged
