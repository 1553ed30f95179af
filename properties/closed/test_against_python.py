"""Whatever Python gives for some small arguments, a run on unknown ones must allow.

Each function is run once on unknowns. For each real call, some path must then be possible with the
same numbers and words, tuples of the same lengths, items and counts, and the same result.
"""

from contextlib import suppress
from inspect import signature
from itertools import product, repeat

import pytest

from gowrules.kernel.piles import distinct, pile, removed, replaced, with_card, without
from gowrules.proofs import running
from gowrules.proofs.many import size_of
from gowrules.proofs.paths import Raised, every_path, here, term
from gowrules.proofs.scalars import code_of, number_of
from gowrules.proofs.unknowns import Maker
from properties.closed.toy import Mood, model_of

# By the name of a parameter, its type and the real values that it is given.
_NUMBERS = tuple[int, ...], [(), (0,), (1,), (1, 1), (0, 1), (2, 1, 0)]
_WORDS = tuple[str, ...], [(), ("a",), ("b",), ("a", "a"), ("a", "b", "b")]
_PARAMETERS = {
    "n": (int, [-1, 0, 1, 2]),
    "m": (int, [0, 1, 3]),
    "flag": (bool, [False, True]),
    "card": (str, ["", "a", "b"]),
    "mood": (Mood, [*Mood]),
    "xs": _NUMBERS,
    "ys": _NUMBERS,
    "hand": _WORDS,
}


def first_above(xs, n):
    for x in xs:
        if x > n:
            return x
    return None


def first_beaten(xs, ys):
    for x in xs:
        if first_above(ys, x) is not None:
            return x
    return -1


def by_pattern(n, flag, mood):
    match n, flag, mood:
        case 0, True, _:
            return 1
        case _, False, Mood.ANGRY:
            return 2
        case int(), _, Mood.CALM if n > 1:
            return 3
    return 4


def late_binding(xs, n):
    above = [x for x in xs if x > n]
    n = 5
    return len(above) + n


def growing_list(n, m):
    found = [n]
    if m > n:
        found.append(m)
    return sum(found) + len(found)


FUNCTIONS = [
    first_above,
    first_beaten,
    by_pattern,
    late_binding,
    growing_list,
    lambda n, m: max(0, n - m) + min(n, m) - 2 * n,
    lambda n, m: 0 <= n < m or -n,
    lambda n, flag: n + flag - (not n),
    lambda flag: (flag is True) + 2 * (flag is not False),
    lambda n: (10, 20, 30)[n],
    lambda n, m: (0, 1, 1)[n:m],
    lambda n: n in (0, 2),
    lambda n: n in range(2),
    lambda n: {0: 5, 2: 7}[n],
    lambda n: len(range(n)),
    lambda n: sum(1 for at in range(n) if at > 0),
    lambda n, m: any(at == m for at in range(n)),
    lambda n, m: sorted((n, m))[0],
    lambda n, m: (n, m) == (m, 1),
    lambda n, m: replaced((0, 1), n, m),
    lambda n: removed((0, 1, 1), n),
    lambda card: card or "b",
    lambda card: f"{card}!" == "a!",
    lambda card: ("a", "b").index(card),
    lambda card: {"a": 1, "": 2}[card],
    lambda card: pile((card, "a"))[0],
    lambda card: len(distinct((card, "a"))),
    lambda card, mood: card == mood or mood.value,
    lambda mood: mood is Mood.ANGRY,
    lambda mood: {Mood.CALM: 1}.get(mood, 0),
    lambda mood: mood in {Mood.CALM},
    lambda hand, card: card in hand,
    lambda hand, card: hand.count(card) - hand.count("a"),
    lambda hand, card: without(hand, card).count("a"),
    lambda hand, card: card in without(hand, card),
    lambda hand, card: with_card(hand, card)[0],
    lambda hand, card: hand[hand.index(card)] == hand[0],
    lambda hand, card: len([it for it in hand if it != card]),
    lambda hand, card: next((it for it in hand if it != card), None),
    lambda hand, card: all(it == card for it in hand) + 2 * any(it == card for it in hand),
    lambda hand: len(distinct(hand)),
    lambda hand: distinct(hand).count("a"),
    lambda hand: hand == pile(hand),
    lambda hand: hand != (),
    lambda hand: sum(hand.count(it) for it in hand),
    lambda hand: sum(sum(a != b for b in hand) for a in hand),
    lambda hand: len([a for a in hand for b in hand if a != b]),
    lambda xs: sum(xs),
    lambda xs: xs[0] - xs[-1],
    lambda xs: xs[1:],
    lambda xs: xs[::-1],
    lambda xs: xs[1:][0] - xs[0],
    lambda xs: sum(x - 1 for x in xs[1:]),
    lambda xs: sum(len(range(x)) for x in xs),
    lambda xs: sum(sum(at for at in range(x)) for x in xs),
    lambda xs: sum(len(xs[:x]) for x in xs),
    lambda xs: sum(x > 0 for x in xs) - sum(x > 1 for x in xs),
    lambda xs: sum(x > 1 for x in xs) + 3 * sum(x == 1 for x in xs) + 9 * sum(x > 0 for x in xs),
    lambda xs: sum(x > 1 for x in xs) + 3 * sum(x == 0 for x in xs) + 9 * sum(x > 0 for x in xs),
    lambda n, m: tuple(repeat(m, n)),
    lambda n, m: sum(it > 0 for it in repeat(m, n)),
    lambda n, m: next(repeat(m, n)),
    lambda xs, n: tuple(it for x in xs for it in repeat(x, n)),
    lambda xs: tuple(it for x in xs for it in repeat(1, x - 1)),
    lambda xs: all(any(y > x for y in xs) for x in xs),
    lambda xs: any(all(y <= x for y in xs) for x in xs),
    lambda xs: next(x for x in xs if (1, 0)[x]),
    lambda xs: 0 in ((1, 0)[x] for x in (*xs, 7)),
    lambda xs, n: xs.count(n) + xs.count(1) + 10 * xs[0],
    lambda xs, n: (sum(x > n for x in xs), xs[0])[0] - (xs[0] > n),
    lambda xs, n: xs.index(n),
    lambda n, m: n % 2 + (n - m) % 3,
    lambda xs, n: xs[:n],
    lambda xs, n: xs[n],
    lambda xs, n: removed(xs, n),
    lambda xs, n: replaced(xs, n, 1),
    lambda xs, n: replaced(xs, n, 7)[0],
    lambda xs, n: (n, *xs, 1),
    lambda xs, n: (*xs, n)[0],
    lambda xs, n: tuple(x + n for x in xs if x),
    lambda xs, n: sum((x for x in xs if x > n), 3),
    lambda xs, n: bool([x for x in xs if x > n]) + len([x for x in xs if x <= n]),
    lambda xs, n: all(x > n for x in xs) and xs[0] - n,
    lambda xs, n: sum(len(distinct(xs)) for _ in range(n)),
    lambda xs, ys: xs + ys,
    lambda xs, ys: xs == ys,
    lambda xs, ys: [x for x in xs if x in ys],
    lambda xs, ys: all(x <= y for x, y in zip(xs, ys, strict=False)),
    lambda xs, ys: sum(x - y for x, y in zip(xs, ys, strict=True)),
]


def _seen(value, probe=1):
    """A value as a few terms, whether it is real or unknown."""
    if isinstance(value, tuple | list):
        return [number_of(size_of(value)), number_of(value.count(probe))]
    if value is None:
        return []
    return [code_of(value) if isinstance(value, str) else number_of(value)]


def _all_seen(names, arguments, result):
    probes = ("a" if name == "hand" else 1 for name in names)
    return [*map(_seen, arguments, probes), _seen(result)]


def _paths(function, names):
    """Each path that gives a result: its arguments, and what is seen of them and of that."""
    ends = []

    def follow():
        with running.inside(running.World(model_of(print))), suppress(Raised):
            arguments = [Maker().any(_PARAMETERS[name][0], name) for name in names]
            result = running.call(function, *arguments)
            ends.append((here(), arguments, _all_seen(names, arguments, result)))

    list(every_path(follow))
    return ends


def _allows(end, real_arguments, really_seen):
    path, arguments, seen = end
    if list(map(len, seen)) != list(map(len, really_seen)):
        return False
    pairs = zip(seen, really_seen, strict=True)
    same = [term("=", *pair) for both in pairs for pair in zip(*both, strict=True)]
    for unknown, real in zip(arguments, real_arguments, strict=True):
        for item in unknown._named if isinstance(real, tuple) else ():
            if not real:
                return False
            same.append(term("or", *(term("=", *_seen(item), *_seen(it)) for it in real)))
    return path.is_possible() and path.allows(term("and", *same))


@pytest.mark.parametrize("function", FUNCTIONS, ids=lambda it: f"{it.__code__.co_firstlineno}")
def test_every_real_result_is_allowed(function):
    names = list(signature(function).parameters)
    ends, calls = _paths(function, names), 0
    for arguments in product(*(_PARAMETERS[name][1] for name in names)):
        try:
            result = function(*arguments)
        except (IndexError, KeyError, ValueError, StopIteration):
            continue
        calls += 1
        seen = _all_seen(names, arguments, result)
        assert any(_allows(end, arguments, seen) for end in ends), (arguments, result)
    assert calls


def test_a_result_that_python_cannot_give_is_not_allowed():
    (end,) = _paths(lambda xs: sum(x > 0 for x in xs), ["xs"])
    allowed = [n for n in range(-1, 4) if _allows(end, [(0, 1)], _all_seen(["xs"], [(0, 1)], n))]
    assert allowed == [1, 2]
