"""The things that typed words may stand for."""

import re
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from itertools import islice, product
from typing import Any, NamedTuple

from gowrules import SetupError, describe
from gowrules.cli.playing.menu import left_over, words_of
from gowrules.kernel.api import game_of, table_of

_MOST_READINGS = 50


class Reading(NamedTuple):
    """The IDs that some words may name, in the order typed, and the words that name none."""

    ids: tuple[str, ...]
    rest: tuple[str, ...]


def name_for(id: str, seen: Any) -> str:
    """The name that an ID's description opens with, if it has one."""
    with suppress(SetupError):
        # Brackets may hold more of the name, as in `A1 (Wolves)`, or a text, as in `Axe (melee 2)`.
        return re.split(r":|\([a-z]", describe(id, seen))[0].strip()
    return ""


def words_for(id: str, seen: Any) -> list[str]:
    """The words of an ID, and of its name."""
    return list(dict.fromkeys(words_of(f"{id} {name_for(id, seen)}")))


def readings(typed: Sequence[str], state: Any, usable: Collection[str]) -> list[Reading]:
    """Each way to take some words as names. A whole name is likeliest, and then a `usable` ID."""
    kinds = game_of(state).gestures.things(table_of(state))
    words = {id: [*words_of(id), *words_of(name)] for kind in kinds for id, name in kind.items()}
    named, rest = list[list[str]](), list[str]()
    for phrase, ids in _phrases(typed, words):
        if ids:
            whole = [it for it in ids if {*words[it]} <= {*phrase}]
            named.append(whole or [it for it in ids if it in usable] or ids)
        else:
            rest += phrase
    return [Reading(ids, tuple(rest)) for ids in islice(product(*named), _MOST_READINGS)]


def _phrases(
    typed: Sequence[str], words: dict[str, list[str]]
) -> Iterator[tuple[Sequence[str], list[str]]]:
    """The longest runs of words that fit one name, each with the IDs that it fits."""
    while typed:
        size, ids = 1, list[str]()
        # A number alone names nothing, though many IDs end in one.
        for length in range(1, len(typed) + 1) if not typed[0].isdecimal() else ():
            if fitting := [id for id, own in words.items() if not left_over(typed[:length], own)]:
                size, ids = length, fitting
        yield typed[:size], ids
        typed = typed[size:]
