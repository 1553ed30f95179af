"""Sentences with details."""

import pickle

import pytest

from gowrules.kernel.saying import Details, Phrase, amount, say
from gowrules.kernel.words import abridged, shortened


def test_a_sentence_keeps_each_part_as_data_and_a_name_stays_text():
    hero = Phrase("kratos", "{wounds}")
    text, details = say("{hero} takes {wounds}.", hero=hero, wounds=amount(2, "wound"), at=(1, 2))
    assert text == "{wounds} takes 2 wounds."
    assert details == {"hero": "kratos", "wounds": 2, "at": (1, 2)}
    assert (len(details), repr(details)) == (3, "{'hero': 'kratos', 'wounds': 2, 'at': (1, 2)}")


def test_details_are_a_frozen_value():
    details = Details({"a": 1, "b": "c"})
    assert {details} == {Details({"b": "c", "a": 1}), pickle.loads(pickle.dumps(details))}
    with pytest.raises(TypeError):
        details["a"] = 2


def test_a_long_text_keeps_both_its_ends():
    assert (shortened("abcdefg", 6), shortened("abcdef", 6)) == ("abc…fg", "abcdef")
    assert [*abridged("Crushing Blow")][-2:] == ["Crus. Blow", "Cru. Blow"]
