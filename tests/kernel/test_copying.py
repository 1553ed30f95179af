"""Copy on write gives what attrs would, and leaves the original alone."""

import attrs
import pytest
from attrs import frozen

from gowrules.kernel.copying import copier, evolve, evolve_for, is_evolve
from gowrules.kernel.records import BaseTask


@frozen(kw_only=True)
class Card:
    name: str
    power: int = 0
    used: bool = False


@pytest.mark.parametrize("evolve", [evolve, evolve_for(Card)])
def test_a_changed_record_is_a_frozen_record_of_the_same_class(evolve):
    assert is_evolve(evolve)
    assert not is_evolve(attrs.evolve)
    card = Card(name="axe", power=1)
    changed = evolve(card, power=2, used=True)
    assert type(changed) is Card
    assert changed == Card(name="axe", power=2, used=True)
    assert card == Card(name="axe", power=1)
    with pytest.raises(attrs.exceptions.FrozenInstanceError):
        changed.power = 3


def test_the_first_record_of_a_class_is_changed_like_any_other():
    @frozen
    class Token:
        zone: str

    assert evolve(Token("hall"), zone="yard") == Token("yard")


def test_a_misspelt_field_is_an_error():
    with pytest.raises(AttributeError, match="powre"):
        evolve(Card(name="axe"), powre=2)


def test_a_copy_forgets_only_what_it_is_told_to():
    draft = attrs.make_class("Draft", ["name", "power", "used"], slots=True)
    copy = copier(draft, forgetting=["power"])(Card(name="axe", power=1, used=True))
    assert copy == draft("axe", None, True)


@frozen
class Draw(BaseTask):
    seat: int
    _cards: int = 1


@frozen(kw_only=True)
class DrawByKeyword(BaseTask):
    seat: int


@frozen
class DrawConverted(BaseTask):
    seat: int = attrs.field(converter=int)


def test_a_task_has_a_quicker_init_that_takes_what_attrs_would():
    assert "set_seat" in Draw.__init__.__code__.co_names
    assert [attrs.astuple(it) for it in (Draw(0), Draw(cards=3, seat=2))] == [(0, 1), (2, 3)]
    with pytest.raises(TypeError, match="seat"):
        Draw()
    with pytest.raises(attrs.exceptions.FrozenInstanceError):
        Draw(0).seat = 1


def test_a_task_keeps_an_init_that_does_more():
    assert DrawConverted("2").seat == 2
    with pytest.raises(TypeError, match="positional"):
        DrawByKeyword(2)
