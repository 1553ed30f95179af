"""Views, and closed hands."""

from collections import Counter

import attrs
import pytest

import gowrules
from gowrules.games import board_game as bg
from gowrules.games.board_game.content import effects as fx
from gowrules.games.board_game.content.components import Rule
from gowrules.games.board_game.content.keywords import Trigger, Who
from tests.games.board_game.helpers import (
    KRATOS,
    PACK,
    a,
    action,
    actions,
    cast,
    game,
    hero,
    reveal,
    troll,
    words,
)

CLOSED = {"open_hands": False}


def twins(**more):
    """Two games that differ only in Atreus's hand, the deck and the seed."""
    return [
        game(hero(hand="X"), hero(hand=hand), a("z1"), seed=seed, options=CLOSED, **more)
        for seed, hand in enumerate(["R1 R1", "B1 Y1"])
    ]


def test_a_view_shows_the_table():
    """BG-R-33: by default, hands too."""
    kratos = hero("z2", "R1 B1", wounds=1, rage=2, skills=["left"], placed={"blow": ["R4"]})
    atreus = hero("z3", "Y1", stunned=True, passed=True, hand_limit_cubes=1)
    more = {
        "menace": 3,
        "synergy": 1,
        "quests": {"errand": 2},
        "tokens": ["vase"],
        "discard": ["BH"],
    }
    g = cast([fx.AddUpgradedCard(), fx.Guard(amount=4), fx.Slip()], kratos, atreus, a("z4"), **more)
    assert gowrules.view(g.state, "kratos") == bg.View(
        player="kratos",
        outcome=None,
        decision=g.decision,
        waiting_for=KRATOS,
        round=1,
        phase=bg.Phase.HERO,
        menace=3,
        synergy=1,
        heroes=(
            bg.HeroView(
                id="kratos", zone="z2", health=10, wounds=1, rage=2, rage_top=3, guard=4,
                stunned=False, passed=False, hand=("B1", "R1"), hand_size=2, hand_limit=3,
                attacks=("axe", "blow", "twin"), attack_deck_size=2,
                placed=(bg.Placed(holder="blow", card="R4"),), trees=("k1", "k2"), skills=("left",),
            ),
            bg.HeroView(
                id="atreus", zone="z3", health=8, wounds=0, rage=0, rage_top=2, guard=0,
                stunned=True, passed=True, hand=("Y1",), hand_size=1, hand_limit=4,
                attacks=("bow", "dart", "knife"), attack_deck_size=1,
                placed=(), trees=("t1", "t2"), skills=(),
            ),
        ),
        monsters=(bg.Monster(id="a1", kind="raider", zone="z4"),),
        boss=g.boss,
        kinds=("raider", "wolf"),
        supply=(3, 3),
        profiles=(
            bg.Profile(group="a", name="Raiders", health=3, damage=2, range=0, reduction=0),
            bg.Profile(group="b", name="Wolves", health=2, damage=1, range=2, reduction=0),
            bg.Profile(group="boss", name="Troll", health=10, damage=3, range=0, reduction=0),
        ),
        tokens=("vase",),
        quests=(
            bg.QuestView(id="rite", progress=0, goal=2, objective=True),
            bg.QuestView(id="errand", progress=2, goal=3, objective=False),
            bg.QuestView(id="family", progress=0, goal=1, objective=False),
        ),
        deck_size=17,
        upgraded_size=4,
        discard=("BH",),
        resolving=("X",),
        behavior=None,
        modifier=None,
        behavior_deck_size=9,
        behavior_discard=(),
        modifier_discard=(),
        activations=2,
        incoming_damage=None,
        used=(),
        unlocked=False,
        content=g.content,
    )  # fmt: skip
    assert (
        gowrules.view(g.state, "atreus").decision is gowrules.view(g.state, None).decision is None
    )


def test_a_view_shows_the_enemies_cards():
    g = reveal("calm", hero(hand="R1"), hero("z4"), a("z1"), rune="moon")
    g.do("Draw raid, Draw sun")
    seen = gowrules.view(g.state, None)
    assert (seen.behavior, seen.modifier, seen.behavior_deck_size) == ("raid", "sun", 7)
    assert (seen.behavior_discard, seen.modifier_discard) == (("calm",), ("moon",))
    assert seen.incoming_damage == 2
    assert seen.profile(g.monsters[0]).name == "Raiders"


def test_a_solo_view_shows_uses_and_the_end():
    edit = {"trial": {"rules": (Rule(when=Trigger.ENEMY_PHASE, effects=(), uses=1),)}}
    more = {"solo": True, "unlocked": True, "boss": troll(), "menace": 15, "edit": edit}
    g = game(hero(skills=["left"]), **more)
    g.do("UseSkill left, UseAbility salve, Pass, Draw doom, Draw sun")
    seen = gowrules.view(g.state, "kratos")
    assert (seen.used, seen.unlocked, seen.outcome.reason) == (("left", "salve"), True, "menace")
    assert [quest.id for quest in seen.quests] == ["rite", "errand"]


def test_a_view_during_set_up():
    assert gowrules.view(bg.new_game(manual_chance=True, pack=PACK), None).profiles == ()


def test_a_closed_hand_shows_only_to_its_hero():
    """BG-R-33, with `open_hands` off."""
    state = twins()[0].state
    hands = {
        who: [h.hand for h in gowrules.view(state, who).heroes] for who in (None, *state.players)
    }
    assert hands == {None: [None, None], "kratos": [("X",), None], "atreus": [None, ("R1", "R1")]}


@pytest.mark.parametrize("start", ["kratos", "atreus", "hero_phase"])
@pytest.mark.parametrize("player", ["kratos", None])
def test_views_do_not_depend_on_secrets(start, player):
    """BG-R-33."""
    one, other = (gowrules.view(g.state, player) for g in twins(start=start))
    assert gowrules.to_json(one) == gowrules.to_json(other)
    assert (str(one), gowrules.to_svg(one)) == (str(other), gowrules.to_svg(other))


@pytest.mark.parametrize("start", ["kratos", "atreus"])
def test_refusals_do_not_depend_on_secrets(start):
    """BG-R-33."""
    for move in actions("Move R1, Move B1, Attack bow, Attack dart, Coop cover Y1, Done, Draw R1"):
        one, other = (gowrules.why_not(g.state, move, player="kratos") for g in twins(start=start))
        assert one == other and one is not None


def test_events_do_not_depend_on_secrets():
    """BG-R-33: a card drawn into a closed hand is unseen, and a card played is seen."""
    edit = {"X": {"special": (fx.DrawCards(who=Who.PARTNER, amount=3),)}}
    one, other = (gowrules.trace(g.state, action("Special X")) for g in twins(edit=edit))
    assert one.events != other.events
    for player in ("kratos", None):
        texts = [[gowrules.to_json(e) for e in step.events_for(player)] for step in (one, other)]
        assert texts[0] == texts[1]
    assert [words(event) for event in one.events_for(None)[:2]] == [
        "CardMoved X hand resolving kratos BG-SPECIAL-1",
        "CardMoved deck hand atreus BG-R-8",
    ]
    assert one.events_for("atreus") == one.events


def test_with_open_hands_every_event_is_seen():
    """BG-R-33."""
    done = gowrules.trace(game(start="hero_phase", seed=1).state, action("PickHero kratos"))
    assert done.events_for(None) == done.events and done.revealed


@pytest.mark.parametrize("closed", [False, True])
@pytest.mark.parametrize(
    ("move", "shows"),
    [("Move R1", True), ("Attack blow", True), ("Interact boss", True), ("Pass", False)],
)
def test_showing_something_of_a_closed_hand_counts_as_revealed(closed, move, shows):
    """BG-R-33."""
    options = {"open_hands": not closed, "finisher_cost": "place_only"}
    g = game(hero(hand="R1"), None, a("z1"), boss=troll("downed", "z1"), menace=14, options=options)
    assert gowrules.trace(g.state, action(move)).revealed == (closed and shows)


def test_reseeding_for_a_player_forgets_the_partners_hand():
    """BG-R-33."""
    one, other = twins()
    hands = Counter()
    for seed in range(40):
        state = gowrules.reseed(one.state, seed, player="kratos")
        assert state == gowrules.reseed(other.state, seed, player="kratos")
        assert gowrules.view(state, "kratos") == gowrules.view(one.state, "kratos")
        assert (gowrules.violations(state), state.upgraded) == ((), one.upgraded)
        hands.update(state.heroes[1].hand)
    assert len(hands) >= 6


def test_reseeding_forgets_which_upgraded_card_the_partner_drew():
    """BG-R-33."""
    one, other = (game(None, hero(hand=card), options=CLOSED) for card in ("U1", "U2"))
    states = [gowrules.reseed(one.state, seed, player="kratos") for seed in range(12)]
    assert states == [gowrules.reseed(other.state, seed, player="kratos") for seed in range(12)]
    assert len({state.upgraded for state in states}) == 2


def test_with_open_hands_reseeding_changes_only_the_future():
    """BG-R-33."""
    state = game(hero(hand="R1"), hero(hand="B1"), seed=1).state
    assert attrs.evolve(gowrules.reseed(state, 2, player="kratos"), rng=state.rng) == state
