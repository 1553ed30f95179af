"""The reader itself, on types that no game's files hold."""

from typing import Annotated, Literal

import pytest

from gowrules.formats import reading
from gowrules.formats.problems import Misread
from gowrules.formats.reading import Reader
from gowrules.kernel.shapes import Bounds
from tests.formats.zoo import Bite


def test_a_type_is_looked_into_once(monkeypatch):
    looked_into, field_shapes = [], reading.field_shapes
    monkeypatch.setattr(reading, "field_shapes", lambda s: looked_into.append(s) or field_shapes(s))
    reader = Reader()
    assert reader.read({"damage": 1}, Bite) == Bite(damage=1)
    assert reader.read([{"damage": 2}], tuple[Bite, ...]) == (Bite(damage=2),)
    assert looked_into == [Bite]


@pytest.mark.parametrize("shape", [float, bytes, list[int]])
def test_a_type_that_files_cannot_hold_is_a_bug(shape):
    with pytest.raises(TypeError, match="Files cannot hold"):
        Reader().read(1, shape)


@pytest.mark.parametrize(
    ("shape", "good", "bad", "cause"),
    [
        (Literal[1, 2], 2, 3, "Expected 1 or 2, not 3."),
        (Annotated[int | None, Bounds(1, 2)], None, 3, "Must be from 1 to 2, not 3."),
        (Annotated[str, Bounds(1, 2)], "ab", "", "Must have from 1 to 2 characters, not 0."),
        (Annotated[str, Bounds(2, 2)], "ab", "abc", "Must have 2 characters, not 3."),
    ],
)
def test_a_type_that_allows_only_some_values(shape, good, bad, cause):
    assert Reader().read(good, shape) == good
    with pytest.raises(Misread) as caught:
        Reader().read(bad, shape)
    assert [problem.cause for problem in caught.value.problems] == [cause]
