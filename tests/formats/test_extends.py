"""A pack laid over the built-in one."""

import pytest
from attrs import evolve

from gowrules.formats import packs
from tests.formats.zoo import BUILTIN, Beast, Bite, GainFood, Pen, Zoo, faults, load, write

HEAD = 'name = "Mine"\nextends = "builtin"\n'


@pytest.fixture(autouse=True)
def ours(monkeypatch):
    monkeypatch.setattr(packs, "builtin_files", lambda game: BUILTIN)
    return packs.builtin_pack("zoo", Zoo)


@pytest.fixture
def extended(tmp_path):
    return lambda lines: load(write(tmp_path, mine=HEAD + lines))


def test_the_builtin_pack_is_read_once(ours):
    assert packs.builtin_pack("zoo", Zoo) is ours
    assert [beast.id for beast in ours.beasts] == ["wolf", "hare"]


def test_an_entry_is_changed_field_by_field(ours, extended):
    wolf, hare = ours.beasts
    mine = extended("[beasts.wolf]\nhealth = 5\nbite.damage = 7")
    assert mine.beasts == (evolve(wolf, health=5, bite=Bite(damage=7, reach=1)), hare)
    assert (mine.name, mine.fee) == ("Mine", 2)
    assert extended("").beasts == (wolf, hare)


def test_lists_and_tables_with_a_type_are_replaced_whole(extended):
    wolf = extended('[beasts.wolf]\nhabits = []\nat_dawn = { type = "gain_food" }').beasts[0]
    assert (wolf.habits, wolf.at_dawn) == ((), GainFood(amount=1))


def test_entries_are_added_after_ours_and_removed(ours, extended):
    mine = extended("beasts.fox.health = 2\nbeasts.wolf.remove = true")
    assert mine.beasts == (ours.beasts[1], Beast(id="fox", health=2))


def test_inner_entries_and_optional_fields_are_changed_and_removed(extended):
    mine = extended("""
        parks.north.pens = { den.remove = true, hutch.room = 9 }
        beasts.wolf.bite.remove = true""")
    assert mine.parks[0].pens == (Pen(id="hutch", room=9),)
    assert mine.beasts[0].bite is None


def test_a_removed_field_takes_its_default(extended):
    mine = extended("fee.remove = true\nbeasts.wolf = { title.remove = true, coat.remove = true }")
    assert (mine.fee, mine.beasts[0].title, mine.beasts[0].coat) == (0, "", "grey")


def test_a_whole_kind_is_replaced_and_inherits_nothing(ours, extended):
    mine = extended('replaces = ["beasts"]\nbeasts.wolf.health = 9')
    assert (mine.beasts, mine.parks) == ((Beast(id="wolf", health=9),), ours.parks)
    assert extended('replaces = ["Beasts", "parks"]') == Zoo(name="Mine", beasts=(), fee=2)


def test_an_empty_list_keeps_the_meaning_that_released_packs_gave_it(ours, extended):
    assert extended("beasts = []").beasts == ours.beasts


def test_a_text_extends_too():
    assert packs.pack_from_toml('game = "zoo"\nextends = "Builtin"', Zoo).fee == 2


@pytest.mark.parametrize(
    ("lines", "fault"),
    [
        (
            "beasts.wulf.remove = true",
            "mine.toml:3: beasts.wulf: remove: There is no 'wulf' to remove. Did you mean 'wolf'?",
        ),
        (
            "beasts.wulf.title = 'W'",
            "mine.toml:3: beasts.wulf: health: This field is missing. "
            "The entry is new: the built-in pack has none with this ID. Did you mean 'wolf'?",
        ),
        ("beasts.wolf.remove = 1", "mine.toml:3: beasts.wolf: remove: Expected true, not 1."),
        (
            "beasts.wolf = { remove = true, health = 2 }",
            "mine.toml:3: beasts.wolf: remove: An entry",
        ),
        (
            "beasts.hare.remove = true",
            "built-in beasts.toml:6: beasts.wolf: habits[0].prey: There is no 'hare'",
        ),
        (
            "parks.north.pens.dne.remove = true",
            "mine.toml:3: parks.north: pens.dne.remove: There is no 'dne' to remove.",
        ),
        ('replaces = "beasts"', "mine.toml:3: replaces: Expected a list, such as"),
        ('replaces = ["beast"]', "mine.toml:3: replaces: Unknown kind of entry 'beast'. Did you"),
        ("beasts.wolf.copies = 0", "mine.toml:3: beasts.wolf: copies: Unknown field 'copies'."),
        ("beasts.hare.wild = true", "mine.toml:3: beasts.hare: home: It is wild."),
    ],
)
def test_faults_name_the_file_to_mend(tmp_path, lines, fault):
    [found] = faults(write(tmp_path, mine=HEAD + lines))
    assert found.startswith(fault)


def test_a_misspelt_builtin_is_suggested(tmp_path):
    assert faults(write(tmp_path, mine='extends = "bultin"')) == [
        "mine.toml:1: extends: Unknown pack 'bultin'. Did you mean 'builtin'?"
    ]
