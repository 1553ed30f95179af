"""The rulebook's worked examples, played with the pack that we ship."""

import pytest

import gowrules
from gowrules.games.board_game import tasks
from gowrules.games.board_game.content import effects as fx
from gowrules.games.board_game.content.keywords import Aim, Group, Prize
from gowrules.games.board_game.source import Source
from gowrules.testing import position
from tests.games.board_game.helpers import Play, a, hero


def attack(name, cards, by="kratos", monsters=None, kind="ogres", **more):
    """A Hero at home attacks the first Monster there, with all these cards."""
    spec = {by: hero("home", cards, attacks=[name], **more)}
    monsters = monsters or [a("home")]
    g = Play(position(**spec, monsters=monsters, kinds=[kind, "wolves"], start=by))
    places = "".join(f"Place {card}," for card in cards.split())
    g.do(f"Attack {name}, {places} Done, PickEnemy a1")
    return g


def test_raiders_and_wolves_are_set_up():
    """BG-EX-1."""
    state = gowrules.new_game(seed=1, monsters=["raiders", "wolves"])
    while not state.monsters:
        state = gowrules.step(state, gowrules.legal_actions(state)[0])
    starts = state.content.scenario
    assert [(it.kind, it.zone) for it in state.monsters] == [
        *(("raiders", zone) for zone in starts.a_starts),
        *(("wolves", zone) for zone in starts.b_starts[:2]),
    ]


@pytest.mark.parametrize(("cards", "damage"), [("red_1", 1), ("red_1 red_1", 2)])
def test_furious_blow_deals_its_cards_and_gives_one_rage(cards, damage):
    """BG-EX-2, BG-EX-4: two reds add the special, which is ours."""
    g = attack("furious_blow", cards)
    assert (g.monsters[0].marks.total, g.kratos.rage) == (damage, 1)
    assert any(line.endswith("BG-ATTACK-8") for line in g.log) == (damage == 2)


def test_furious_blow_takes_no_blue_card():
    """BG-EX-2."""
    g = Play(position(kratos=hero("home", "red_1 blue_1"), monsters=[a("home")]))
    g.do("Attack furious_blow")
    g.refuses("Place blue_1", "wrong_colour", "BG-ATTACK-2")


@pytest.mark.parametrize(
    ("cards", "specials"),
    [("red_1", 0), ("yellow_1", 0), ("red_1 yellow_1", 1), ("red_1 red_1 yellow_1 yellow_1", 1)],
)
def test_a_special_that_needs_red_and_yellow_fires_once(cards, specials):
    """BG-EX-3: Shield Bash's passive is a guard, and its special gives 1 Rage."""
    g = attack("shield_bash", cards)
    assert (g.kratos.guard, g.kratos.rage) == (1, specials)


def test_a_blue_card_heals_as_it_hits():
    """BG-EX-5."""
    g = attack("axe_throw", "blue_1", wounds=2)
    assert (g.monsters[0].marks.total, g.kratos.wounds) == (1, 1)


def test_a_cube_raises_the_next_refill_to_four():
    """BG-EX-6."""
    g = Play(position(seed=1, kratos=hero("home"), start="atreus"))
    g.run(tasks.GrantCube(Prize.HAND_LIMIT, (0,)))
    while g.round == 1 or g.decision.kind != "turn":
        g.do(g.decision.actions[-1:])
    assert (len(g.kratos.hand), len(g.atreus.hand)) == (4, 3)


@pytest.mark.parametrize(("kind", "attacks"), [("nightmares", True), ("raiders", False)])
def test_from_three_zones_away_only_a_ranged_enemy_attacks(kind, attacks):
    """BG-EX-7: Trail is 3 from home, and Birches 2."""
    g = Play(position(solo=True, monsters=[a("trail")], kinds=[kind, "wolves"]))
    g.run(tasks.ActivateGroup(Group.A, Aim.NEAREST, fx.Activate().steps, Source("BG-R-23")))
    assert (g.zones, bool(g.told("EnemyAttacked"))) == ({"a1": "birches"}, attacks)


def test_fire_arrow_keeps_its_splash_when_it_kills():
    """BG-R-14: its target takes 1 and then 3, and the other Raider 1."""
    g = attack("fire_arrow", "red_1 red_1", "atreus", [a("yard"), a("yard")], "raiders")
    assert [(it.id, it.marks.total) for it in g.monsters] == [("a2", 1)]
