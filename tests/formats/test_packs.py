"""Reading a pack's values, and reporting its faults."""

from fractions import Fraction

import pytest

from gowrules import PackError
from gowrules.formats import problems
from gowrules.formats.packs import builtin_pack, pack_from_toml
from tests.formats.zoo import Beast, Bite, Coat, GainFood, Hunt, Pen, Twice, Zoo, faults, write

WOLF = 'name = "Z"\n[beasts.wolf]\nhealth = 3\n'


def wolf(lines):
    return pack_from_toml(WOLF + lines, Zoo).beasts[0]


def faults_in(text):
    with pytest.raises(PackError) as caught:
        pack_from_toml(text, Zoo)
    return [str(fault) for fault in caught.value.faults]


def test_every_type_of_field_is_read():
    assert wolf("""
        coat = "dark_red"
        wild = true
        bite = { damage = 2 }
        habits = [{ type = "twice", habits = [{ type = "hunt", prey = "wolf" }] }]
        at_dawn = { type = "gain_food" }
        at = [4, -5]
        luck = "2/6"
    """) == Beast(
        id="wolf",
        health=3,
        coat=Coat.DARK_RED,
        wild=True,
        bite=Bite(damage=2),
        habits=(Twice(habits=(Hunt(prey="wolf"),)),),
        at_dawn=GainFood(amount=1),
        at=(4, -5),
        luck=Fraction(1, 3),
    )


@pytest.mark.parametrize(
    ("line", "fault"),
    [
        ("bite = { damage = 1.0 }", "bite.damage: Expected a whole number, not 1.0."),
        ('bite = { damage = "1" }', "bite.damage: Expected a whole number, not '1'."),
        ("bite = { damage = true }", "bite.damage: Expected a whole number, not true."),
        ("bite = { damage = nan }", "bite.damage: Expected a whole number, not nan."),
        (f"bite = {{ damage = 0x{'f' * 9000} }}", "bite.damage: Expected a whole number within"),
        ("bite = {}", "bite.damage: This field is missing."),
        ("bite = 2", "bite: Expected a table, not 2."),
        ('wild = "false"', "wild: Expected true or false, not 'false'."),
        ("wild = 1", "wild: Expected true or false, not 1."),
        ("title = 2020-01-01", "title: Expected text in quotes, not a date."),
        ('title = "a\\u001b[2J"', "title: The text holds the control character U+001B (escape)."),
        (
            'title = "a\\u202eb"',
            "title: The text holds the control character U+202E (right-to",
        ),
        (f'title = "{"a" * 10_001}"', "title: The text is longer than the limit of 10,000"),
        ('coat = "gray"', "coat: Unknown keyword 'gray'. Did you mean 'grey'?"),
        ('coat = "pink"', "coat: Unknown keyword 'pink'. Valid: grey, dark_red."),
        ('caot = "grey"', "caot: Unknown field 'caot'. Did you mean 'coat'?"),
        ('Coat = "grey"', "Coat: Unknown field 'Coat'. Did you mean 'coat'?"),
        ('"\\u001b" = 1', "\\x1b: Unknown field '\\x1b'."),
        ('type = "beast"', "type: Unknown field 'type'."),
        ("at = [1, 2, 3]", "at: Expected 2 items, not 3."),
        ('at = "12"', "at: Expected a list, not '12'."),
        ('luck = "1/0"', "luck: Expected a fraction"),
        (
            'habits = [{ type = "hnut" }]',
            "habits[0].type: Unknown type 'hnut'. Did you mean 'hunt'",
        ),
        ("habits = [{}]", "habits[0].type: This field is missing. Valid: gain_food, hunt, twice."),
        ('habits = ["hunt"]', "habits[0]: Expected a table with a \"type\", not 'hunt'."),
        ('at_dawn = { type = "gain_food", amount = 10 }', "at_dawn.amount: Must be from 1 to 9"),
        ('at_dawn = { type = "gain_food", amount = 0 }', "at_dawn.amount: Must be from 1 to 9"),
        (
            'at_dawn = { type = "twice", habits = [{ type = "hunt", prey = "wulf" }] }',
            "at_dawn.habits[0].prey: There is no 'wulf' among the beasts. Did you mean 'wolf'?",
        ),
        ('id = "fox"', "id: An entry's key is its ID."),
    ],
    ids=lambda text: text[:30],
)
def test_nothing_is_coerced_or_ignored(line, fault):
    [found] = faults_in(WOLF + line)
    assert found.startswith(f"beasts.wolf: {fault}")


@pytest.mark.parametrize("typed", ["DARK_RED", " dark_red ", "Dark Red", "dark-red", "dark\xa0red"])
def test_keywords_forgive_case_and_spacing(typed):
    assert wolf(f'coat = "{typed}"').coat is Coat.DARK_RED


def test_tags_forgive_case_and_spacing():
    assert wolf('at_dawn = { type = " Gain Food" }').at_dawn == GainFood()


def test_accents_match_however_they_are_composed():
    text = 'name = "Z"\n[beasts."jo\u0308tunn"]\nhealth = 1\nat_dawn = {type = "hunt", prey = "%s"}'
    for spelling in ("jo\u0308tunn", "j\xf6tunn"):
        [beast] = pack_from_toml(text % spelling, Zoo).beasts
        assert beast.id == beast.at_dawn.prey == "j\xf6tunn"
    [twice] = faults_in(text % "j\xf6tunn" + '\n[beasts."j\xf6tunn"]\nhealth = 2')
    assert "already defined" in twice


@pytest.mark.parametrize("name", ["", "a b", "<b>", "../x", "_x", "a.b", "x" * 65])
def test_ids_have_a_safe_shape(name):
    for entry in (
        f'beasts."{name}".health = 1',
        f'beasts = []\nparks.p.pens = [{{id = "{name}"}}]',
    ):
        [fault] = faults_in(f'name = "Z"\n{entry}')
        assert "cannot be an ID" in fault


def test_entries_may_be_keyed_or_listed():
    keyed = 'name = "Z"\nbeasts.wolf.health = 3\nparks.north.pens.den.room = 2'
    listed = """name = "Z"
        beasts = [{ id = "wolf", health = 3 }]
        parks = [{ id = "north", pens = [{ id = "den", room = 2 }] }]"""
    assert pack_from_toml(keyed, Zoo) == pack_from_toml(listed, Zoo)
    assert pack_from_toml(keyed, Zoo).parks[0].pens == (Pen(id="den", room=2),)


def test_every_fault_is_listed_at_once_with_its_file(tmp_path):
    write(
        tmp_path,
        a='name = "Z"\nfe = 1\n[beasts.wolf]\nhealth = 0\nwild = 2',
        b='[beasts.fox]\nhealth = 1\nhome = "lair"\n[beasts.wolf]\nhealth = 1',
    )
    assert faults(tmp_path) == [
        "b.toml:4: beasts.wolf: It is already defined in a.toml.",
        "a.toml:2: fe: Unknown key 'fe'. Did you mean 'fee'?",
        "a.toml:4: beasts.wolf: health: Must be from 1 to 99, not 0.",
        "a.toml:5: beasts.wolf: wild: Expected true or false, not 2.",
        "b.toml:3: beasts.fox: home: There is no 'lair' among the pens.",
    ]


def test_a_reference_to_a_faulty_entry_is_no_second_fault():
    text = (
        WOLF
        + """home = "den"
        at_dawn = { type = "hunt", prey = "hare" }
        [beasts.hare]
        [parks.north]
        pens = [{ id = "den", room = "big" }]"""
    )
    assert faults_in(text) == [
        "beasts.hare: health: This field is missing.",
        "parks.north: pens[0].room: Expected a whole number, not 'big'.",
    ]


def test_references_into_an_unreadable_section_are_not_judged():
    assert faults_in("parks = 3\n" + WOLF + 'home = "den"') == ["parks: Expected a list, not 3."]


def test_a_games_own_faults_gain_their_file(tmp_path):
    write(tmp_path, a='name = "Z"\nparks.p.pens.den = {}', b="[beasts.x]\nhealth = 1\nwild = true")
    with (tmp_path / "b.toml").open("a") as file:
        file.write('\nhome = "den"')
    assert faults(tmp_path) == ["b.toml:4: beasts.x: home: It is wild."]


def test_suggestions_stop_before_their_cost_grows_with_the_square(monkeypatch):
    compared = []
    monkeypatch.setattr(
        problems, "did_you_mean", lambda _, valid: compared.append(len(valid)) or ""
    )
    entries = (
        f'b{n} = {{ health = 1, at_dawn = {{ type = "hunt", prey = "c{n}" }} }}'
        for n in range(1000)
    )
    assert len(faults_in('name = "Z"\n[beasts]\n' + "\n".join(entries))) == 1000
    assert sum(compared) == 50_000


def test_a_game_without_files_has_no_builtin_pack():
    with pytest.raises(PackError, match="no built-in pack for nothing"):
        builtin_pack("nothing", Zoo)
