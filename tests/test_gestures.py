"""Plans, previews and obvious actions, held against plain stepping in every rule set."""

from functools import cache
from pathlib import Path

import attrs
import pytest

import gowrules
from gowrules import WaitsOn
from gowrules.bots import GreedyBot, RandomBot, hint
from gowrules.games import package_named
from tests.games.board_game.helpers import typed

WORDY = typed((Path(__file__).parent / "games/board_game/wordy.toml").read_text(), endless=True)
SETUPS = {
    "board_game": ("board_game", {}),
    "solo": ("board_game", {"solo": True, "scenario": "the_cull"}),
    "closed hands": ("board_game", {"options": {"open_hands": False}}),
    "wordy": ("board_game", {"pack": WORDY}),
    "wordy and closed": ("board_game", {"pack": WORDY, "options": {"open_hands": False}}),
    "card_game": ("card_game", {}),
    "carried": ("card_game", {"players": ["kratos", "mimir"]}),
    "godtear": ("godtear", {}),
    "fateforge": ("fateforge", {}),
    "gog": ("gog", {"options": {"round_limit": 8, "tiles_per_side": 2}}),
}
POSITIONS = 60

# The questions that go on with a gesture though they have no draft, written apart from the code.
FOLLOW_UPS = {
    "board_game": {"move", "skill", "forced_step", "branch", "ready", "put_back"}
    | {"effect_hero", "effect_enemy", "effect_zone", "effect_card", "effect_spot"},
    "card_game": {"payment", "discard", "banish", "effect_move"}
    | {"effect_hero", "effect_enemy", "effect_branch"},
    "fateforge": {"step"},
}

every_setup = pytest.mark.parametrize("setup", SETUPS)


@cache
def positions(setup, seeds=(1, 2)):
    """Evenly spread positions of a greedy game and a random one."""
    name, arguments = SETUPS[setup]
    found = []
    for seed in seeds:
        state = package_named(name).new_game(seed=seed, **arguments)
        bot = (GreedyBot if seed % 2 else RandomBot)(seed)
        while state.outcome is None and len(found) < 2000 * seed:
            found.append(state)
            state = gowrules.step(state, bot(state))
    return found[:: len(found) // POSITIONS + 1]


def blind(state):
    return gowrules.reseed(state, None)


def after(state, actions):
    for action in actions:
        state = gowrules.step(state, action)
    return state


def sorted_within(value, name=None):
    """A state as plain data, without the order of cards that are placed or due for discard."""
    if attrs.has(type(value)):
        fields = (it.name for it in attrs.fields(type(value)) if it.eq and it.name != "content")
        return type(value), *(sorted_within(getattr(value, it), it) for it in fields)
    if isinstance(value, tuple):
        items = [sorted_within(it) for it in value]
        return tuple(sorted(items, key=repr) if name in ("placed", "cards", "draft") else items)
    return value


def goes_on(name, before, action, who):
    """Whether the same players are now asked for the gesture's next piece."""
    asked = gowrules.decision(gowrules.step(before, action))
    if asked is None or asked.players != who or not who:
        return False
    if not (asked.draft or asked.kind in FOLLOW_UPS.get(name, ())):
        return False
    task = gowrules.step(before, action).agenda[0]
    # An Enemy's or a scene's effect is part of nobody's gesture.
    if getattr(getattr(task, "source", None), "hero", 0) is None and asked.kind != "skill":
        return False
    if asked.kind == "skill" and gowrules.step(before, action).attack is None:
        return False
    if getattr(getattr(task, "origin", None), "seat", 0) is None:
        return False
    return gowrules.preview(before, [action]).waits_on is not WaitsOn.SECRET


def stepped_to(name, state, who=None, seen=None):
    """Where every order of every piece leads."""
    seen = set() if seen is None else seen
    for action in gowrules.legal_actions(state):
        players = gowrules.decision(state).players if who is None else who
        then = gowrules.step(state, action)
        if not goes_on(name, state, action, players):
            yield sorted_within(then)
        elif then not in seen:
            seen.add(then)
            yield from stepped_to(name, then, players, seen)


@every_setup
def test_the_plans_come_to_exactly_what_stepping_can_reach_and_each_once(setup):
    for state in map(blind, positions(setup)):
        ends = [sorted_within(after(state, plan.actions)) for plan in gowrules.plans(state)]
        assert set(ends) == set(stepped_to(SETUPS[setup][0], state))
        assert len(ends) == len(set(ends))


@every_setup
def test_involving_keeps_exactly_the_plans_that_involve_those_things(setup):
    for state in positions(setup)[::2]:
        found = [*gowrules.plans(state)]
        things = {thing for plan in found for thing in plan.involves}
        wanted = [(it,) for it in sorted(things)[:14]] + [found[-1].involves, found[0].involves]
        for ids in (*wanted, ("no such thing",)):
            expected = [plan for plan in found if set(ids) <= set(plan.involves)]
            assert [*gowrules.plans(state, involving=ids)] == expected


@every_setup
def test_labels_are_lines_that_tell_plans_apart(setup):
    for state in positions(setup):
        found = [*gowrules.plans(state)]
        assert len({plan.label for plan in found}) == len({it.short for it in found}) == len(found)
        for plan in found:
            assert 0 < len(plan.short) <= 80 and "\n" not in plan.label
            assert plan.short == plan.label or len(plan.label) > 80


def some_plans(state, player=None):
    found = [*gowrules.plans(state, player=player)]
    return found[:: len(found) // 5 + 1]


@every_setup
def test_a_preview_is_a_true_prefix_of_what_happens(setup):
    for state in positions(setup):
        player = next(iter(gowrules.decision(state).players))
        for plan in some_plans(state, player):
            sure = gowrules.preview(state, plan.actions, player=player)
            for start in (state, blind(state)):
                history = gowrules.History(start).play(plan, player=player)
                events = [it for step in history.transitions for it in step.events_for(player)]
                told = [attrs.astuple(it) for it in events[: len(sure.events)]]
                assert told == [attrs.astuple(it) for it in sure.events]
                if sure.waits_on in (WaitsOn.DECISION, WaitsOn.END):
                    assert tuple(events) == sure.events
                    assert sure.view == gowrules.view(history.state, player)
                    assert sure.kind == getattr(gowrules.decision(history.state), "kind", None)
                elif start is state:
                    assert any(step.revealed for step in history.transitions)


@every_setup
def test_nothing_depends_on_the_seed_or_on_what_the_player_cannot_see(setup):
    def foreseen(state, player):
        found = some_plans(state, player)
        sure = [gowrules.preview(state, plan.actions, player=player) for plan in found]
        return found, sure, gowrules.obvious_action(state, player=player)

    for seed, state in enumerate(positions(setup)):
        player = gowrules.decision(state).players[-1]
        expected = foreseen(state, player)
        assert foreseen(gowrules.reseed(state, seed, player=player), player) == expected
        assert foreseen(blind(state), player) == expected


@every_setup
def test_an_action_is_obvious_exactly_if_no_answer_leads_elsewhere(setup):
    for state in positions(setup):
        actions, asked = gowrules.legal_actions(state), gowrules.decision(state)
        ends = {gowrules.step(blind(state), action) for action in actions}
        is_obvious = len(ends) == 1 and not asked.forms
        assert gowrules.obvious_action(state) == (actions[0] if is_obvious else None)


@every_setup
def test_a_hint_is_one_of_the_plans_and_comes_to_what_the_bot_would_do(setup):
    for state in positions(setup)[::2]:
        plan = hint(GreedyBot(0), state)
        assert plan in gowrules.plans(state)
        bot, end = GreedyBot(0), sorted_within(after(blind(state), plan.actions))
        played = [gowrules.step(blind(state), bot(state))]
        while sorted_within(played[-1]) != end:
            assert len(played) < 20
            played.append(gowrules.step(played[-1], bot(played[-1])))


@every_setup
def test_a_history_undoes_and_redoes_a_whole_gesture(setup):
    for state in positions(setup)[::2]:
        for plan in some_plans(state):
            history = gowrules.History(state).play(plan)
            assert history.actions == plan.actions
            states = [state, *(step.state for step in history.transitions)]
            chosen = [at for at, it in zip(states, plan.actions, strict=False) if chose(at, it)]
            if not chosen:
                with pytest.raises(gowrules.HistoryError, match="nothing to undo"):
                    history.undo(force=True, gesture=True)
                continue
            while (action := gowrules.obvious_action(history.state)) is not None:
                history = history.play(action)
            undone = history.undo(force=True, gesture=True)
            assert undone.state == chosen[0]
            assert undone.redo(gesture=True) == history


def chose(state, action):
    return all(gowrules.obvious_action(state, player=it) != action for it in state.players)


@every_setup
def test_undo_and_redo_by_gesture_stop_at_the_same_choices(setup):
    history, bot, stops = gowrules.History(positions(setup)[0]), GreedyBot(0), []
    while history.state.outcome is None and len(stops) < 15:
        if action := gowrules.obvious_action(history.state):
            history = history.play(action)
        else:
            plan = hint(bot, history.state)
            stops += [history] * chose(history.state, plan.actions[0])
            history = history.play(plan)
    for stop in reversed(stops):
        history = history.undo(force=True, gesture=True)
        assert history.entries == stop.entries
    for stop in stops[1:]:
        history = history.redo(gesture=True)
        assert history.entries == stop.entries


def test_a_plan_may_not_go_on_after_a_draw_whatever_it_goes_on_with():
    rules, refusals = package_named("board_game"), set()
    draws, plan = rules.PickHero(hero="kratos"), next(gowrules.plans(rules.new_game(seed=1)))
    for seed in (1, 2):
        history = gowrules.History(rules.new_game(seed=seed))
        assert history.play(draws).transitions[0].revealed
        for later in (draws, rules.Move(card="nothing")):
            with pytest.raises(gowrules.IllegalAction) as caught:
                history.play(attrs.evolve(plan, actions=(draws, later)))
            refusals.add(caught.value.refusal)
    assert [(it.code, dict(it.details)) for it in refusals] == [("plan_too_long", {"number": 1})]


def test_a_preview_stops_short_of_a_scene_that_nobody_has_seen():
    """The card game's secrets are printed on its cards, so dealing again does not change them."""
    state, bot, stops = package_named("card_game").new_game(seed=1), GreedyBot(1), set()
    while state.outcome is None:
        plan, now = hint(bot, state), gowrules.view(state, None)
        sure = gowrules.preview(state, plan.actions)
        known = {face for card in now.scene for face in (card.face, card.reverse)}
        assert {card.face for card in sure.view.scene} <= known
        assert sure.view.hindrances == now.hindrances
        if sure.waits_on is WaitsOn.SECRET:
            stops.add(gowrules.decision(state).kind)
        state = after(state, plan.actions)
    assert {"turn", "quest"} <= stops
