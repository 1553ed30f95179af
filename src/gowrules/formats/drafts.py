"""A pack as plain data: its files joined, and laid over the pack that it extends."""

from collections.abc import Collection, Iterable, Mapping
from itertools import islice
from typing import Any

from attrs import define, evolve, field

from gowrules.formats.entries import EXTENDS, HEADING
from gowrules.formats.layout import is_removal
from gowrules.formats.merging import entries_in, entries_over, holds, left_open, over, scenario_of
from gowrules.formats.problems import Place, Problem, explained, place_of, spelt
from gowrules.formats.sources import File, composed
from gowrules.kernel.errors import Fault


@define
class Draft:
    """A pack's data, with the file that each part came from and the faults found so far.

    Attributes:
        sections: The top-level keys that hold entries by ID.
        builtin: Whether this is the game's own pack, beneath another.
        own: The data in this pack's files.
        data: That data, laid over the extended pack's.
        sources: This pack's files, by name.
        files: The file of each top-level key and each entry. Under `()` is the first file.
        replaced: The sections that start afresh, each with the file that says so.
        misread: The places that already have a fault, and hold only the text that was typed.
        base: The pack that this one was laid over.
        inherited: That pack's data, without what `replaces` or a removed Scenario takes away.
    """

    sections: Collection[str]
    builtin: bool = False
    own: dict[str, Any] = field(factory=dict)
    data: dict[str, Any] = field(factory=dict)
    sources: dict[str, File] = field(factory=dict)
    files: dict[Place, str] = field(factory=dict)
    replaced: dict[str, str] = field(factory=dict)
    misread: set[Place] = field(factory=set)
    faults: list[Fault] = field(factory=list)
    base: "Draft | None" = None
    inherited: Mapping[str, Any] = field(factory=dict)

    @property
    def title(self) -> str:
        """What a message about a pack that extends this one calls it."""
        return "the built-in pack" if self.builtin else "the extended pack"

    def add(self, file: str, source: File) -> None:
        """Take in one more file of the same pack."""
        self.sources[file], self.data = source, self.own
        self.files.setdefault((), file)
        for key, value in source.data.items():
            if key in HEADING:
                self.files[key,] = file
            elif key in self.sections and (entries := entries_in(value)) is not None:
                self.files.setdefault((key,), file)
                if type(section := self.own.setdefault(key, {})) is dict:
                    for index, (name, entry) in enumerate(entries):
                        written = (key, index if type(value) is list else name)
                        self._define(section, (key, composed(name)), entry, file, written)
            elif type(value) is not str or self.own.get(key) != value:
                self._define(self.own, (key,), value, file, (key,))

    def _define(
        self, table: dict[Any, Any], place: Place, value: Any, file: str, written: Place
    ) -> None:
        if place[-1] in table:
            cause = f"It is already defined in {self.files[place] or 'this pack'}."
            self.faults.append(self.located(Fault(entry=spelt(place), cause=cause), file, written))
        else:
            table[place[-1]], self.files[place] = value, file

    def replace(self, section: str, file: str) -> None:
        """Note that a file drops every entry that a section would inherit."""
        self.replaced[section] = file
        self.own.setdefault(section, {})
        self.files.setdefault((section,), file)

    def extend(self, base: "Draft") -> None:
        """Lay this pack over another, which is left as it was."""
        self.base, self.inherited = base, {k: self._kept(k, v) for k, v in base.data.items()}
        self.inherited |= {key: {} for key in self.replaced if key not in self.inherited}
        self.data = dict(self.inherited)
        self.faults[:0] = base.faults
        self.misread |= base.misread
        problems: list[Problem] = []
        for key, value in self.own.items():
            old = self.inherited.get(key, {})
            if key in self.sections and type(value) is dict:
                self.data[key] = entries_over(old, value, key, problems)
            else:
                self.data[key] = over(old, value)
        self.report(problems)

    def _kept(self, key: str, entries: Any) -> Any:
        """What is inherited under a key. A Scenario's own entries stay or go with the Scenario."""
        if not {key, "scenarios"} <= set(self.sections) or type(entries) is not dict:
            return {} if key in self.replaced else entries
        own, scenarios = (dict(entries_in(self.own.get(it)) or ()) for it in (key, "scenarios"))

        def is_kept(name: str, scenario: str | None) -> bool:
            if scenario is None or name in own:
                return key not in self.replaced or (scenario is not None and is_removal(own[name]))
            return "scenarios" not in self.replaced and not is_removal(scenarios.get(scenario))

        return {name: it for name, it in entries.items() if is_kept(name, scenario_of(it))}

    def chain(self) -> list["Draft"]:
        """This pack, the one that it extends, and so on."""
        return [self, *(self.base.chain() if self.base else ())]

    def report(self, problems: Iterable[Problem]) -> None:
        """Record problems, placed from the top of the pack, as faults. A cell gets only one."""
        for place, cause in explained(it for it in problems if it.place not in self.misread):
            self.faults.append(self.placed(self.fault_at(place, cause), place))

    def fault_at(self, place: Place, cause: str) -> Fault:
        """A fault with the entry and the field of a place, and as yet no file."""
        split = 2 if place and place[0] in self.sections else 1
        return Fault(entry=spelt(place[:split]), field=spelt(place[split:]), cause=cause)

    def blamed(self, fault: Fault) -> Fault:
        """A fault that a game found, in its file. Of two things with one ID, the newer is wrong."""
        place, other = place_of(f"{fault.entry}.{fault.field}"), place_of(fault.clashes_with)
        if other and self._age(other) < self._age(place):
            home = self.chain()[self._age(place)].title
            cause = f"Its ID is already used by {spelt(place)}, in {home}."
            fault, place = evolve(self.fault_at(other, cause), clashes_with=spelt(place)), other
        return self.placed(fault, place)

    def _age(self, place: Place) -> int:
        """How far down the chain a place was introduced."""
        return 1 + self.base._age(place) if self.base and holds(self.inherited, place) else 0

    def placed(self, fault: Fault, place: Place) -> Fault:
        """The fault in the file that gives a place, or else that holds the pack's own keys.

        The built-in pack cannot be edited, so it is named only for an entry that nobody changed.
        """
        place = self._keyed(place)
        author = self._author(place)
        drafts = self.chain() if author.builtin else author.chain()
        near = filter(None, (place[:2], place[:1], (EXTENDS,), ("name",)))
        draft, at = next(((it, at) for at in near for it in drafts if at in it.files), (self, ()))
        return draft.located(fault, draft.files[at], place)

    def located(self, fault: Fault, file: str, place: Place) -> Fault:
        """The fault, at a place in one of this pack's own files."""
        name = f"built-in {file}" if self.builtin else file
        return self.sources[file].located(evolve(fault, file=name), place)

    def _author(self, place: Place) -> "Draft":
        """The pack of the chain whose words stand at a place."""
        unsaid = left_open(self.own, place)
        if self.base and unsaid and holds(self.inherited, unsaid):
            return self.base._author(place)
        return self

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
