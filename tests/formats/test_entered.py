"""Actions built from the values that a person enters."""

from types import SimpleNamespace
from typing import Annotated

import pytest
from attrs import frozen

from gowrules import BaseAction, FormatError
from gowrules.formats.entered import entered_action, entered_value
from gowrules.kernel.forms import form_for
from gowrules.kernel.shapes import Bounds
from tests.formats.zoo import Bite, Coat, Pen


@frozen(kw_only=True)
class Adopt(BaseAction):
    name: str
    age: Annotated[int, Bounds(0, 20)]
    coats: tuple[Coat, ...] = ()
    tame: bool = False
    bite: Bite | None = None
    pens: tuple[Pen, ...] = ()


GAME = SimpleNamespace(action=Adopt)
FIELDS = {field.name: field for field in form_for(Adopt, "Adopt a beast").fields}


def adopt(**lines):
    values = {name: entered_value(FIELDS[name], line) for name, line in lines.items()}
    return entered_action(GAME, "adopt", values)


def test_typed_lines_become_an_action():
    assert adopt(name=" 12 ", age="3", coats="Grey, dark red", tame="Y", bite='{"damage": 2}') == (
        Adopt(name="12", age=3, coats=(Coat.GREY, Coat.DARK_RED), tame=True, bite=Bite(damage=2))
    )


def test_records_come_from_files(tmp_path):
    (tmp_path / "bite.json").write_text('{"damage": 4}', encoding="utf-16")
    (tmp_path / "pens.toml").write_text("[pens.den]\nroom = 2")
    action = adopt(name="", age="0", bite=f"'{tmp_path}/bite.json'", pens=f"{tmp_path}/pens.toml")
    assert (action.bite, action.pens) == (Bite(damage=4), (Pen(id="den", room=2),))


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ({"age": "3.5"}, "age: Expected a whole number, not '3.5'"),
        ({"age": "21"}, "age: Must be from 0 to 20, not 21"),
        ({}, "age: This field is missing"),
        ({"tame": "maybe"}, "tame: Expected yes or no"),
        ({"coats": "gray"}, "coats: Unknown choice 'gray'. Did you mean 'grey'"),
        ({"bite": '{"damag": 1}'}, "bite.damag: Unknown field 'damag'. Did you mean 'damage'"),
        ({"bite": "absent.toml"}, "absent.toml: It cannot be read"),
    ],
)
def test_mistakes_are_named(lines, message):
    with pytest.raises(FormatError, match=message):
        adopt(name="Rex", **lines)
