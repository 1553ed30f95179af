"""Markers, lasting effects, and changes to the map."""

# ruff: noqa: E501

import pytest

import gowrules
from gowrules.games import board_game as bg
from gowrules.games.board_game import tasks
from gowrules.games.board_game.content import effects as fx
from gowrules.games.board_game.mechanics import lasting
from gowrules.games.board_game.printed import Ignorable, Rule, Stat, Trigger
from gowrules.games.board_game.source import Source
from tests.games.board_game.helpers import KRATOS, a, b, game, hero, playing, troll, typed

ALONE = hero("z4", passed=True)
RAID = "Draw raid, Draw sun"


def always(owner, *effects):
    """A lasting rule of an Enemy or the Scenario, or Kratos's skill `lone` made a lasting one."""
    does = f"effects = [{', '.join(f'{{ {it} }}' for it in effects)}]"
    if owner == "skill":
        return f'[skills.held]\nname = "Held"\ntree = "k2"\nwhen = "always"\n{does}\n'
    return f'[[{owner}.rules]]\nwhen = "always"\n{does}\n'


def modify(stat, amount, more=""):
    return f'type = "modify", stat = "{stat}", amount = {amount}{more}'


def ignore(what):
    return f'type = "ignore", what = "{what}"'


def laying(*effects, marker=""):
    special = ", ".join(f'{{ marker = "m", {it} }}' for it in effects)
    return f'cards.X.special = [{special}]\n[markers.m]\nname = "M"\n{marker}\n'


@pytest.mark.parametrize(
    ("rules", "wounds"),
    [
        (always("skill", modify("reduction", 1)), 1),
        (always("skill", modify("reduction", 5)), 0),
        (always("skill", modify("reduction", -1)), 3),
        (always("skill", modify("damage", -5, ', among = "enemies"')), 0),
        (always("skill", modify("damage", 1, ', among = "b"')), 2),
        (always("skill", modify("reduction", 1, ', who = "partner"')), 2),
        (always("skill") + always("scenarios.trial", modify("reduction", 1, ', who = "all"')), 1),
        (always("skill") + always("monsters.wolf", modify("damage", 1)), 2),
        (always("skill") + always("monsters.ghost", modify("damage", 1, ', among = "a"')), 2),
        (always("skill") + always("bosses.troll", modify("damage", 1, ', among = "a"')), 2),
        (always("skill", modify("reduction", 1)) + always("monsters.raider", ignore("reduction")), 2),
        (always("skill") + always("monsters.raider", 'type = "for_each", count = "figures", among = "own", effects = [{ type = "modify", stat = "damage" }]'), 3),
    ],
)  # fmt: skip
def test_what_a_raiders_attack_of_2_comes_to(rules, wounds):
    """BG-R-42: Ghosts are not in this game, and the Troll is waiting."""
    play = playing(rules, hero(skills=["held"]), ALONE, a("z1"), start="enemy_phase")
    play.do(RAID)
    assert play.kratos.wounds == wounds


@pytest.mark.parametrize(
    ("rules", "dealt"),
    [
        (always("skill", modify("damage", 2)), 6),
        (always("skill", modify("damage", -9)), 0),
        (always("skill") + always("bosses.troll", modify("reduction", -1)), 5),
        (always("skill", ignore("reduction")) + always("bosses.troll", modify("reduction", 3)), 4),
        (always("skill", modify("damage", 1, ', among = "boss"')), 4),
    ],
)
def test_what_a_heros_attack_of_4_comes_to(rules, dealt):
    """BG-R-42."""
    play = playing(rules, hero(hand="R4", skills=["held"]), boss=troll(zone="z1"), menace=14)
    play.do("Attack blow, Place R4, Done, PickEnemy boss")
    assert play.boss.marks.total == dealt


def test_range_and_steps_of_a_hero():
    """BG-R-42, BG-R-15."""
    rules = always("skill", modify("range", 2), modify("steps", 1))
    play = playing(rules, hero(hand="R1 R1", skills=["held"]), ALONE, a("z3"), a("z4"))
    play.do("Attack blow, Place R1")
    assert gowrules.view(play.state, None).attack.range == 2
    play.do("Done")
    play.asks("target", KRATOS, "PickEnemy a1", "Attack blow, Place R1, Done")
    play.do("PickEnemy a1, Move R1")
    assert gowrules.view(play.state, None).steps_left == 3


def test_range_and_steps_of_an_enemy():
    """BG-R-42: from distance 3 it takes 2 steps, and attacks from distance 1."""
    rules = always("monsters.raider", modify("range", 1), modify("steps", 1))
    play = playing(rules, hero(), hero(passed=True), a("z4"), b("z4"), start="enemy_phase")
    seen = gowrules.view(play.state, None)
    assert [seen.profile(it).range for it in seen.monsters] == [1, 2]
    play.do(f"{RAID}, PickHero kratos")
    assert (play.zones["a1"], play.kratos.wounds) == ("z2", 2)


def test_an_enemy_whose_attacks_cannot_be_blocked():
    """BG-R-42."""
    rules = always("monsters.raider", ignore("blocks"))
    play = playing(rules, hero(hand="X"), ALONE, a("z1"), start="enemy_phase")
    play.do(RAID)
    assert play.kratos.wounds == 2


def test_figures_that_cannot_be_forced_stay_and_give_an_attack_no_reach():
    """BG-R-42, BG-R-15."""
    forcing = '[{ type = "push", which = "all", direction = "toward" }, { type = "displace", direction = "any" }]'
    text = f"cards.X.special = {forcing}\nattacks.blow.passive = {forcing}\n"
    text += always("skill", ignore("forcing")) + always("monsters.raider", ignore("forcing"))
    play = playing(text, hero(hand="X R1", skills=["held"]), ALONE, a("z2"))
    play.refuses("Attack blow", "no_target", "BG-R-15")
    play.do("Special X")
    assert (play.zones, play.kratos.zone) == ({"a1": "z2"}, "z1")
    assert len(play.told("EffectApplied")) == 2


def test_a_marker_in_a_zone_bears_on_those_who_stand_there():
    """BG-R-42, BG-R-46: two markers count twice."""
    smoke = always("markers.m", modify("reduction", 1, ', who = "all"'), modify("damage", 1))
    text = laying('type = "zone_marker", amount = 2') + smoke
    play = playing(text, hero(hand="X"), ALONE, a("z1"), a("z4"))
    play.do(f"Special X, Pass, {RAID}, PickEnemy a1")
    assert [it.damage for it in play.events if isinstance(it, bg.EnemyAttacked)] == [4, 2]
    assert (play.kratos.wounds, play.atreus.wounds) == (2, 2)


def test_a_marker_in_a_zone_acts_at_the_moments_there():
    """BG-R-46: a trap."""
    trap = (
        'until = "enemy_move"\nrules = [{ when = "enemy_move", effects = [{ type = "damage" }] }]'
    )
    play = playing(
        laying('type = "zone_marker", zone = "z2"', marker=trap),
        hero(hand="X"),
        hero(passed=True),
        a("z4"),
    )
    play.do(f"Special X, Pass, {RAID}, PickHero kratos")
    assert (play.monsters[0].marks.total, len(play.markers)) == (0, 1)
    play.do(f"{RAID}, PickHero kratos")
    assert (play.monsters[0].marks.total, play.markers) == (1, ())


def test_an_enemys_markers_fire_at_its_death_and_then_go():
    """BG-R-46."""
    bounty = 'rules = [{ when = "kill", effects = [{ type = "gain_rage" }] }]'
    text = laying('type = "enemy_marker", which = "all", amount = 2', marker=bounty)
    play = playing(text, hero(hand="X B1"), ALONE, a("z1", kratos=2), b("z3"))
    play.do("Special X, Attack axe, Place B1, Done, PickEnemy a1, Roll blank")
    assert (play.kratos.rage, play.markers) == (2, (bg.Laid(marker="m", figure="b1"),) * 2)


def test_a_markers_ignoring_of_reduction_is_told_apart_from_a_change_to_it():
    """BG-R-42: both are spelt `reduction`, and asking about one must not settle the other."""
    rules = always("markers.m", modify("reduction", 2)) + always("markers.m", ignore("reduction"))
    play = playing(laying('type = "hero_marker"') + rules, hero(hand="X"))
    play.do("Special X")
    assert lasting.bonus(play.state, "kratos", Stat.REDUCTION) == 2
    assert lasting.ignores(play.state, "kratos", Ignorable.REDUCTION)


@pytest.mark.parametrize(
    "rules",
    [
        always("markers.m", modify("range", 1)),
        'attacks.blow.passive = [{ type = "grant_move" }]\n' + always("markers.m", modify("steps", 1)),
        '[[markers.m.rules]]\nwhen = "attack"\neffects = [{ type = "extra_range" }]',
    ],
)  # fmt: skip
def test_every_marker_that_a_hero_bears_counts_towards_an_attacks_reach(rules):
    """BG-R-15, BG-R-46: without the three markers, the Enemy is out of reach."""
    head, table, rest = rules.partition("[[")
    text = head + laying('type = "hero_marker", amount = 3') + table + rest
    play = playing(text, hero(hand="X R1"), ALONE, a("z4"))
    play.refuses("Attack blow", "no_target", "BG-R-15")
    play.do("Special X, Attack blow")


def test_a_marker_can_change_a_figure_that_does_not_bear_it():
    """BG-R-42, BG-R-46."""
    rules = always("markers.m", modify("damage", 2, ', among = "a"'))
    play = playing(laying('type = "hero_marker"') + rules, hero(hand="X"), ALONE, a("z1"))
    play.do(f"Special X, Pass, {RAID}")
    assert play.kratos.wounds == 4


def test_a_stunned_enemy_keeps_a_marker_that_lasts_until_it_activates():
    """BG-R-46."""
    text = laying('type = "enemy_marker", which = "all"', marker='until = "activation"')
    play = playing(text, hero(hand="X"), ALONE, a("z1", stunned=True))
    play.do(f"Special X, Pass, {RAID}")
    assert len(play.markers) == 1


def test_a_marker_is_taken_only_from_where_one_lies():
    """BG-R-46."""
    effects = [f'type = "zone_marker", zone = "{zone}"' for zone in ("z1", "z2", "z4")]
    play = playing(
        laying(*effects, 'type = "zone_marker", within = 2, amount = -2'), hero(hand="X")
    )
    play.do("Special X")
    play.asks("effect_spot", KRATOS, "PickZone z1, PickZone z2")
    assert (
        play.refuses("PickZone z3", "not_offered", "BG-R-37").message == "It can only be Z1 or Z2."
    )
    play.refuses("Pass", "not_offered", "BG-R-37")
    play.do("PickZone z2")
    assert [it.zone for it in play.markers] == ["z1", "z4"]


def test_no_marker_is_laid_on_an_enemy_that_has_gone():
    """BG-R-46."""
    play = playing(laying('type = "hero_marker"'))
    assert play.run(tasks.ChangeMarkers(bg.Laid(marker="m", figure="a1"), 1, Source(""))) == []


def test_a_token_is_placed_moved_and_used_where_it_lies():
    """BG-R-46."""
    text = """cards.X.special = [{ type = "place_token", token = "key", within = 3 }]
    cards.X.copies = 4
    cards.X.scenario = "trial"
    [[scenarios.trial.tokens]]
    id = "key"
    name = "Key"
    kind = "special"
    zone = "z4"
    aside = true"""
    play = playing(text, hero(hand="X X X X R1"), ALONE, tokens=["lever"])
    assert "key" not in gowrules.new_game(seed=1, pack=typed(text)).tokens
    assert play.do("Special X, PickZone z4")[1] == "TokenPlaced key z4 BG-R-46"
    play.refuses("Interact R1 key", "too_far", "BG-INTERACT-2")
    play.do("Special X, PickZone z1, Special X, PickZone z1")
    assert len(play.told("TokenPlaced")) == 1
    assert gowrules.view(play.state, None).ground.token["key"].zone == "z1"
    assert play.do("Interact R1 key")[-1] == "TokenRemoved key z1 BG-TOKEN-5"


def test_a_token_that_is_moved_twice_lies_only_where_it_went_last():
    """BG-R-46."""
    text = 'cards.X.special = [{ type = "place_token", token = "lever", within = 3 }]\ncards.X.copies = 2\ncards.X.scenario = "trial"'
    play = playing(text, hero(hand="X X"), ALONE, tokens=["lever"])
    play.do("Special X, PickZone z3, Special X, PickZone z4")
    assert gowrules.view(play.state, None).moved == (("lever", "z4"),)


def test_a_hindrance_comes_and_goes():
    """BG-R-46, BG-R-11."""
    add, remove = (
        f'{{ type = "{it}_hindrance", between = ["z2", "z1"] }}' for it in ("add", "remove")
    )
    text = f"cards.X.special = [{add}, {add}]\ncards.Y1.special = [{remove}, {remove}]"
    play = playing(
        text, hero(hand="X Y1 B1"), ALONE, a("z2"), options={"range_crosses_hindrance": False}
    )
    play.do("Special X")
    assert (len(play.told("HindranceChanged")), play.ground.map.exits("z1")) == (1, ())
    play.refuses("Attack axe", "no_target", "BG-R-15")
    play.do("Special Y1")
    assert (len(play.told("HindranceChanged")), play.ground) == (1, play.content)
    assert gowrules.view(play.state, None).ground is play.content


def test_a_lasting_effect_never_resolves_and_stale_tasks_do_nothing():
    """BG-R-42."""
    source = Source("", 0, 0)
    later = tasks.Resolve((fx.Modify(stat="damage"),), source)
    stale = (
        tasks.Defer(later),
        tasks.Land(0, "a1"),
        tasks.RollAgain(bg.Die.REWARD, source),
        tasks.TakeDice(),
    )
    assert playing("", None, None, a("z1")).run(later, *stale, tasks.DrainRage(0, 1, source)) == []


def test_a_manual_text_can_apply_every_effect_on_the_table():
    """BG-R-37: the others are ways to choose among these, or stand only in an attack or a block."""
    text = 'cards.X.special = [{ type = "manual", text = "Do it." }]\nmarkers.m.name = "M"\nmaps.line.tiles = [{ rows = ["z1 z2", "z4 z3"] }]\nmaps.line.hindrances = [["z1", "z2"]]'
    play = playing(text, hero(hand="X"))
    play.do("Special X")
    offered = [it.effects[0] for it in play.decision.actions[1:]]
    wanted = {
        fx.LoseRage,
        fx.MoveCards,
        fx.Ready,
        fx.Peek,
        fx.HeroMarker,
        fx.EnemyMarker,
        fx.ZoneMarker,
        fx.PlaceToken,
    }
    assert wanted <= set(map(type, offered))
    assert [it for it in offered if hasattr(it, "between")] == [
        fx.RemoveHindrance(between=("z1", "z2")),
        fx.AddHindrance(between=("z1", "z4")),
        fx.AddHindrance(between=("z2", "z3")),
        fx.AddHindrance(between=("z3", "z4")),
    ]
    for action in play.decision.actions:
        assert gowrules.violations(gowrules.step(play.state, action), play.state) == ()


def test_what_else_a_lasting_rule_holds_is_passed_over():
    """BG-R-42: the checker refuses it, but a save's content is not checked so closely."""
    rule = Rule(when=Trigger.ALWAYS, effects=(fx.Heal(), fx.Modify(stat=Stat.DAMAGE)))
    play = game(
        hero(wounds=1), ALONE, a("z1"), edit={"raider": {"rules": (rule,)}}, start="enemy_phase"
    )
    play.do(RAID)
    assert play.kratos.wounds == 4


def test_an_enemy_that_can_be_attacked_only_from_its_zone():
    """BG-R-42."""
    far = 'only_if = { type = "has", count = "figures", who = "target", within = 0, at_most = 0 }'
    rules = always("monsters.raider", ignore("attacks")) + far
    play = playing(rules, hero(hand="B1"), ALONE, a("z2"))
    refusal = play.refuses("Attack axe", "cannot_be_attacked", "BG-R-42")
    assert refusal.message == "A1 (Raiders) cannot be attacked by Kratos as things stand."
    assert gowrules.why_no_plan(play.state, ["a1"]) == refusal
    play = playing(rules, hero(hand="B1"), ALONE, a("z2"), a("z1"), b("z2"))
    play.do("Attack axe, Place B1, Done")
    assert play.offers == ["PickEnemy a2", "PickEnemy b1"]
    play.refuses("PickEnemy a1", "cannot_be_attacked", "BG-R-42")


def test_no_attack_is_made_on_a_hero_who_ignores_them():
    """BG-R-42."""
    play = playing(
        always("skill", ignore("attacks")),
        hero(skills=["held"]),
        ALONE,
        a("z1"),
        start="enemy_phase",
    )
    play.do(RAID)
    assert (play.told("EnemyAttacked"), play.kratos.wounds) == ([], 0)


def test_a_card_says_what_its_marker_does():
    play = playing(laying('type = "hero_marker"') + always("markers.m", modify("damage", 2)))
    assert gowrules.describe("X", play.state).endswith(
        "gain 1 M marker; blocks 2 (M: always, +2 damage)"
    )


def test_a_game_saves_while_a_markers_rule_waits_its_turn():
    """BG-R-46."""
    asks = '{ when = "enemy_phase", effects = [{ type = "choose_one", branches = [[], [{ type = "heal" }]] }] }'
    text = f"""markers.ward = {{ name = "Ward", rules = [{asks}, {asks}] }}
    cards.X.special = [{{ type = "hero_marker", marker = "ward" }}]"""
    play = playing(text, hero(hand="X"), ALONE)
    play.do("Special X")
    while play.decision.kind == "turn":
        play.do("Pass")
    assert any(getattr(task, "owner", None) == "ward" for task in play.state.agenda)
    assert gowrules.from_json(gowrules.to_json(play.state), type(play.state)) == play.state
