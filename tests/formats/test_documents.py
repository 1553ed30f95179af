"""What a client in another language reads: light views, content, refusals, plans and the rest."""

import json
from functools import cache
from itertools import islice

import pytest
from attrs import evolve
from jsonschema import Draft202012Validator

import gowrules
from gowrules import (
    Details,
    FormatError,
    Labels,
    Plan,
    Preview,
    Refusal,
    SetupError,
    from_json,
    games,
    to_json,
)
from gowrules.bots import GreedyBot, RandomBot
from gowrules.formats.schema import schema_for
from gowrules.formats.writing import written
from gowrules.games import board_game, card_game, gog
from tests.formats.test_games import played
from tests.kernel import pig

every_game = pytest.mark.parametrize("name", games.NAMES)

START = gowrules.new_game(seed=1)
VIEW = gowrules.view(START, "kratos")
LIGHT = to_json(VIEW, content=False)
PLAN = next(gowrules.plans(START))
PREVIEW = gowrules.preview(START, PLAN.actions)
REFUSAL = Refusal(
    code="far", rule="X-1", message="Too far.", details=Details({"steps": 3, "via": ("a", 2)})
)


@cache
def things(name):
    """What a client is sent along a game, by kind."""
    history, transitions = played(name)
    states = [history.start, *(it.state for it in transitions[:-1:6])]
    plans = [(state, plan) for state in states for plan in islice(gowrules.plans(state), 2)]
    views = [gowrules.view(state, it) for state in states for it in (None, *state.players[:2])]
    previews = [gowrules.preview(state, plan.actions) for state, plan in plans]
    refusals = [gowrules.why_not(state, it) for state in states for it in history.actions[::10]]
    return {
        "view": views,
        "content": [views[0].content],
        "refusal": [it for it in refusals if it is not None],
        "plan": [plan for _, plan in plans],
        "preview": previews,
        "labels": [*map(Labels.of, views + previews)],
    }


def types(name):
    """For each kind, the types that ask for it."""
    game, [content] = games.package_named(name), things(name)["content"]
    return {
        "view": (game.View, gowrules.GameView),
        "content": (type(content),),
        "refusal": (Refusal,),
        "plan": (Plan[game.Action], Plan),
        "preview": (Preview[game.Event, game.View], Preview),
        "labels": (Labels,),
    }


@every_game
def test_each_kind_is_read_back_and_fits_its_schema(name):
    for kind, values in things(name).items():
        assert values, kind
        for value in values[::3]:
            text = to_json(value)
            for shape in types(name)[kind]:
                read = from_json(text, shape)
                assert (read, to_json(read)) == (value, text)
        validator = Draft202012Validator(schema_for(games.game_named(name), kind))
        # Content is slow to validate, so only Gog's, which is small, is validated in each view.
        for value in values[::3] if name == "gog" or kind not in ("view", "preview") else ():
            validator.validate(json.loads(to_json(value)))


@every_game
@pytest.mark.parametrize("kind", ["view", "preview"])
def test_a_light_document_lacks_only_the_content_and_is_whole_with_it(name, kind):
    [content] = things(name)["content"]
    validator = Draft202012Validator(schema_for(games.game_named(name), kind))
    for value in things(name)[kind][::3]:
        text, whole = to_json(value, content=False), json.loads(to_json(value))
        left_out = whole["data"].get("view", whole["data"]).pop("content")
        fetched = json.loads(to_json(content))
        assert left_out == fetched["data"]
        assert json.loads(text) == whole | {"fingerprint": fetched["fingerprint"]}
        validator.validate(json.loads(text))
        for given in (content, to_json(content), json.dumps(fetched, indent=1).encode()):
            assert from_json(text, types(name)[kind][0], content=given) == value


@every_game
def test_a_whole_view_is_written_field_by_field_as_any_record(name):
    heading = f'{{"format":"gowrules","version":2,"game":"{name}","kind":"view","data":'
    for view in things(name)["view"][:3]:
        for shown in (view, evolve(view, player='"content":NaN')):
            assert to_json(shown) == f"{heading}{written(shown)}}}"


@pytest.mark.parametrize("solo", [False, True])
@pytest.mark.parametrize("scenario", board_game.scenarios())
def test_a_light_view_of_the_board_game_takes_at_most_6_kb(scenario, solo):
    for bot, chance in ((GreedyBot(1), {"seed": 1}), (RandomBot(1), {"manual_chance": True})):
        state = gowrules.new_game(scenario=scenario, solo=solo, **chance)
        while state.outcome is None:
            for player in (None, *state.players):
                assert len(to_json(gowrules.view(state, player), content=False)) <= 6000
            state = gowrules.step(state, bot(state))


def test_a_light_view_needs_its_content():
    with pytest.raises(FormatError, match=r"This view was written without.* Give content="):
        from_json(LIGHT, board_game.View)
    with pytest.raises(FormatError, match="This preview was written without its content"):
        from_json(to_json(PREVIEW, content=False), Preview)


@pytest.mark.parametrize(
    "other",
    [
        gowrules.new_game(seed=1, options={"open_hands": False}),
        gowrules.new_game(seed=1, scenario=board_game.scenarios()[-1]),
        gog.new_game(seed=1),
    ],
    ids=["option", "scenario", "game"],
)
def test_other_content_is_refused(other):
    for given in (other.content, to_json(other.content)):
        with pytest.raises(FormatError, match=f"that of content= is '{other.content.fingerprint}'"):
            from_json(LIGHT, board_game.View, content=given)


def test_another_games_content_is_refused_under_its_own_fingerprint():
    other = gog.new_game(seed=1).content
    with pytest.raises(FormatError, match="written without its content"):
        from_json(
            LIGHT.replace(VIEW.content.fingerprint, other.fingerprint), type(VIEW), content=other
        )


def test_content_does_not_depend_on_the_seed_and_a_whole_view_keeps_its_own():
    assert from_json(LIGHT, board_game.View, content=gowrules.new_game(seed=2).content) == VIEW
    assert from_json(to_json(VIEW), board_game.View, content=gog.new_game(seed=1).content) == VIEW


def test_the_card_games_secret_content_is_never_taken_for_a_views():
    state = card_game.new_game(seed=1)
    with pytest.raises(SetupError, match="or a view's content, not Content"):
        to_json(state.content)
    light = to_json(gowrules.view(state, None), content=False)
    with pytest.raises(SetupError, match="content= takes a view's content"):
        from_json(light, card_game.View, content=state.content)


def test_a_fault_in_the_text_of_the_content_is_placed_there():
    with pytest.raises(FormatError, match="In content=: This holds a view, not content"):
        from_json(LIGHT, board_game.View, content=LIGHT)


@pytest.mark.parametrize("thing", [START, gowrules.History(START), VIEW.content], ids=type)
def test_a_save_cannot_do_without_its_content(thing):
    with pytest.raises(SetupError, match="Only a view or a preview can do without content"):
        to_json(thing, content=False)


def test_what_has_no_content_is_the_same_without_it():
    for thing in (PLAN, REFUSAL, PLAN.actions[0], gowrules.view(pig.new_game(seed=1), None)):
        assert to_json(thing, content=False) == to_json(thing)


def test_a_refusal_names_no_game_and_keeps_its_details():
    assert to_json(REFUSAL) == (
        '{"format":"gowrules","version":2,"game":null,"kind":"refusal","data":{"code":"far",'
        '"rule":"X-1","message":"Too far.","details":{"steps":3,"via":["a",2]}}}'
    )
    assert from_json(to_json(REFUSAL), Refusal).details == {"steps": 3, "via": ("a", 2)}


@every_game
def test_a_plan_may_come_back_bare(name):
    for plan in things(name)["plan"]:
        bare = json.dumps(json.loads(to_json(plan))["data"])
        assert from_json(bare, types(name)["plan"][0]) == plan
    with pytest.raises(FormatError, match="not from gowrules"):
        from_json(bare, Plan)


@pytest.mark.parametrize(
    ("actions", "message"),
    [
        ((), "no action"),
        ((board_game.StepTo(zone=3),), r"Plan.actions\[0\].zone must be of type str"),
        ((board_game.Pass(), card_game.Pass()), r"Plan.actions\[1\] must be of type"),
    ],
)
def test_a_plan_that_could_not_be_read_is_not_written(actions, message):
    with pytest.raises(SetupError, match=message):
        to_json(evolve(PLAN, actions=actions))


def test_labels_follow_the_actions_and_the_events():
    state = gowrules.step(pig.new_game(manual_chance=True), pig.Roll())
    sure = gowrules.preview(state, [pig.Face(pips=3)])
    view = evolve(sure.view, decision=gowrules.decision(gowrules.step(state, pig.Face(pips=3))))
    actions = tuple(gowrules.describe(it, view) for it in (pig.Roll(), pig.Hold()))
    events = (gowrules.describe(pig.Rolled(pips=3, rule="PIG-1"), view),)
    assert len({*actions, *events}) == 3
    assert Labels.of(view) == Labels(actions=actions, events=())
    assert Labels.of(evolve(sure, view=view)) == Labels(actions=actions, events=events)
    assert Labels.of(gowrules.view(state, "ann")) == Labels(actions=(), events=())


@pytest.mark.parametrize(
    ("thing", "old", "new", "message"),
    [
        (VIEW, '"round":', '"content":{},"round":', "data.content: Unknown field"),
        (VIEW, '"fingerprint"', '"print"', "print: Unknown field"),
        (VIEW, f'"{VIEW.content.fingerprint}"', "7", "fingerprint: Expected text"),
        (VIEW, f'"fingerprint":"{VIEW.content.fingerprint}",', "", "data.content: .* missing"),
        (PREVIEW, '"view":', '"veiw":', "data.view: This field is missing"),
        (PREVIEW, '"round":', '"content":{},"round":', "data.view.content: Unknown field"),
        (PREVIEW, '"waits_on":"', '"waits_on":"x', "data.waits_on: Unknown keyword"),
        (PLAN, '"data"', '"fingerprint":"x","data"', "fingerprint: Unknown field"),
        (PLAN, '"board_game"', "null", "game: Expected text"),
        (PLAN, '"type":"', '"type":"x', r"data.actions\[0\].type: Unknown type"),
        (REFUSAL, "null", '"gog"', "game: Expected"),
        (REFUSAL, '"steps":3', '"steps":0.5', "data.details.steps: Expected"),
        (REFUSAL, '"refusal"', '"labels"', "This holds labels, not a refusal"),
    ],
    ids=lambda it: it[:24] if isinstance(it, str) else type(it).__name__,
)
def test_damage_is_named(thing, old, new, message):
    text = to_json(thing, content=False)
    assert old in text
    with pytest.raises(FormatError, match=message):
        from_json(text.replace(old, new, 1), type(thing), content=VIEW.content)


def test_content_that_was_edited_no_longer_has_its_fingerprint():
    text = to_json(VIEW.content).replace('"open_hands":true', '"open_hands":false')
    with pytest.raises(FormatError, match="fingerprint: It is not that of the data"):
        from_json(text, board_game.Content)


@pytest.mark.parametrize(
    ("thing", "kind"), [(PLAN, Plan[gog.Action]), (PREVIEW, Preview[gog.Event, gog.View])], ids=type
)
def test_another_games_plan_or_preview_is_refused(thing, kind):
    with pytest.raises(FormatError, match=r"This is for .*, not for "):
        from_json(to_json(thing), kind)
