"""Cards, keywords, actions and plans in words."""

import re
from functools import cache
from typing import get_args

import attrs
import pytest

import gowrules
from gowrules import describe
from gowrules.bots import GreedyBot
from gowrules.formats.packs import builtin_pack
from gowrules.games import board_game as bg
from gowrules.games.board_game.content import conditions
from gowrules.games.board_game.content import effects as fx
from gowrules.games.board_game.content.keywords import (
    Aim,
    Dealer,
    Direction,
    Group,
    SpawnPoint,
    Trigger,
    Which,
    Who,
)
from gowrules.games.board_game.content.map import Tile
from gowrules.games.board_game.content.packs import BoardGamePack
from gowrules.games.board_game.text.keywords import MEANINGS
from gowrules.kernel.words import numbered
from gowrules.testing import position
from tests.games.board_game.helpers import PACK, a, action, b, cast, game, hero, reveal


def records(value):
    """Every record within a value, found by reflection."""
    if attrs.has(type(value)):
        yield value
        value = attrs.astuple(value, recurse=False)
    if isinstance(value, tuple):
        for part in value:
            yield from records(part)


def rewritten(value, change):
    """A value with the fields that `change` gives for each record in it."""
    if isinstance(value, tuple):
        return tuple(rewritten(part, change) for part in value)
    if not attrs.has(type(value)):
        return value
    fields = (it for it in attrs.fields(type(value)) if it.init)
    parts = {it.alias: rewritten(getattr(value, it.name), change) for it in fields}
    return attrs.evolve(value, **parts | change(value))


def labels(state):
    return [describe(it, state) for it in gowrules.legal_actions(state)]


def played(state, most=250):
    bot = GreedyBot(1)
    while state.outcome is None and (most := most - 1):
        yield state
        state = gowrules.step(state, bot(state))


@pytest.mark.parametrize(
    ("word", "meaning"),
    [
        ("stun", "loses its next activation.*Hero cannot block"),  # BG-STUN-2, BG-STUN-4
        ("Stunned", "^Stun: "),
        ("guard", "every Enemy attack.*not stop direct wounds"),  # BG-R-40
        ("reduction", "each attack. Other damage lands in full"),
        ("slip", "Enemies do not react"),  # BG-R-10
        ("push", "even over a hindrance"),  # BG-R-38
        ("hindrances", "no Hero steps over. Enemies ignore"),  # BG-MOVE-2, BG-ENEMY-10
        ("Rage", "When it is full"),
        ("SYNERGY", "past 20 is Rage"),
        ("menace", "14: The Boss arrives.*16: The game is lost"),
        ("range", "Range 0 is the attacker's own Zone"),
        ("hand_limit", "^Hand Limit: "),
    ],
)
def test_a_keyword_is_explained(word, meaning):
    assert re.search(meaning, describe(word, gowrules.view(game().state, None)))


def test_an_id_comes_before_a_keyword_and_a_misspelt_keyword_is_guessed():
    renamed = rewritten(PACK, lambda it: {"id": "guard"} if getattr(it, "id", "") == "R4" else {})
    assert describe("guard", position(pack=renamed)) == "R4: red 4"
    assert describe("Guard", position(pack=renamed)).startswith("Guard: ")
    with pytest.raises(gowrules.SetupError, match="reduction"):
        describe("reducton", game().state)


def test_every_keyword_can_be_looked_up():
    for word in MEANINGS:
        assert describe(word, game().state).startswith(f"{word}: ")


def test_a_card_reminds_of_each_keyword_once_and_its_action_does_not():
    stun = (fx.StunEnemy(), fx.StunEnemy(which=Which.ALL))
    state = game(hero(hand="R1"), None, a("z1"), edit={"blow": {"passive": stun}}).state
    printed = "Furious Blow: red, range 0; stun the target, stun each Enemy"
    assert describe("blow", state) == f"{printed} (a stunned Enemy loses its next activation)"
    assert describe(bg.Attack(attack="blow"), state) == f"Attack with {printed}"


@pytest.mark.parametrize(
    ("effect", "reminder"),
    [
        (fx.StunHero(), "Hero cannot block"),
        (fx.Guard(), "cancels 1 damage"),
        (fx.Pierce(), "cancels that much"),
        (fx.Slip(), "do not react"),
        (fx.GrantMove(), "and Enemies react"),
        (fx.Wound(), "cannot be blocked"),
        (fx.HealEnemy(), "a mark is 1 damage"),
    ],
)
def test_a_keyword_that_does_not_explain_itself_has_a_reminder(effect, reminder):
    assert reminder in describe("R1", game(edit={"R1": {"effects": (effect,)}}).state)


@pytest.mark.parametrize("solo", [False, True])
def test_every_entry_is_described_with_its_text(solo):
    def has_text(it):
        return hasattr(it, "id") and hasattr(it, "text")

    worded = rewritten(PACK, lambda it: {"text": f"Of {it.id}."} if has_text(it) else {})
    state = bg.new_game(pack=worded, solo=solo, seed=0)
    found = [*filter(has_text, records(state.content))]
    assert {type(it) for it in found} == {type(it) for it in records(PACK) if has_text(it)}
    for entry in found:
        assert f"Of {entry.id}." in describe(entry.id, state)
    assert f"Of {state.kinds[0]}." in describe("a1", state)


CLEAR, GONE = conditions.ZoneClear(zone="z2"), conditions.MenaceAtLeast(space=3)
MENACE = (fx.RaiseMenace(),)


@pytest.mark.parametrize(
    ("card", "effect", "words"),
    [
        ("raid", fx.Activate(), "each Raiders figure activates"),
        ("smash", fx.Activate(), "the Boss activates"),
        ("smash", fx.Damage(), "deal 1 damage to the Boss"),
        ("raid", fx.Activate(steps=(fx.Damage(),)), "activates (deal 1 damage to itself)"),
        ("raid", fx.Spawn(count=2, at=(SpawnPoint.BLUE,)), "2 Raiders figures at the blue spawn"),
        (
            "doom",
            fx.Spawn(group=Group.A, count=2, at=(SpawnPoint.BLUE, SpawnPoint.KRATOS)),
            "spawn 2 Monsters A at the blue spawn and 2 in Kratos's Zone",
        ),
        ("doom", fx.If(condition=GONE, otherwise=MENACE), "+1 Menace unless Menace is 3 or more"),
        (
            "doom",
            fx.If(condition=GONE, then=(fx.If(condition=CLEAR, then=MENACE),)),
            "+1 Menace if Menace is 3 or more and no Enemy is in Z2",
        ),
        (
            "doom",
            fx.If(condition=CLEAR, then=MENACE * 2, otherwise=MENACE),
            "if no Enemy is in Z2 (+1 Menace, +1 Menace), or else +1 Menace",
        ),
        ("doom", fx.OnRune(runes=("sun",), effects=MENACE), "+1 Menace if the rune is sun"),
        ("doom", fx.ChooseOne(branches=(MENACE, ())), "your choice of (+1 Menace) or (nothing)"),
        (
            "doom",
            fx.Push(which=Which.ONE, direction=Direction.TOWARD),
            "pull one Enemy 1 step closer",
        ),
    ],
)
def test_an_effect_reads_as_its_card_would(card, effect, words):
    assert describe(card, game(edit={card: {"effects": (effect,)}}).state).endswith(words)


@pytest.mark.parametrize(("solo", "who"), [(False, "Atreus"), (True, "Kratos")])
def test_in_solo_play_a_card_against_atreus_names_kratos(solo, who):
    """BG-SOLO-7."""
    effects = (fx.Activate(aim=Aim.ATREUS), fx.Wound(who=Who.ATREUS))
    state = game(solo=solo, edit={"raid": {"effects": effects}}).state
    assert f"activates against {who}, {who} takes 1 wound" in describe("raid", state)


@pytest.mark.parametrize("zone", ["Tarn", "Gully"])
def test_two_vases_are_told_apart_by_their_zones(zone):
    breaking = bg.Interact(card="red_1", target=f"{zone.lower()}_vase")
    state = bg.new_game(scenario="the_cull", seed=0)
    assert describe(breaking, state) == f"Interact with Vase in {zone}, discarding Strike"


def test_namesakes_are_told_apart_by_what_is_printed_and_else_by_number():
    edit = {card: {"name": "Cut"} for card in ("R1", "B1", "BH")}
    state = game(hero(hand="R1 B1 BH"), edit=edit).state
    assert {it for it in labels(state) if it.startswith("Move")} == {
        f"Move, discarding Cut {it}" for it in ("(red 1)", "(blue 1) #1", "(blue 1) #2")
    }


def test_a_number_never_makes_a_name_that_is_taken():
    assert numbered({1: "A b", 2: "A b #1", 3: "A\nb"}) == {1: "A b #2", 2: "A b #1", 3: "A b #3"}


def test_branches_that_read_the_same_are_numbered():
    hits = [(fx.Damage(which=Which.ALL, marks=it),) for it in (Dealer.OWNER, Dealer.NEUTRAL)]
    state = cast([fx.ChooseOne(branches=(*hits, ()))], None, None, a("z1")).state
    said = ["Deal 1 damage to each Enemy #1", "Deal 1 damage to each Enemy #2", "Do nothing"]
    assert labels(state) == [plan.label for plan in gowrules.plans(state)] == said


def test_zones_that_differ_only_in_case_are_numbered():
    edit = {"line": {"tiles": (Tile(rows=("Z2 z1 z2 z3 z4",)),)}}
    play = game(hero(hand="R1"), edit=edit)
    play.do("Move R1")
    assert sorted(labels(play.state)) == ["Step to Z2 #1", "Step to Z2 #2", "Stop here"]


@cache
def all_alike():
    """Our pack, with one name for everything in it."""
    ours = builtin_pack("board_game", BoardGamePack)
    return rewritten(
        ours, lambda it: {"name": "Same"} if hasattr(it, "id") and hasattr(it, "name") else {}
    )


@pytest.mark.parametrize("solo", [False, True])
@pytest.mark.parametrize("manual_chance", [False, True])
def test_no_two_actions_or_plans_read_the_same_though_every_name_is_alike(solo, manual_chance):
    chance = {"manual_chance": True} if manual_chance else {"seed": 3}
    start = bg.new_game(pack=all_alike(), scenario="the_cull", solo=solo, **chance)
    for state in played(start):
        for said in (labels(state), [plan.label for plan in gowrules.plans(state)]):
            assert len(set(said)) == len(said)


@pytest.mark.parametrize("scenario", ["the_cull", "drowned_temple"])
@pytest.mark.parametrize("solo", [False, True])
def test_short_labels_tell_our_packs_plans_apart(scenario, solo):
    for state in played(bg.new_game(scenario=scenario, solo=solo, seed=1), 150):
        said = [plan.short for plan in gowrules.plans(state)]
        assert len(set(said)) == len(said)


def test_a_short_label_clips_words_before_it_drops_a_choice():
    names = {
        "blow": "Extraordinarily Overwhelming Onslaught",
        "R1": "Unquestionably Tremendous Strike",
        "R4": "Indescribably Magnificent Strike",
    }
    edit = {entry: {"name": name} for entry, name in names.items()}
    state = game(hero(hand="R1 R1 R4"), None, a("z1"), edit=edit).state
    *_, plan = gowrules.plans(state, involving=("blow", "R1", "R4"))
    assert (
        plan.short
        == "Extrao. Overwh. Onslau., Unques. Tremen. Strike x2+Indesc. Magnif. Strike, at A1"
    )


@pytest.mark.parametrize(
    ("moves", "answer", "words"),
    [
        ("Move R1", "Done", "Stop here"),
        ("Attack blow, Place R1", "Done", "Launch the attack"),
        ("Attack blow, Place R1, Done", "PickEnemy b1", "Target B1 (Wolves) in Z1"),
        ("Attack blow", "Done", "Done"),
        ("Move R1", "PickHero atreus", "Atreus"),
    ],
)
def test_a_bare_action_says_what_it_does_only_where_it_is_an_answer(moves, answer, words):
    play = game(hero(hand="R1"), None, a("z1"), b("z1"))
    play.do(moves)
    for seen in (play.state, gowrules.view(play.state, "kratos")):
        assert describe(action(answer), seen) == words


def test_not_blocking_is_taking_the_hit_for_whoever_sees_the_question():
    state = reveal("raid", hero(hand="R1"), hero("z4"), a("z1")).state
    assert labels(state) == ["Block 1 with R1", "Take the hit"]
    assert describe(bg.Done(), gowrules.view(state, None)) == "Done"


def test_declining_names_the_skill():
    edit = {"left": {"when": Trigger.ATTACK}}
    play = game(hero(hand="R1", skills=["left"]), None, a("z1"), edit=edit)
    play.do("Attack blow, Place R1, Done")
    assert labels(play.state) == ["Use Left: heal 1", "Do not use Left"]


def test_the_health_upgrade_says_what_its_hero_gains():
    assert "Raise maximum health by 3" in labels(cast([fx.Upgrade()], by="atreus").state)


def test_any_action_can_be_described_at_any_time():
    made = {"str": "nothing", "int": 0, "DeckPlace": bg.DeckPlace.TOP}
    strays = [
        kind(
            **{
                it.name: made.get(getattr(it.type, "__name__", "str"), ())
                for it in attrs.fields(kind)
            }
        )
        for kind in get_args(bg.Action)
    ]
    for state in [*played(bg.new_game(manual_chance=True), 120)][::3]:
        for seen in (state, gowrules.view(state, "atreus"), gowrules.view(state, None)):
            assert all(describe(it, seen) for it in strays)
