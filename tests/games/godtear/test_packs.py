from collections import Counter

import pytest
from attrs import evolve

import gowrules
from gowrules.formats.packs import pack_from_toml
from gowrules.games import godtear as gt
from gowrules.games.godtear.content import checks
from gowrules.games.godtear.content.packs import CampaignPack
from tests.games.godtear.helpers import sample, with_cards


def test_the_sample_has_as_many_cards_as_the_box_and_says_that_it_is_ours():
    """GT-SET-3, GT-SET-7, GT-UP-1."""
    pack = sample()
    assert Counter(card.deck for card in pack.cards) == {4: 4, 6: 6, 8: 8, None: 54}
    assert (len(pack.endings), len(pack.champions)) == (8, 15)
    assert all(card.title and card.story and card.win and card.loss for card in pack.cards)
    costs = {tuple(one.cost for one in a.levels) for c in pack.champions for a in c.aspects}
    assert costs == {(3, 4, 5)}
    assert "invented" in pack.name


@pytest.mark.parametrize(
    ("changes", "fault"),
    [
        ({"c410a": {"partner": "410a"}}, "cards.410a: partner: a card cannot be its own"),
        ({"c410a": {"partner": "411a"}}, "cards.410a: partner: partners must name each other"),
        ({"c420a": {"location": "Moon"}}, "cards.420a: location: its partner 420b differs"),
        ({"c420a": {"scenario": "Tag"}}, "cards.420a: scenario: its partner"),
        ({"c420a": {"chapter": 3}}, "cards.420a: chapter: its partner"),
        ({"c420a": {"deck": 4}, "c420b": {"deck": 4}}, "only a card of chapter 1"),
        ({"c410a": {"deck": 6}, "c410b": {"deck": 6}}, "deck for 4 players has 2 cards"),
        ({"c410a": {"win": "430a"}}, "cards.410a: win: must name a card of chapter 2"),
        ({"c430a": {"win": "e1"}}, "must name a card of chapter 4"),
        ({"c440a": {"loss": "410a"}}, "must name an ending"),
        ({"c631b": {"loss": None}}, "cards.631b: loss: is missing"),
        ({"c833b": {"win": "640a"}}, "nobody gets its partner"),
        ({"c843b": {"win": "e1"}}, "lead to the same e1"),
        # Only one of the four combinations of results shows this one.
        ({"c440a": {"win": "e8"}, "c441b": {"win": "e8"}}, "if the winners hold 440a and 441b"),
    ],
)
def test_each_way_of_breaking_the_cards_is_found(changes, fault):
    """GT-R-19."""
    assert fault in "\n".join(map(str, with_cards(**changes).faults()))


def test_every_misdirected_link_before_the_endings_is_found():
    """GT-R-19: on the ladder, every other card of the next chapter is the wrong one."""
    pack = evolve(sample(), cards=tuple(c for c in sample().cards if c.id[0] == "4"), champions=())
    assert not list(pack.faults())
    for card in (card for card in pack.cards if card.chapter < 4):
        for field in ("win", "loss"):
            for other in (one.id for one in pack.cards if one.chapter == card.chapter + 1):
                cards = tuple(evolve(c, **{field: other}) if c is card else c for c in pack.cards)
                is_right = other == getattr(card, field)
                assert is_right == (not list(evolve(pack, cards=cards).faults()))


def test_a_pack_too_large_to_prove_is_refused(monkeypatch):
    """GT-R-19: the deck for 8 has 4 chapters of 16 combinations."""
    monkeypatch.setattr(checks, "MOST_COMBINATIONS", 63)
    assert [fault.entry for fault in sample().faults()] == ["cards.810a"]


def test_numbers_are_unique_across_cards_and_endings():
    """GT-R-19."""
    pack = evolve(sample(), endings=(*sample().endings, evolve(sample().endings[0], id="410a")))
    assert "endings.410a: cards.410a has the same ID" in map(str, pack.faults())


YEW = """
game = "godtear"
name = "Yew"
[champions.yew]
name = "Yew"
stats = [{ name = "Dodge", value = 2 }]
aspects.one = { name = "One", levels = [{ cost = 1 }] }
aspects.two = { name = "Two", levels = [{ cost = 0, effects = [] }] }
"""


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("cost = 1", "cost = -1", "0 to 99"),
        ("[{ cost = 1 }]", "[]", "levels"),
        ("aspects.one", "# aspects.one", "aspects"),
        ("[] }", '[{ type = "stat_increase", stats = ["Doge"] }] }', "Did you mean 'Dodge'"),
        ("[] }", '[{ type = "skill_change", skill = "Jab" }] }', "no skill 'Jab'"),
        ("[] }", '[{ type = "note", text = "Hi", reaches = "both" }] }', "lists none"),
    ],
)
def test_a_champion_needs_two_aspects_with_sound_levels(old, new, cause):
    """GT-R-19, GT-UP-1."""
    with pytest.raises(gowrules.PackError, match=cause):
        pack_from_toml(YEW.replace(old, new), CampaignPack)


def test_a_pack_of_champions_is_an_expansion_and_no_campaign():
    """GT-CUS-1."""
    pack = pack_from_toml(YEW, CampaignPack)
    assert "yew" in gt.new_game(seed=1, expansions=[pack]).content.champion
    with pytest.raises(gowrules.SetupError, match="no opening deck"):
        gt.new_game(seed=1, pack=pack)
