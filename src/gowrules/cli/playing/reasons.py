"""Why some words fit no plan: the engine's refusal of the things, or the action, that they name."""

from collections.abc import Collection, Iterator, Sequence
from typing import Any

import attrs

from gowrules import BaseAction, IllegalAction, Refusal, legal_actions, why_no_plan, why_not
from gowrules.cli.playing.menu import left_over, words_of
from gowrules.cli.playing.sitting import Sitting
from gowrules.cli.playing.things import Reading, readings
from gowrules.kernel.api import game_of
from gowrules.kernel.records import tag_of
from gowrules.kernel.shapes import field_shapes, members, misfits

_MOST_REASONS = 3
# These say only that the words were misread.
_NO_REASONS = ("no_plan", "not_an_action", "unknown_")


def reason(sitting: Sitting, typed: Sequence[str], usable: Collection[str]) -> str:
    """A line for each cause, or none if the words name nothing that is refused.

    Args:
        sitting: The game.
        typed: The words.
        usable: The IDs that some plan names.
    """
    state, player = sitting.state, sitting.viewer
    classes = members(game_of(state).action)
    verbs = ["the", *(word for cls in classes for word in _words(cls))]
    has_a_verb = any(typed[:1] == _words(cls)[:1] for cls in classes)
    meant = [
        it for it in readings(typed[has_a_verb:], state, usable) if not left_over(it.rest, verbs)
    ]
    found = [why_no_plan(state, it.ids, player=player) for it in meant]
    if not _causes(found):
        spelt = (it for cls in classes for it in _spelt(cls, typed, state, usable))
        found = [why_not(state, action, player=player) for action in spelt]
    return "\n".join(_causes(found)[:_MOST_REASONS])


def _causes(verdicts: Sequence[Refusal | None]) -> list[str]:
    """If any reading is allowed, the words are not what is wrong."""
    told = (str(IllegalAction(it)) for it in verdicts if it and _is_a_cause(it))
    return [*dict.fromkeys(told)] if all(verdicts) else []


def _is_a_cause(refusal: Refusal) -> bool:
    if refusal.code == "not_offered" and refusal.details.get("reason") in (None, "waiting"):
        return False
    return not refusal.code.startswith(_NO_REASONS) and "" not in refusal.details.values()


def _required(cls: Any) -> list[str]:
    return [it.name for it in attrs.fields(cls) if it.default is attrs.NOTHING]


def _words(cls: type) -> list[str]:
    return words_of(" ".join((tag_of(cls), *_required(cls))))


def _spelt(
    cls: type, typed: Sequence[str], state: Any, usable: Collection[str]
) -> Iterator[BaseAction]:
    """The actions of a class that some words spell: its own words, and values in order."""
    left = left_over(typed, _words(cls))
    values = [word for word in typed if word in left]
    is_named = not left_over(words_of(tag_of(cls))[:1], typed) or len(values) < len(typed) > 1
    for reading in readings(values, state, usable) if is_named else ():
        if (action := _filled(cls, reading, legal_actions(state))) is not None:
            yield action


def _filled(cls: Any, reading: Reading, offered: Sequence[BaseAction]) -> BaseAction | None:
    """A field with no value typed takes what an offered action has there, or else is blank."""
    if not all(word.isdecimal() and len(word) < 9 for word in reading.rest):
        return None
    ids, numbers, fields = [*reading.ids], [*map(int, reading.rest)], dict[str, object]()
    for name in _required(cls):
        usual = [getattr(it, name) for it in offered if hasattr(it, name)]
        for source, size, value in (
            (ids, 1, next(iter(ids), ...)),
            (numbers, 1, next(iter(numbers), ...)),
            (numbers, 2, tuple(numbers[:2])),
            (usual, 0, next(iter(usual), "")),
        ):
            fields[name] = value
            if not any(misfits(value, field_shapes(cls)[name], name)):
                del source[:size]
                break
    return None if ids or numbers else cls(**fields)
