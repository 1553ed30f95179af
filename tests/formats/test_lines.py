"""Every fault in a pack gives its line."""

import pickle
import re

import pytest

from gowrules import Fault, PackError, games, load_pack
from gowrules.formats.folders import builtin_files
from gowrules.formats.lines import places
from gowrules.formats.packs import pack_from_toml
from gowrules.formats.texts import toml_data
from tests.formats.zoo import Zoo

# Each number is the line that it stands on.
AWKWARD = '''\
a = 1 # b = [ {
"c.d" . 'e]' = 2
text = """
f = 0 \\"""
[g]""""
other = \'\'\'
h = {\'\'\'\'\'
when = 2020-01-01 10:00:00.5
list = [ # ]
  10, [10,
  11], "],", { i = 11, j.k = [
    12,
  ], l = {}, }, [],
  14
]
[ m . "\\u006e" ]
o = { p = 17,
  q = 18 }
[[r]]
s = 20
[[r.t]]
[[r]]
[[r.t]]
[[r.t]]
u = 25
[r.v]
"" = 27'''


def leaves(data, place=()):
    if type(data) not in (dict, list):
        yield place, data
        return
    for key, inner in data.items() if type(data) is dict else enumerate(data):
        yield from leaves(inner, (*place, key))


def test_each_value_is_found_on_its_line():
    lines = dict(places(AWKWARD))
    numbers = {at: it for at, it in leaves(toml_data(AWKWARD)) if type(it) is int}
    assert len(numbers) == 13
    assert {at: lines[at] for at in numbers} == numbers
    assert [lines[at] for at in [("text",), ("when",), ("r", 1), ("r", 1, "t", 0)]] == [
        3,
        8,
        22,
        23,
    ]


@pytest.mark.parametrize(
    "lines",
    [
        "[beasts.wolf]\nhealth = 1\nhelth = 1 # here",
        "[beasts.wolf] # here\nwild = true",
        '[beasts.wolf]\nhealth = 1\nhabits = [\n{ type = "gain_food" },\n{}, # here\n]',
        '[beasts.wolf]\nhealth = 1\nat_dawn = {\ntype = "hunt",\nprey = "elk" # here\n}',
        '[[beasts]]\nid = "a"\nhealth = 1\n[[beasts]]\nhealth = 0 # here\nid = "b"',
        '[[beasts]]\nid = "a"\nhealth = 1\n[[beasts]] # here\nid = "a"\nhealth = 1',
        '[beasts."jo\u0308tunn"]\nwild = true\nhealth = 0 # here',
        'beasts = []\n[parks.p]\npens = [\n{ id = "a" },\n{ id = "b", room = "" }, # here\n]',
        'parks.p.pens.den = {}\n[beasts.x]\nhealth = 1\nhome = "den" # here\nwild = true',
        'fee = 1\ncredit = """ # here\nnever closed\n',
        "fee = 1\n'at = 2 # here\nwild = ,\n",
        "fee = 1\nat = [ # here\n\n",
        f"fee = 1\nat = {'9' * 5000} # here\n",
        f"fee = 1\nat = {'[' * 41}{']' * 41} # here\n",
        f"fee = 1\nat = {'[' * 5000} # here\n",
        f"fee = 1\n{'a.' * 300}a = 1 # here\n",
    ],
    ids=lambda lines: lines[:40],
)
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_a_fault_is_on_the_marked_line(lines, newline):
    text = f'name = "Z"\n{lines}'
    with pytest.raises(PackError) as caught:
        pack_from_toml(text.replace("\n", newline), Zoo)
    [fault] = caught.value.faults
    assert fault.line == text.partition("# here")[0].count("\n") + 1


def test_a_games_own_check_may_count_entries_that_were_written_by_id(monkeypatch):
    fault = Fault(entry="parks.p", field="pens[1].room", cause="It is cramped.")
    monkeypatch.setattr(Zoo, "faults", lambda self: [fault])
    with pytest.raises(PackError) as caught:
        pack_from_toml('name = "Z"\nbeasts = []\n[parks.p.pens]\na.room = 1\nb.room = 1', Zoo)
    assert caught.value.faults == (fault,)
    assert pickle.loads(pickle.dumps(caught.value)).faults[0].line == 5


@pytest.mark.parametrize("name", games.NAMES)
def test_every_number_of_a_shipped_pack_is_placed(name, tmp_path):
    expected = set()
    for file, raw in builtin_files(name).items():
        lines = raw.decode().splitlines()
        for number, line in enumerate(lines, 1):
            lines[number - 1], changed = re.subn(r"^([^#]*?\w = )\d+\b", r"\g<1>0.5", line)
            expected |= {(file, number)} if changed else set()
        (tmp_path / file).write_text("\n".join(lines), encoding="utf-8")
    with pytest.raises(PackError) as caught:
        load_pack(tmp_path)
    assert {(fault.file, fault.line) for fault in caught.value.faults} == expected
