import csv
import io
from xml.etree import ElementTree

import pytest

import gowrules
from gowrules.formats.packs import pack_from_toml
from gowrules.games import godtear as gt
from gowrules.games.godtear.content.packs import CampaignPack
from tests.games.godtear.helpers import FOUR, TRIO, Campaign, buy, spending, started

YEW = """
game = "godtear"
name = "Yew"
[champions.yew]
name = "Yew"
stats = [
    { name = "Speed", value = 2, phase = "plot" },
    { name = "Speed", value = 1, phase = "clash" },
    { name = "Dodge", value = 3 },
]
skills = [{ name = "Jab", phase = "clash", range = 1, damage = 2 }]
followers = { name = "Sprigs", stats = [{ name = "Dodge", value = 1 }] }
aspects.other = { name = "Other", levels = [{ cost = 0 }] }
[champions.yew.aspects.root]
name = "Root"
[[champions.yew.aspects.root.levels]]
cost = 0
effects = [
    { type = "stat_increase", stats = ["Speed", "Dodge"] },
    { type = "skill_change", skill = "Jab", range = 2, damage = 3 },
]
[[champions.yew.aspects.root.levels]]
cost = 0
effects = [
    { type = "stat_increase", stats = ["Dodge"], amount = 2, reaches = "both" },
    { type = "skill_change", skill = "Jab", damage = 5 },
    { type = "new_skill", skill = { name = "Sway" } },
    { type = "new_skill", skill = { name = "Hide", phase = "plot" }, reaches = "followers" },
    { type = "note", text = "Cannot be pushed." },
]
"""


def yew_at(level):
    expansions = [pack_from_toml(YEW, CampaignPack)]
    campaign = started(warbands={"Ann": ("yew", "oak", "elm")}, expansions=expansions)
    campaign.result("Ann", "Bob").roll("Ann", 0, 0, 0)
    campaign.do(*(buy("yew", n + 1, "root") for n in range(level)))
    return gt.profile(campaign.state, "Ann", "yew")


def test_a_level_raises_stats_in_every_phase_and_supersedes_a_skill():
    """GT-FX-1, GT-FX-2, GT-FX-3, GT-FX-4."""
    yew = yew_at(1)
    assert [stat.value for stat in yew.champion.stats] == [3, 2, 4]
    assert yew.champion.skills == (gt.Skill(name="Jab", phase=gt.Phase.CLASH, range=2, damage=3),)
    assert yew.followers == yew_at(0).followers


def test_all_levels_apply_together_in_rising_order():
    """GT-UP-7, GT-FX-1, GT-FX-5, GT-FX-6, GT-R-18."""
    assert str(yew_at(2)).splitlines() == [
        "Yew (Ann): Root, level 2",
        "  Speed 3 (plot), Speed 2 (clash), Dodge 6",
        "  Jab (clash, range 2, damage 5)",
        "  Sway (plot and clash)",
        "Followers: Sprigs",
        "  Dodge 3",
        "  Hide (plot)",
        "Also, for the champion: Cannot be pushed.",
    ]


def test_a_briefing_gives_the_scenario_and_the_rules_that_prevail():
    """GT-GAME-3, GT-GAME-4, GT-GAME-5, GT-SET-7, GT-R-18."""
    state = started().finish_round().finish_round().state
    table = gt.briefing(state, "Ann")
    assert table == gt.briefing(state, table.sides[1].player)
    assert (table.chapter, table.location, table.scenario) == (3, "The Glass Orchard", "Scenario 5")
    assert str(table).splitlines()[4:7] == [
        "Special rules, which prevail over the scenario's:",
        "  All game: No skill reaches further than 3 hexes.",
        "  Set-up, for Ann only: Deploy after your opponent.",
    ]


def test_a_briefing_shows_a_hidden_line_up_only_to_its_owner():
    """GT-R-12."""
    state = started(3, {"Bob": FOUR}).state
    assert "Line-up of Ann: not disclosed" in str(gt.briefing(state, "Ann"))
    own = gt.briefing(gowrules.view(state, "Ann"), "Ann").sides[0].line_up
    assert [profile.champion.name for profile in own] == ["Alder", "Birch", "Cedar"]
    assert "Cat has the bye" in str(gt.briefing(state, "Cat"))


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: gt.briefing(started().state, "Anne"), "Valid: Ann, Bob"),
        (lambda: gt.briefing(Campaign().sign_up(3).state, "Ann"), "No round"),
        (lambda: gt.profile(started().state, "Ann", "oak"), "Valid: alder, birch, cedar"),
        (lambda: gt.standings(started().history), "state or view"),
        (lambda: gowrules.describe("410c", started().state), "Unknown card"),
    ],
)
def test_a_report_on_something_unknown_says_so(call, cause):
    with pytest.raises(gowrules.SetupError, match=cause):
        call()


def test_standings_go_by_wins_then_turns_then_harvest():
    """GT-R-11."""
    campaign = started(7).result("Ann", "Bob", (0, 5)).result("Dan", "Cat", (1, 0))
    campaign.result("Eve", "Fay").roll("Gus", 1, 1, 1).do(buy("alder", 1, player="Gus"))
    campaign.roll("Eve", 1, 1, 0)
    assert [(row.place, row.player) for row in gt.standings(campaign.state)] == [
        (1, "Dan"),
        (2, "Gus"),
        (3, "Eve"),
        (4, "Ann"),
        (5, "Bob"),
        (6, "Cat"),
        (6, "Fay"),
    ]


def test_players_who_are_level_share_the_title():
    """GT-R-11."""
    campaign = started(format="long", plan=[["410a", "410b", "411a", "411b"]], acts=[1])
    assert campaign.finish_round("Dan").state.outcome.winners == ("Ann", "Dan")


@pytest.mark.parametrize(
    ("name", "cell"),
    [(name, f"'{name}") for name in ("=1+1", "+1", "-A", "@SUM(A1)", "007", "TRUE", "May 4")]
    + [(name, name) for name in ('Al "B", C', "a;=1", "May", "Player 1", "李")],
)
def test_names_stay_text_in_csv(name, cell):
    state = Campaign().do(gt.SignUp(player=name, warband=TRIO)).state
    assert list(csv.reader(io.StringIO(gt.standings_csv(state)))) == [
        ["place", "player", "played", "wins", "byes", "turns", "harvested", "stock"],
        ["1", cell, "0", "0", "0", "0", "0", "0"],
    ]


def test_names_stay_text_in_the_picture():
    name = '<script>"&'
    state = Campaign().do(gt.SignUp(player=name, warband=TRIO)).state
    root = ElementTree.fromstring(gowrules.to_svg(state, highlight=[f"player-{name}"]))
    assert name in [node.text for node in root.iter()]
    assert [n.get("id") for n in root.iter() if n.get("class") == "highlight"] == [f"player-{name}"]


def test_the_summary_and_descriptions_read_plainly():
    state = spending(8).do(buy("alder", 1)).state
    assert str(state).splitlines()[:4] == [
        "Godtear campaign, standard format. Round 1 of 4: chapter 1.",
        "1. Ann: 1 win, 0 turns, 8 harvested, 5 in stock",
        "   Warband: Alder (might 1), Birch, Cedar",
        "   Card 410a, v Bob at Lantern Ford; is spending godtears",
    ]
    line = gowrules.describe(buy("alder", 2), state)
    assert line == "Ann buys level 2 of Might for Alder, at 4 godtears."
    assert "level 9 of luck for nobody" in gowrules.describe(buy("nobody", 9, "luck"), state)
