"""Advice for the faults that come from extending a pack, or from forgetting to."""

from collections.abc import Collection, Iterable, Iterator

from gowrules.formats.drafts import Draft
from gowrules.formats.merging import entries_in
from gowrules.formats.problems import MISSING, Problem
from gowrules.kernel.content import Pack


def hinted_entries(draft: Draft, problems: Collection[Problem]) -> Iterator[Problem]:
    """The problems. An entry that lacks a field may be a change under a misspelt ID."""
    lacking = {p.place[:2] for p in problems if p.cause == MISSING and len(p.place) == 3}
    meant = {
        key: [name for name in draft.data[key] if name in old or (key, name) not in lacking]
        for key, old in draft.inherited.items()
        if key in draft.sections and old and type(old) is type(draft.data[key]) is dict
    }
    for problem in problems:
        entry = problem.place[:2]
        if problem.cause == MISSING and len(problem.place) == 3 and entry in lacking:
            lacking.remove(entry)
            key, name = map(str, entry)
            if draft.base and key in meant and name not in draft.inherited[key]:
                cause = f"{MISSING} The entry is new: {draft.base.title} has none with this ID."
                problem = Problem(cause, problem.place, name, meant[key])
        yield problem


def hinted_gaps(draft: Draft, gaps: Iterable[Problem]) -> Iterator[Problem]:
    """The gaps. A pack that lacks a whole section may have been meant to extend ours."""
    due = draft.base is None
    for gap in gaps:
        if due and gap.cause == MISSING and gap.place[0] in draft.sections:
            due = False
            hint = 'To start from the built-in pack, put `extends = "builtin"` at the top.'
            gap = Problem(f"{MISSING} {hint}", gap.place)
        yield gap


def hinted_references(draft: Draft, problems: Iterable[Problem], kept: Pack) -> Iterator[Problem]:
    """The references to nothing. Some name an entry that the pack has left out."""
    left_out: set[str] = set()
    for key in draft.sections:
        ids = {entry.id for entry in getattr(kept, key) or ()}
        written = (entries_in(it.own.get(key)) or () for it in draft.chain())
        left_out.update(name for some in written for name, _ in some if name not in ids)
    for problem in problems:
        if problem.given in left_out:
            hint = "The pack leaves it out, so change or remove this too."
            problem = Problem(f"{problem.cause} {hint}", problem.place)
        yield problem
