"""Why some words fit no plan: guess the action that they mean, and let the engine refuse it."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, product, starmap
from typing import Any, NamedTuple

import attrs

from gowrules import BaseAction, IllegalAction, Refusal, describe, preview
from gowrules.cli.playing.menu import left_over, words_of
from gowrules.cli.playing.sitting import Sitting
from gowrules.cli.playing.things import Thing, things_in, words_for
from gowrules.kernel.api import game_of
from gowrules.kernel.game import ids_in
from gowrules.kernel.records import tag_of
from gowrules.kernel.shapes import field_shapes, members, misfits

_MOST_VALUES = 8
# These say that the guess was bad, or say nothing.
_NO_REASONS = ("not_offered", "not_an_action", "unknown_")
# These are true of many bad guesses too, so any other reason comes first.
_WEAK_REASONS = ("no_such_", "wrong_time")


class Miss(NamedTuple):
    """The pieces of a plan that nearly fits, and the typed words that it does not account for."""

    pieces: Sequence[BaseAction]
    unexplained: Sequence[str]


class _Value(NamedTuple):
    """What a field may hold, the words for it, and how likely it is that they mean this."""

    value: object
    words: Sequence[str] = ()
    likely: int = 0


class _Guess(NamedTuple):
    """Pieces whose last may be meant. `merit` counts first the left words that it accounts for."""

    merit: tuple[int, ...]
    pieces: tuple[BaseAction, ...]


def reason(sitting: Sitting, typed: Sequence[str], misses: Sequence[Miss]) -> str | None:
    """The action that is meant and its refusal, if the best guesses all get the same one."""
    things, refused = things_in(sitting.view), list[tuple[_Guess, Refusal]]()
    for miss in misses:
        guesses = _guesses(sitting, typed, miss, things)
        verdicts = [(guess, _refusal(sitting, guess.pieces)) for guess in guesses]
        most = max((guess.merit[0] for guess, _ in verdicts), default=0)
        # If a legal guess accounts for as many of the words, they are not what is wrong.
        if all(why is not None or guess.merit[0] < most for guess, why in verdicts):
            refused += [(guess, why) for guess, why in verdicts if why and _is_reason(why)]
    top = max(starmap(_merit, refused), default=())
    best = [
        (it.pieces[-1], str(IllegalAction(why))) for it, why in refused if _merit(it, why) == top
    ]
    if len({why for _, why in best}) != 1:
        return None
    action, why = best[0]
    if len({action for action, _ in best}) > 1:
        return why
    return f"{describe(action, sitting.view).partition(':')[0].rstrip('.')}: {why}"


def _is_reason(refusal: Refusal) -> bool:
    return not refusal.code.startswith(_NO_REASONS)


def _merit(guess: _Guess, refusal: Refusal) -> tuple[int, ...]:
    *fit, likely = guess.merit
    return *fit, not refusal.code.startswith(_WEAK_REASONS), likely


def _refusal(sitting: Sitting, pieces: Sequence[BaseAction]) -> Refusal | None:
    """`None` if the pieces are legal. A preview judges them without turning up a secret."""
    try:
        preview(sitting.state, pieces, player=sitting.viewer)
    except IllegalAction as error:
        return error.refusal
    return None


def _guesses(
    sitting: Sitting, typed: Sequence[str], miss: Miss, things: Sequence[Thing]
) -> Iterator[_Guess]:
    """Each action that could take the place of a piece, and accounts for the words that were left.

    A gesture that is named by its verb may be refused before the rest of its words count.
    """
    every = members(game_of(sitting.state).action)
    verbs = [it for it in every if _used(typed[:1], _verb(it)[:1])]
    for at, piece in enumerate(miss.pieces):
        before = miss.pieces[:at]
        begun = [word for it in before for word in _verb(type(it))]
        begun += (word for id in ids_in(before) for word in words_for(id, sitting.view))
        asked = preview(sitting.state, before, player=sitting.viewer).view.decision
        usual = [piece, *before[::-1], *(asked.actions if asked else ())]
        for cls in dict.fromkeys([*map(type, usual), *(() if at else every)]):
            needed = [it.name for it in attrs.fields(cls) if it.default is attrs.NOTHING]
            choices = [_values(cls, name, typed, usual, things) for name in needed]
            for values in product(*choices):
                words = [*_verb(cls), *needed, *(word for value in values for word in value.words)]
                explained, used = _used(miss.unexplained, words), _used(typed, begun + words)
                if at or cls is type(piece):
                    is_meant = explained == len(miss.unexplained)
                else:
                    is_meant = used == len(typed)
                if is_meant or (explained and not at and cls in verbs):
                    action = cls(**{n: it.value for n, it in zip(needed, values, strict=True)})
                    likely = sum(value.likely for value in values)
                    yield _Guess((explained, used, cls in verbs, likely), (*before, action))


def _values(
    cls: Any, name: str, typed: Sequence[str], usual: Sequence[BaseAction], things: Sequence[Thing]
) -> list[_Value]:
    """For one field: what the words name, or else what it usually holds, or else all it could."""
    kin = [thing for thing in things if name in thing.kinds]
    numbers = [word for word in typed if word.isdecimal() and len(word) < 9]
    # A number alone names nothing, though many IDs end in one.
    spelt = [it for it in kin or things if _used([w for w in typed if w not in numbers], it.words)]
    named = [
        *(_Value(it.id, it.words, bool(kin) + it.in_play) for it in spelt),
        *(_Value(int(word), [word]) for word in numbers),
        *(_Value(tuple(map(int, pair)), pair) for pair in pairwise(numbers)),
    ]
    named.sort(key=lambda it: (_used(typed, it.words), it.likely), reverse=True)
    shape = field_shapes(cls)[name]
    for values in (
        [it for it in named if _used(typed, it.words)],
        [_Value(getattr(it, name)) for it in usual if hasattr(it, name)][:1],
        [_Value(thing.id) for thing in kin],
    ):
        if fitting := [it for it in values if not any(misfits(it.value, shape, name))]:
            return fitting[:_MOST_VALUES]
    return []


def _verb(cls: type) -> list[str]:
    return words_of(tag_of(cls))


def _used(typed: Sequence[str], words: Sequence[str]) -> int:
    return len(typed) - len(left_over(typed, words))
