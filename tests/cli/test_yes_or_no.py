"""The words for yes and no, wherever a person types one."""

from types import SimpleNamespace

import pytest

from gowrules import FieldKind, FormatError, FormField
from gowrules.cli.playing.prompt import confirmed
from gowrules.formats.entered import entered_value
from tests.cli.helpers import saved

FLAG = FormField(name="won", kind=FieldKind.FLAG)
WORDS = {"y": True, "Yes": True, "TRUE": True, "N": False, "no": False, "false": False}


def confirms(word):
    return confirmed(SimpleNamespace(ask=lambda question: word), "Replace it?")


@pytest.mark.parametrize(("word", "meaning"), WORDS.items())
def test_a_form_and_a_question_agree(word, meaning):
    assert entered_value(FLAG, word) is confirms(word) is meaning


@pytest.mark.parametrize("word", ["on", "maybe", ""])
def test_a_slip_is_never_a_yes(word):
    assert confirms(word) is False
    with pytest.raises(FormatError, match="Expected yes or no"):
        entered_value(FLAG, word)


@pytest.mark.parametrize(("word", "meaning"), (WORDS | {"On": True, "off": False}).items())
def test_an_option_takes_on_and_off_too(run, tmp_path, word, meaning):
    run(f"play --seed 1 --option open_hands={word} --save game.json")
    assert saved(tmp_path / "game.json").state.content.options.open_hands is meaning
