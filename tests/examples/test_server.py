"""The example server, as its clients see it. Requests stay in this process."""

import json
import runpy
import sqlite3
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

pytest.importorskip("fastapi")

from fastapi.testclient import TestClient

import gowrules
from examples.server import app as server
from examples.server.store import Store
from gowrules.games import board_game

SEED = 7
CLOSED = {"open_hands": False}
Plan = gowrules.Plan[board_game.Action]


class Table:
    """One game with both seats taken, and the same game played directly beside it."""

    def __init__(self, database):
        self.database = database
        self.restart()
        host = self.client.post("/games", json={"options": CLOSED}).json()
        self.invitation = {"invitation": host["invitation"]}
        guest = self.client.post("/seats", json=self.invitation).json()
        self.tokens = {seat["player"]: seat["token"] for seat in (host, guest)}
        self.state = gowrules.new_game(seed=SEED, options=CLOSED)
        self.version = 0
        self.seen = {"kratos": [], "atreus": []}

    def restart(self):
        self.client = TestClient(server.create_app(self.database))

    def headers(self, player):
        return {"Authorization": f"Bearer {self.tokens[player]}"}

    def look(self, player, **query):
        return self.client.get("/game", headers=self.headers(player), params=query).json()

    def send(self, player, action, version=None):
        body = {"version": self.version if version is None else version, "action": data(action)}
        return self.client.post("/game/actions", headers=self.headers(player), json=body)

    def play(self, pick=0):
        decision = gowrules.decision(self.state)
        player, action = decision.players[-1], decision.actions[pick]
        reply = self.send(player, action)
        assert reply.status_code == 200, reply.text
        step = gowrules.trace(self.state, action)
        self.state, self.version = step.state, self.version + 1
        for seat, events in self.seen.items():
            events += map(data, step.events_for(seat))
        assert reply.json()["view"] == data(gowrules.view(self.state, player))
        assert events_in(reply.json()) == [data(event) for event in step.events_for(player)]

    def plans(self, player, **query):
        return self.client.get("/game/plans", headers=self.headers(player), params=query)

    def post(self, path, player, plan, version=None):
        body = {"version": self.version if version is None else version, "plan": plan}
        return self.client.post(f"/game/{path}", headers=self.headers(player), json=body)

    def play_plan(self, player, plan):
        reply, events = self.post("plans", player, plan), []
        assert reply.status_code == 200, reply.text
        for action in gowrules.from_json(json.dumps(plan), Plan).actions:
            step = gowrules.trace(self.state, action)
            self.state = step.state
            events += map(data, step.events_for(player))
            for seat, seen in self.seen.items():
                seen += map(data, step.events_for(seat))
        self.version += 1
        assert reply.json()["version"] == self.version
        assert reply.json()["view"] == light(data(gowrules.view(self.state, player)))
        assert events_in(reply.json()) == events

    def play_until(self, kind):
        while gowrules.decision(self.state).kind != kind:
            self.play()

    def assert_in_step(self):
        for player, events in self.seen.items():
            update = self.look(player)
            assert update.keys() == {"version", "view", "labels", "events"}
            assert update["version"] == self.version
            assert update["view"] == data(gowrules.view(self.state, player))
            assert events_in(update) == events


def data(thing):
    return json.loads(gowrules.to_json(thing))["data"]


def light(view):
    return {key: value for key, value in view.items() if key != "content"}


def plan_of(*actions):
    return {"actions": [*map(data, actions)], "label": "", "short": "", "involves": []}


def events_in(update):
    return [line["event"] for line in update["events"]]


def refusal(reply):
    return reply.status_code, reply.json()["detail"]["code"]


@pytest.fixture
def table(tmp_path, monkeypatch):
    monkeypatch.setattr(server.secrets, "randbits", lambda bits: SEED)
    return Table(tmp_path / "games.sqlite")


def test_a_whole_game_survives_restarts(table):
    while table.state.outcome is None:
        table.play(pick=-1)
        if table.version % 20 == 0:
            table.restart()
    table.restart()
    table.assert_in_step()
    assert refusal(table.send("kratos", board_game.Pass())) == (422, "game_over")


def test_a_client_sees_its_own_cards_and_no_others(table):
    table.play_until("turn")
    update = table.look("kratos")
    draws = [e for e in events_in(update) if e["type"] == "card_moved"]
    assert {(e["hero"], e["card"] is None) for e in draws} == {("kratos", False), ("atreus", True)}
    assert [hero["hand"] is None for hero in update["view"]["heroes"]] == [False, True]
    assert len(update["labels"]) == len(gowrules.legal_actions(table.state))
    assert str(table.state.rng) not in json.dumps(update)
    assert table.look("kratos", after=table.version)["events"] == []


def test_one_seat_cannot_act_for_the_other(table):
    table.play_until("turn")
    assert gowrules.decision(table.state).players == ("kratos",)
    assert refusal(table.send("atreus", board_game.Pass())) == (403, "not_your_decision")
    assert table.look("atreus")["view"]["decision"] is None
    table.assert_in_step()


def test_a_seat_needs_its_token_and_an_invitation_works_once(table):
    assert table.client.get("/game").status_code == 401
    table.tokens["host"] = table.invitation["invitation"]
    assert refusal(table.send("host", board_game.Pass())) == (401, "unknown_token")
    assert refusal(table.client.post("/seats", json=table.invitation)) == (
        404,
        "unknown_invitation",
    )
    stored = table.database.read_bytes()
    assert not any(token.encode() in stored for token in table.tokens.values())


def test_games_do_not_touch_each_other(table):
    other = Table(table.database)
    other.play_until("turn")
    table.assert_in_step()
    other.assert_in_step()


def test_each_game_gets_its_own_seed(tmp_path):
    database = tmp_path / "games.sqlite"
    Table(database), Table(database)
    assert Store(database).load(1) != Store(database).load(2)


def test_a_stale_or_repeated_request_changes_nothing(table):
    first = gowrules.legal_actions(table.state)[0]
    table.play()
    assert gowrules.why_not(table.state, first) is None, "only its version is against it"
    for version in (0, 2):
        assert refusal(table.send("kratos", first, version)) == (409, "stale")
    table.assert_in_step()


def test_of_simultaneous_requests_exactly_one_counts(table, monkeypatch):
    actions = gowrules.legal_actions(table.state) * 2
    all_checked, advance = threading.Barrier(len(actions), timeout=60), Store.advance

    def together(*arguments):
        all_checked.wait()
        return advance(*arguments)

    monkeypatch.setattr(Store, "advance", together)
    with ThreadPoolExecutor(len(actions)) as pool:
        statuses = list(pool.map(lambda action: table.send("kratos", action).status_code, actions))
    assert sorted(statuses) == [200, 409, 409, 409]
    step = gowrules.trace(table.state, actions[statuses.index(200)])
    table.state, table.version = step.state, 1
    table.seen = {player: [data(e) for e in step.events_for(player)] for player in table.seen}
    table.assert_in_step()


def test_an_illegal_action_gets_the_rule_that_forbids_it(table):
    table.play_until("turn")
    reply = table.send("kratos", board_game.Rage(effect="spartan_fury"))
    assert refusal(reply) == (422, "rage_not_full")
    assert reply.json()["detail"]["rule"] == "BG-RAGE-1"


def test_a_refusal_has_its_details_and_its_rule_can_be_read(table):
    table.play_until("turn")
    action = board_game.StepTo(zone="den")
    why = gowrules.why_not(table.state, action)
    detail = table.send("kratos", action).json()["detail"]
    assert detail == data(why) and detail.keys() == {"code", "rule", "message", "details"}
    assert table.client.get(f"/rules/{why.rule}").json() == {"text": gowrules.rule_text(why.rule)}
    assert refusal(table.client.get("/rules/BG-NAP-1")) == (404, "unknown_rule")


def test_a_light_view_is_asked_for_and_its_content_is_fetched_once(table):
    whole, headers = table.look("kratos"), table.headers("kratos")
    assert table.look("kratos", content=False) == whole | {"view": light(whole["view"])}
    fetched = table.client.get("/game/content", headers=headers).json()
    assert fetched == {"content": whole["view"]["content"]}
    body = {"version": 0, "action": whole["view"]["decision"]["actions"][0]}
    reply = table.client.post("/game/actions?content=false", headers=headers, json=body)
    assert reply.json()["view"] == light(table.look("kratos")["view"])


def test_a_round_is_played_by_plans_as_they_were_previewed(table):
    longest = 0
    while table.state.round < 2:
        player = gowrules.decision(table.state).players[-1]
        plan = max(table.plans(player).json()["plans"], key=lambda it: len(it["actions"]))
        longest, told = max(longest, len(plan["actions"])), len(table.seen[player])
        sure = table.post("previews", player, plan).json()
        assert "content" not in sure["preview"]["view"]
        table.play_plan(player, plan)
        foreseen = sure["preview"]["events"]
        assert table.seen[player][told:][: len(foreseen)] == foreseen
        assert len(sure["labels"]["events"]) == len(foreseen)
    assert longest >= 4
    table.assert_in_step()


def test_plans_are_filtered_and_capped_and_only_for_whoever_decides(table, monkeypatch):
    table.play_until("turn")
    every = [*map(data, gowrules.plans(table.state))]
    assert table.plans("kratos").json() == {
        "version": table.version,
        "plans": every,
        "more": False,
        "refusal": None,
    }
    assert table.plans("atreus").json()["plans"] == []
    assert table.plans("atreus").json()["refusal"]["code"] == "not_your_decision"
    far = table.plans("kratos", involving=["den"]).json()["refusal"]
    assert (far["code"], far["details"]["zone"]) == ("too_many_steps", "den")
    ids = next(plan["involves"] for plan in every if len(plan["involves"]) == 2)
    some = [plan for plan in every if {*ids} <= {*plan["involves"]}]
    assert table.plans("kratos", involving=ids).json()["plans"] == some != every
    assert refusal(table.plans("kratos", involving=["den"] * 21)) == (422, "bad_request")
    for cap, more in ((len(every), False), (len(every) - 1, True)):
        monkeypatch.setattr(server, "MOST_PLANS", cap)
        answer = table.plans("kratos").json()
        assert (answer["plans"], answer["more"]) == (every[:cap], more)


@pytest.mark.parametrize("path", ["plans", "previews"])
def test_a_plan_that_is_refused_changes_nothing(table, path):
    table.play_until("turn")
    walk = next(it for it in gowrules.plans(table.state) if len(it.actions) > 2)
    astray = plan_of(*walk.actions[:2], board_game.StepTo(zone="nowhere"))
    assert table.post(path, "kratos", astray).json()["detail"]["rule"]
    assert refusal(table.post(path, "atreus", data(walk))) == (403, "not_your_decision")
    assert refusal(table.post(path, "kratos", data(walk), version=0)) == (409, "stale")
    for wrong in (plan_of(), {}, data(walk) | {"actions": [{"type": "nap"}]}):
        assert refusal(table.post(path, "kratos", wrong)) == (422, "not_a_plan")
    table.assert_in_step()


def test_a_plan_cannot_look_past_a_draw(table):
    """Whether its last action would be legal depends on the draw. The answer must not."""
    while True:
        asked = gowrules.decision(table.state)
        player, first = asked.players[-1], asked.actions[-1]
        after = gowrules.legal_actions(gowrules.step(table.state, first), player=player)
        if after and gowrules.trace(table.state, first).revealed:
            break
        table.play(pick=-1)
    right, wrong = (plan_of(first, it) for it in (after[0], board_game.Move(card="nothing")))
    assert refusal(table.post("plans", player, right)) == (422, "plan_too_long")
    for path in ("plans", "previews"):
        assert table.post(path, player, right).json() == table.post(path, player, wrong).json()
    table.assert_in_step()


def test_no_answer_depends_on_the_seed_or_on_the_partners_hand(table):
    def answers(state):
        assert Store(table.database).advance(1, table.version, gowrules.to_json(state), {})
        table.version += 1
        plans = table.plans("kratos").json()["plans"]
        content = table.client.get("/game/content", headers=table.headers("kratos")).json()
        previews = [table.post("previews", "kratos", plan).json() for plan in plans]
        return table.look("kratos", content=False)["view"], content, plans, previews

    table.play_until("turn")
    other = gowrules.reseed(table.state, 1, player="kratos")
    assert other.heroes[1].hand != table.state.heroes[1].hand
    assert answers(table.state) == answers(other)


def test_content_plans_and_previews_need_a_token(table):
    for method, path in (
        ("GET", "content"),
        ("GET", "plans"),
        ("POST", "plans"),
        ("POST", "previews"),
    ):
        assert table.client.request(method, f"/game/{path}").status_code == 401


def act(text):
    return '{"version": 0, "action": ' + text + "}"


@pytest.mark.parametrize(
    ("path", "body", "status", "words"),
    [
        ("/games", '{"seed": 1}', 422, "seed"),
        ("/games", '{"scenario": "the_cul"}', 422, "Did you mean 'the_cull'"),
        ("/games", '{"player": "mimir"}', 422, "kratos, atreus"),
        ("/games", r'{"scenario": "\ud800"}', 422, "scenario"),
        ("/games", '{"options": {"open_hands": "no"}}', 422, "True or False"),
        ("/seats", r'{"invitation": "\ud800"}', 422, "invitation"),
        ("/game/actions", "{", 422, "JSON"),
        ("/game/actions", b"\xff\xfe\xfd", 400, "parsing"),
        ("/game/actions", '{"version": "0", "action": {"type": "done"}}', 422, "version"),
        ("/game/actions", '{"version": NaN, "action": {"type": "done"}}', 422, "version"),
        ("/game/actions", act('{"type": "pas"}'), 422, "Did you mean 'pass'"),
        ("/game/actions", act('{"type": "fill_slot", "slot": NaN}'), 422, "not_an_action"),
        ("/game/actions", act(r'{"type": "move", "\ud800": "\ud800"}'), 422, "not_an_action"),
        ("/game/actions", act('{"a": ' + "[" * 500 + "]" * 500 + "}"), 422, "not_an_action"),
        ("/game/actions", act(r'{"type": "move", "card": "\ud800"}'), 422, "code"),
        ("/game/plans", r'{"version": 0, "plan": {"actions": "\ud800"}}', 422, "not_a_plan"),
        ("/game/previews", '{"version": 0, "plan": []}', 422, "plan"),
        ("/game/actions", act(" " * 70_000 + "{}"), 413, "Too Large"),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_bad_input_is_refused_with_its_cause(table, path, body, status, words):
    headers = {"Content-Type": "application/json", **table.headers("kratos")}
    reply = table.client.post(path, content=body, headers=headers)
    assert (reply.status_code, words in reply.text) == (status, True), reply.text
    assert table.look("kratos")["version"] == 0


def test_a_body_of_undeclared_length_is_limited_too(table):
    chunks = (b" " * 1000 for _ in range(70))
    reply = table.client.post(
        "/games", content=chunks, headers={"Content-Type": "application/json"}
    )
    assert reply.status_code == 413
    assert table.look("kratos", after=10**30)["detail"]["code"] == "bad_request"


def test_it_listens_on_loopback_by_default(tmp_path, monkeypatch):
    served = []
    monkeypatch.setattr("uvicorn.run", lambda app, **where: served.append(where))
    monkeypatch.setattr(sys, "argv", ["server", "--database", str(tmp_path / "games.sqlite")])
    runpy.run_module("examples.server")
    assert served == [{"host": "127.0.0.1", "port": 8000}]


@pytest.mark.parametrize("closed", [0, 30_000])
def test_a_deeply_nested_body_is_refused(table, closed):
    """Newer Pythons read deeper JSON, so which layer refuses it depends on the version."""
    headers = {"Content-Type": "application/json", **table.headers("kratos")}
    body = act('{"a": ' + "[" * 30_000 + "]" * closed + "}")
    reply = table.client.post("/game/actions", content=body, headers=headers)
    assert reply.status_code in (400, 422) and reply.json()["detail"]
    assert table.look("kratos")["version"] == 0


def test_joining_needs_no_recent_sqlite(tmp_path, monkeypatch):
    """`RETURNING` came with SQLite 3.35, which some supported systems lack."""
    statements, connect = [], sqlite3.connect

    def traced(*args, **kwargs):
        db = connect(*args, **kwargs)
        db.set_trace_callback(statements.append)
        return db

    monkeypatch.setattr(sqlite3, "connect", traced)
    store = Store(tmp_path / "games.sqlite")
    _, invitation = store.create("{}", "kratos", "atreus")
    assert store.join(invitation)[0] == "atreus" and store.join(invitation) is None
    assert statements and not [sql for sql in statements if "RETURNING" in sql]


def test_a_seat_cannot_send_a_change(table):
    change = data(board_game.SetWounds("kratos", 3))
    for sent in change, {"type": "adjustment", "changes": [change]}:
        body = {"version": 0, "action": sent}
        reply = table.client.post("/game/actions", headers=table.headers("kratos"), json=body)
        assert (reply.status_code, reply.json()["detail"]["code"]) == (422, "not_an_action")
        reply = table.post("plans", "kratos", plan_of() | {"actions": [sent]})
        assert (reply.status_code, reply.json()["detail"]["code"]) == (422, "not_a_plan")
    table.assert_in_step()
