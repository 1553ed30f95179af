"""Copy on write gives what attrs would, and leaves the original alone."""

import attrs
import pytest
from attrs import frozen

from gowrules.kernel.copying import copier, evolve


@frozen(kw_only=True)
class Card:
    name: str
    power: int = 0
    used: bool = False


def test_a_changed_record_is_a_frozen_record_of_the_same_class():
    card = Card(name="axe", power=1)
    changed = evolve(card, power=2, used=True)
    assert type(changed) is Card
    assert changed == Card(name="axe", power=2, used=True)
    assert card == Card(name="axe", power=1)
    with pytest.raises(attrs.exceptions.FrozenInstanceError):
        changed.power = 3


def test_a_misspelt_field_is_an_error():
    with pytest.raises(AttributeError, match="powre"):
        evolve(Card(name="axe"), powre=2)


def test_a_copy_forgets_only_what_it_is_told_to():
    draft = attrs.make_class("Draft", ["name", "power", "used"], slots=True)
    copy = copier(draft, forgetting=["power"])(Card(name="axe", power=1, used=True))
    assert copy == draft("axe", None, True)
