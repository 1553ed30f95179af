"""What all games share of the referee's hand: histories, amendments, files and mended packs."""

import json
import pickle

import attrs
import jsonschema
import pytest

import gowrules
from gowrules import Adjustment, History, games
from gowrules.bots import RandomBot
from gowrules.formats.schema import schema_for
from gowrules.games import board_game as bg
from gowrules.games import card_game as cg
from gowrules.games.board_game.content.keywords import Symbol
from gowrules.games.board_game.rules import GAME
from gowrules.kernel.invariants import Invariant
from gowrules.repacking import repacked
from gowrules.verify.setups import pack_for
from tests.games.board_game.helpers import PACK, a, actions, game, hero, pack, troll, typed
from tests.kernel import pig

WOUND = bg.SetWounds("kratos", 3)


def played(state, moves):
    history = History(state)
    for move in actions(moves):
        history = history.play(move)
    return history


def random_game(name, length, **setup):
    history, bot = History(games.package_named(name).new_game(**setup)), RandomBot(1)
    while len(history.actions) < length and history.state.outcome is None:
        history = history.play(bot(history.state))
    return history


def start():
    return game(hero(hand="R1 B1 Y1"), hero(hand="R1 B1"), a("z1")).state


def test_an_adjustment_is_an_entry_but_no_action():
    history = played(start(), "Move R1, Done").adjust(WOUND).play(bg.Pass())
    move, done = actions("Move R1, Done")
    assert history.entries == (move, done, Adjustment((WOUND,)), bg.Pass())
    assert history.actions == (move, done, bg.Pass())
    assert history.transitions[2].events == (bg.Adjusted(change=WOUND, rule="BG-FIX-1"),)
    back = history.undo().undo()
    assert (back.state.heroes[0].wounds, back.undone) == (0, (bg.Pass(),))
    assert back.undone_entries == history.entries[2:]
    assert back.redo().redo() == history
    assert not back.adjust(WOUND).can_redo
    for one in history, back:
        text = gowrules.to_json(one)
        assert gowrules.from_json(text, History) == one == pickle.loads(pickle.dumps(one))
        jsonschema.validate(json.loads(text), schema_for(GAME, "history"))


def test_undoing_a_gesture_takes_back_an_adjustment_alone():
    inside = played(start(), "Move R1").adjust(WOUND)
    assert inside.undo(gesture=True).entries == (bg.Move(card="R1"),)
    assert inside.play(bg.Done()).undo(gesture=True).entries == inside.entries


def test_an_adjustment_that_leads_to_a_roll_needs_force_to_undo():
    state = game(None, None, a("z1"), seed=1).state
    assert not History(state).adjust(bg.SetMarks("a1", "kratos", 3)).can_undo


@pytest.mark.parametrize("change", [WOUND, Adjustment((WOUND,))])
def test_a_change_is_never_an_action(change):
    assert gowrules.why_not(start(), change).code == "not_an_action"
    for attempt in (lambda: gowrules.step(start(), change)), lambda: History(start()).play(change):
        with pytest.raises(gowrules.IllegalAction, match="is not an action"):
            attempt()
    assert gowrules.describe(change, start()) == "By hand: Kratos's wounds are set to 3."


@pytest.mark.parametrize(
    ("package", "change"),
    [
        (bg, bg.SetTrack(bg.Track.MENACE, 3)),
        (bg, bg.PlaceFigure("a1", None)),
        (bg, bg.SetStat("rage", "kratos", 1)),
        (cg, cg.SetTurn("kratos")),
    ],
)
def test_a_change_has_json_and_a_schema(package, change):
    document = json.loads(text := gowrules.to_json(change))
    jsonschema.validate(document, schema_for(package.State._game, "change"))
    assert gowrules.from_json(text, gowrules.BaseChange) == change
    assert gowrules.from_json(json.dumps(document["data"]), package.Change) == change
    with pytest.raises(gowrules.FormatError):
        gowrules.from_json(json.dumps(document["data"]), package.Action)


def test_a_saved_adjustment_that_cannot_be_made_is_named():
    text = gowrules.to_json(History(start()).adjust(WOUND)).replace('"wounds":3', '"wounds":30')
    with pytest.raises(gowrules.FormatError, match=r"data.actions\[0\].*from 0 to 10, not 30"):
        gowrules.from_json(text, History)


@pytest.mark.parametrize(
    ("attempt", "words"),
    [
        (lambda: gowrules.adjust(start()), "Give from 1 to 1,000 changes, not 0"),
        (lambda: gowrules.adjust(start(), bg.Pass()), "is not a change of God of War: The Board"),
        (
            lambda: gowrules.adjust(cg.new_game(seed=1), WOUND),
            "not a change of God of War: The Card",
        ),
        (lambda: gowrules.describe(WOUND, cg.new_game(seed=1)), "is not an action, event or card"),
        (lambda: History(start()).amend(0, bg.Pass()), "no entry to amend"),
        (
            lambda: gowrules.with_pack(pig.new_game(seed=1), pig.GAME.pack_class(name="")),
            "cannot take",
        ),
    ],
)
def test_a_wrong_argument_is_named(attempt, words):
    with pytest.raises(gowrules.SetupError, match=words):
        attempt()


@pytest.mark.parametrize("name", ["godtear", "fateforge", "gog"])
def test_the_other_games_point_to_amend(name):
    with pytest.raises(gowrules.SetupError, match=r"cannot be adjusted\. Amend its history"):
        gowrules.adjust(games.package_named(name).new_game(seed=1), WOUND)


def test_a_referee_must_make_every_change():
    with pytest.raises(TypeError, match="needs both a maker and a place in the union"):
        attrs.evolve(GAME.referee, makers={})


def test_a_result_that_a_game_should_have_refused_is_still_refused():
    unhurt = Invariant(
        rule="BG-INV-12", claim="No wounds.", holds=lambda it: not it.heroes[0].wounds
    )
    state, invariants = start(), GAME.invariants
    object.__setattr__(GAME, "invariants", (*invariants, unhurt))
    try:
        with pytest.raises(gowrules.IllegalAction, match="it breaks BG-INV-12: No wounds"):
            gowrules.adjust(state, WOUND)
    finally:
        object.__setattr__(GAME, "invariants", invariants)


def test_amending_keeps_what_is_still_legal_and_lists_the_rest():
    history = played(start(), "Move R1, Done, Move R1, Done").adjust(WOUND)
    history = history.play(bg.Move(card="B1")).play(bg.Done())
    same = history.amend(0, bg.Move(card="Y1"))
    assert (same.dropped, same.history.entries[1:]) == ((), history.entries[1:])
    assert same.history.state.heroes[0].hand == ("R1",)
    other = history.amend(0, bg.Move(card="B1"))
    assert other.history.entries[1:] == history.entries[1:5]
    assert [(it.index, it.entry) for it in other.dropped] == [
        (5, bg.Move(card="B1")),
        (6, bg.Done()),
    ]
    assert other.dropped[0].refusal.code == "not_in_hand"


def test_one_heros_pass_is_not_taken_for_the_others():
    """Kratos's free skill leaves the turn with him, so Atreus's Pass must wait."""
    state = game(hero(hand="R1", skills=["left"]), hero()).state
    amendment = played(state, "Pass, Pass").amend(0, bg.UseSkill(skill="left"))
    assert [it.refusal.code for it in amendment.dropped] == ["other_question"]
    rest = amendment.resume(amendment.history.play(bg.Pass()))
    assert (rest.dropped, rest.history.state.phase) == ((), "enemy")


def four_turns():
    """Kratos discards R1 and then B1, so with B1 discarded first his second Move is illegal."""
    state = game(hero(hand="R1 B1 Y1"), hero(hand="R1 B1"), a("z1")).state
    history = played(state, "Move R1, Done, Pass, Move B1, Done, Move Y1, Done")
    return history, history.amend(0, bg.Move(card="B1"))


def test_a_later_turn_never_takes_the_place_of_a_dropped_one():
    history, amendment = four_turns()
    assert amendment.history.entries == (bg.Move(card="B1"), *history.entries[1:3])
    assert amendment.waiting == amendment.dropped
    assert [it.refusal.code for it in amendment.dropped] == ["not_in_hand", *["held_up"] * 3]
    assert amendment.resume(amendment.history) == amendment


@pytest.mark.parametrize(
    ("entered", "rest"),
    [
        ("Move R1, Done", "Move Y1, Done"),
        ("Move R1", "Done, Move Y1, Done"),
        ("Move R1, Done, Move Y1", "Done"),
    ],
)
def test_what_is_entered_replaces_what_waited_for_the_same_question(entered, rest):
    _, amendment = four_turns()
    history = amendment.history
    for action in actions(entered):
        history = history.play(action)
    resumed = amendment.resume(history)
    assert (resumed.history.entries, resumed.dropped) == ((*history.entries, *actions(rest)), ())


def test_nothing_waits_once_play_has_gone_past_it_all():
    _, amendment = four_turns()
    history = amendment.history
    for action in actions("Move R1, Done, Move Y1, Done, Pass"):
        history = history.play(action)
    resumed = amendment.resume(history)
    assert (resumed.history, resumed.dropped) == (history, ())


def test_what_was_undone_since_is_entered_again_in_its_place():
    _, amendment = four_turns()
    resumed = amendment.resume(amendment.history.undo().undo().undo())
    assert (resumed.history, resumed.waiting) == (amendment.history, amendment.waiting)


def test_the_pieces_of_a_gesture_that_ends_sooner_hold_nothing_up():
    amendment = played(start(), "Move R1, Done, Move R1, Done").amend(0, bg.Pass())
    assert amendment.history.actions == tuple(actions("Pass, Move R1, Done"))
    assert ([it.index for it in amendment.dropped], amendment.waiting) == ([1], ())


def test_a_waiting_gesture_is_left_out_on_request():
    history, amendment = four_turns()
    resumed = amendment.resume(amendment.history, skip=True)
    assert resumed.history.entries[3:] == history.entries[5:]


def test_a_waiting_fix_is_not_replaced_by_a_gesture():
    history = played(start(), "Move R1, Done, Pass, Move B1, Done").adjust(WOUND).play(bg.Pass())
    amendment = history.amend(0, bg.Move(card="B1"))
    by_hand = amendment.history.play(bg.Move(card="R1")).play(bg.Done()).play(bg.Pass())
    assert amendment.resume(by_hand).history.entries[6:] == (Adjustment((WOUND,)),)


def test_after_an_amended_draw_the_two_cards_change_places():
    """The deck has one Sprint, which was entered for Kratos though Atreus drew it."""
    history = History(bg.new_game(manual_chance=True))
    hands = iter(["red_1", "blue_1", "blue_1", "sprint", "yellow_1", "yellow_1"])
    while (asked := gowrules.decision(history.state)).kind != "turn":
        is_a_draw = asked.kind == "draw_card"
        history = history.play(bg.Draw(card=next(hands)) if is_a_draw else asked.actions[0])
    at, end = history.entries.index(bg.Draw(card="red_1")), len(history.entries)
    history = history.play(bg.Move(card="red_1")).play(bg.Done())
    history = history.adjust(bg.MoveCard("sprint", "atreus", "discard"))
    amendment = history.amend(at, bg.Draw(card="sprint"))
    assert (amendment.dropped, amendment.swapped) == ((), (at + 3, end, end + 2))
    assert amendment.history.entries[at + 3] == bg.Draw(card="red_1")
    assert amendment.history.entries[end:] == (
        bg.Move(card="sprint"),
        bg.Done(),
        Adjustment((bg.MoveCard("red_1", "atreus", "discard"),)),
    )


def test_an_adjustment_is_amended_and_a_later_one_may_be_dropped():
    history = History(start()).adjust(bg.PlaceFigure("a", "z2")).adjust(bg.PlaceFigure("a2", "z3"))
    amendment = history.amend(-2, Adjustment((WOUND,)))
    assert amendment.history.state.heroes[0].wounds == 3
    assert "no figure 'a2'" in amendment.dropped[0].refusal.message
    late = history.amend(0, Adjustment((bg.SetCount("round", 2),)))
    assert late.dropped[0].refusal.code == "other_round"


@pytest.mark.parametrize("name", games.NAMES)
def test_any_game_is_amended_and_accounts_for_every_entry(name):
    history = random_game(name, 60, manual_chance=True)
    assert history.amend(3, history.actions[3]).history == history
    states = [history.start, *(it.state for it in history.transitions)]
    at = next(n for n in range(20, 60) if len(gowrules.legal_actions(states[n])) > 1)
    right = next(it for it in gowrules.legal_actions(states[at]) if it != history.actions[at])
    amendment = history.amend(at, right)
    dropped = {it.index for it in amendment.dropped}
    kept = [it for n, it in enumerate(history.actions) if n > at and n not in dropped]
    now, old = amendment.history.actions, (*history.actions[:at], right, *kept)
    changed = (n for n, (one, other) in enumerate(zip(now, old, strict=True)) if one != other)
    assert tuple(changed) == amendment.swapped
    if name == "godtear":
        assert amendment.waiting == amendment.dropped
    assert amendment.resume(amendment.history).history == amendment.history
    with pytest.raises(gowrules.IllegalAction):
        history.amend(at, pig.Hold())


@pytest.mark.parametrize("name", games.NAMES)
def test_any_game_takes_its_own_pack_again_at_every_point(name):
    history, own = random_game(name, 60, manual_chance=True), pack_for(name, None)
    for state in history.start, *(it.state for it in history.transitions[::4]):
        assert gowrules.with_pack(state, own) == state
    assert repacked(history.undo(force=True), own) == history.undo(force=True)


@pytest.mark.parametrize("name", games.NAMES)
def test_an_old_game_keeps_its_edition(name):
    path = f"tests/formats/stored/version_1/{name}/state.json"
    with open(path, encoding="utf-8") as file:
        state = gowrules.from_json(file.read(), gowrules.GameState)
    assert gowrules.with_pack(state, pack_for(name, None)).content.edition == 1


def test_printed_figures_follow_a_mended_pack():
    kratos = hero(hand="R1", wounds=4, health_upgraded=True, hand_limit_cubes=1)
    state = game(kratos, None, a("z2", kratos=2), menace=9, tokens=["vase"]).state
    mended = pack(
        kratos={"health": 20, "hand_limit": 5},
        raider={"health": 5, "figures": 6},
        troll={"slots": (Symbol.ANY,)},
        R1={"copies": 8, "power": 7},
        B1={"copies": 1},
        U1={"copies": 4},
        howl={"copies": 1},
        moon={"copies": 3},
        herbs={"copies": 3},
        menace={"third_activation": 9},
    )
    after = gowrules.with_pack(state, mended)
    was, now = (gowrules.view(it, None) for it in (state, after))
    assert (now.heroes[0].health, now.heroes[0].wounds, now.heroes[0].hand_limit) == (22, 4, 6)
    assert (now.monsters, now.supply, now.tokens) == (was.monsters, (5, 3), ("vase",))
    assert (now.deck_size - was.deck_size, now.upgraded_size - was.upgraded_size) == (-1, 1)
    assert now.behavior_deck_size == was.behavior_deck_size - 2
    assert (len(now.boss.slots), now.activations, now.content.card["R1"].power) == (1, 3, 7)
    assert gowrules.from_json(gowrules.to_json(after), bg.State) == after


@pytest.mark.parametrize(
    ("edit", "words"),
    [
        ({"R4": {"copies": 1}}, "cards.R4: the pack has lost a copy that is in play now"),
        ({"kratos": {"health": 4}}, "heroes.kratos: 4 wounds are too many for its health"),
        ({"raider": {"health": 2}}, r"monsters.raider: A1 \(Raiders\) has 2 marks, too many"),
        ({"raider": {"figures": 1, "starting": 1}}, "raider: 2 of its figures are on the map"),
        ({"troll": {"slots": (Symbol.ANY,) * 2}}, "bosses.troll: its slots cannot change"),
        ({"errand": {"goal": 2}}, "quests.errand: a progress of 2 would complete it"),
        ({"left": {"id": "other"}}, r"heroes.kratos.skills\[0\]: There is no 'left' among the"),
        ({"kratos": {"rage_top": 1}}, "It breaks the invariant BG-INV-3: Rage is on its track"),
        ({"trial": {"id": "other"}}, "It cannot set up this game. Unknown scenario 'trial'"),
    ],
)
def test_what_no_longer_fits_is_named(edit, words):
    kratos = hero(hand="R4 R4", wounds=4, rage=2, skills=["left"])
    boss = troll("downed", kratos=10, slots=["R1"])
    monsters = a("z2", kratos=2), a("z3")
    state = game(kratos, None, *monsters, boss=boss, menace=14, quests={"errand": 2}).state
    with pytest.raises(gowrules.PackError, match=words):
        gowrules.with_pack(state, pack(**edit))


def test_a_mended_card_game_gains_copies_and_names_what_does_not_fit():
    own = pack_for("card_game", None)
    state = random_game("card_game", 12, seed=1).state
    state = gowrules.adjust(state, cg.SetDamage("kratos", 3))

    def with_kratos(**changes):
        return attrs.evolve(own, heroes=(attrs.evolve(own.heroes[0], **changes), *own.heroes[1:]))

    deck, board = own.heroes[0].deck, own.heroes[0].dashboard
    after = gowrules.with_pack(state, with_kratos(deck=(*deck, deck[0])))
    assert sorted(after.heroes[0].deck) == sorted((*state.heroes[0].deck, deck[0]))
    with pytest.raises(gowrules.PackError, match="kratos: 3 damage is too much for its health"):
        gowrules.with_pack(state, with_kratos(dashboard=attrs.evolve(board, health=3)))


def test_a_card_game_enemy_whose_mended_health_is_spent_is_named():
    own, state = pack_for("card_game", None), random_game("card_game", 3, seed=1).state
    foe = next(it for it in gowrules.view(state, None).scene if it.health > 1)
    state = gowrules.adjust(state, cg.SetDamage(foe.position, 1))
    quest, weak = state.content.quest[state.quest], {"health": 1, "health_per_hero": 0}
    scene = tuple(
        attrs.evolve(it, **{foe.side.value: attrs.evolve(foe.face, **weak)})
        if it.id == foe.position
        else it
        for it in quest.scene
    )
    quests = tuple(attrs.evolve(it, scene=scene) if it is quest else it for it in own.quests)
    with pytest.raises(gowrules.PackError, match=f"{foe.face.enemy} has too much damage"):
        gowrules.with_pack(state, attrs.evolve(own, quests=quests))


def test_a_history_keeps_the_past_that_a_mended_pack_leaves_as_it_was():
    """R1 deals 1 to a Raider. With power 2 the marks would differ, but only from that blow on."""
    history = played(start(), "Attack blow, Place R1, Done, PickEnemy a1, Move R1, Done")
    assert repacked(history, pack(B1={"power": 2})).entries == history.entries
    stronger = pack(R1={"power": 2})
    cut = repacked(history, stronger)
    assert cut.entries == history.entries[3:]
    assert cut.state == gowrules.with_pack(history.state, stronger)
    assert cut.state.monsters[0].marks.total == 1
    assert gowrules.with_pack(cut.state, PACK) == history.state


def test_what_a_mended_pack_sets_aside_stays_out_of_play():
    text = 'cards.new = { name = "New", colours = ["red"], scenario = "trial" }'
    after = gowrules.with_pack(start(), typed(text))
    assert (after.aside, after.deck) == (("new",), start().deck)


def test_a_form_says_what_a_change_may_name_now():
    forms = {it.action: it for it in gowrules.change_forms(start())}
    figure, zone = forms["place_figure"].fields
    assert {"kratos", "a1", "b"} <= {*figure.choices} and "a2" not in figure.choices
    assert (figure.optional, zone.optional, zone.kind) == (False, True, "choice")
    assert [it.kind for it in forms["set_status"].fields] == ["choice", "choice", "flag"]
    assert forms["set_wounds"].label.startswith("Set a Hero's wounds.")
    assert gowrules.change_forms(games.package_named("gog").new_game(seed=1)) == ()


@pytest.mark.parametrize("package", [bg, cg])
def test_every_form_filled_in_is_a_change(package):
    plain, made = {"integer": 1, "flag": True}, set()
    for form in gowrules.change_forms(package.new_game(seed=1)):
        values = {it.name: plain.get(it.kind, (*it.choices, "x")[0]) for it in form.fields}
        made.add(
            type(gowrules.from_json(json.dumps({"type": form.action} | values), package.Change))
        )
    assert made == {*package.Change.__args__}
