"""What an author should know of a pack that loads: what it changes, and what has no effect."""

from collections.abc import Iterator
from typing import Any

from gowrules.formats.drafts import Draft
from gowrules.formats.entries import REPLACES, SHEETS, has_no_copies
from gowrules.formats.folders import real
from gowrules.formats.layout import REMOVE
from gowrules.formats.packs import Opened
from gowrules.formats.problems import Place
from gowrules.kernel.errors import Fault
from gowrules.kernel.words import counted, listed

_TITLES = ("name", "credit")


def changes(opened: Opened) -> Iterator[Fault]:
    """What each pack of the chain does to the entries and values of the one that it extends."""
    for draft in reversed(opened.draft.chain()):
        if draft.base:
            yield from _changes(draft, draft.base)


def _changes(draft: Draft, base: Draft) -> Iterator[Fault]:
    for kind, file in draft.replaced.items():
        dropped = counted(len(base.data.get(kind, ())), "entry", "entries")
        note = Fault(entry=kind, cause=f"Replaces the {dropped} of {base.title}.")
        yield draft.located(note, file, (REPLACES,))
    for place, old, new in _overlaps(draft):
        note = draft.fault_at(place, _change(old, new, base.title))
        yield draft.located(note, draft.files[place], place)


def _overlaps(draft: Draft) -> Iterator[tuple[Place, Any, Any]]:
    for key, new in draft.own.items():
        if key in draft.inherited and key not in _TITLES:
            old = draft.inherited[key]
            if key in draft.sections:
                yield from (((key, name), old[name], new[name]) for name in new if name in old)
            else:
                yield (key,), old, new


def _change(old: Any, new: Any, title: str) -> str:
    if type(new) is not dict or type(old) is not dict:
        return f"Changes it in {title}."
    if REMOVE in new or has_no_copies(new):
        return f"Removes it from {title}."
    given = listed(key for key in new if key != "id")
    kept = [key for key in old if key not in new and key != "id"]
    return f"Changes {given} in {title}" + (f", and inherits {listed(kept)}." if kept else ".")


def ignored(opened: Opened) -> Iterator[Fault]:
    """What looks as if it were part of the pack, and does nothing."""
    for draft in opened.draft.chain():
        for file, source in draft.sources.items() if not draft.builtin else ():
            for kind in draft.sections:
                if source.data.get(kind) == [] and draft.inherited.get(kind):
                    cause = (
                        "With no entries, this changes nothing. To drop all the inherited ones, "
                        f'put `{REPLACES} = ["{kind}"]` at the top of a .toml file.'
                    )
                    yield draft.located(Fault(entry=kind, cause=cause), file, (kind,))
    read = {path for layer in opened.layers for path in layer.sheets_read}
    for shelf in (layer.shelf for layer in opened.layers if layer.shelf):
        for file, path in shelf.sheets.items():
            if real(path) not in read:
                read.add(real(path))
                kind = path.stem.lower() if path.stem.lower() in opened.draft.sections else "KIND"
                line = f'{kind} = "{path.relative_to(shelf.path).as_posix()}"'
                cause = f"It is not read. To use it, put `{line}` under [{SHEETS}] in a .toml file."
                yield Fault(file=file, cause=cause)
