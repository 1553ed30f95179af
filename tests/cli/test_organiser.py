"""Forms, and a Godtear organiser's commands."""

import csv
from pathlib import Path

import gowrules
from gowrules.bots import RandomBot
from gowrules.games import godtear
from tests.cli.helpers import save, saved

NAMES = ("Ann", "Bob", "Zoë [red]", "=Dee")
LOAD = "play --load game.json"


def campaign(warband=("alder", "birch", "cedar"), **chance):
    history = gowrules.History(godtear.new_game(**chance or {"seed": 1}))
    for name in NAMES:
        history = history.play(godtear.SignUp(player=name, warband=warband))
    history = history.play(godtear.CloseSignUp())
    while (asked := gowrules.decision(history.state)).probabilities:
        history = history.play(asked.actions[0])
    save(history)
    return [[side.player for side in table.sides] for table in godtear.briefings(history.state)]


def results():
    return [action for action in saved().actions if isinstance(action, godtear.EnterResult)]


def test_a_form_asks_again_for_a_bad_field(run):
    typed = ("1", "", "x" * 41, "Ann", "alder, brich", "1 2 3")
    ran = run("play --game godtear --save game.json", *typed)
    assert "This needs a value" in ran.out
    assert "must be from 1 to 40" in ran.out
    assert "Did you mean 'birch'?" in ran.out
    assert saved().actions == (godtear.SignUp(player="Ann", warband=("alder", "birch", "cedar")),)


def test_a_form_that_is_left_or_refused_changes_nothing(run):
    ran = run("play --game godtear --save game.json", "1", "Ann", "/back", "1", "Ann", "1,2")
    assert "at least 3 champions" in ran.out
    assert saved().actions == ()


def test_a_record_comes_from_a_file(run):
    Path("scene.toml").write_text(
        'id = "pit"\nname = "The Pit"\nstart = "rim"\n[zones]\nrim = { x = 0, y = 0 }\n'
    )
    shop = ("/finish", "")
    ran = run(
        "play --game fateforge --players 1 --seed 1 --save game.json",
        *(*shop, "/scene file", "", "missing.toml", "scene.toml"),
    )
    assert "missing.toml: It cannot be read" in ran.out
    assert saved().state.scene.name == "The Pit"


def test_any_table_can_go_first(run):
    _, (third, fourth) = campaign(warband=("alder", "birch", "cedar", "damson"))
    run(LOAD, "table 2", "", "1 2 3", "", "", "2 3 4", "result", "1", "2", "3", "1")
    assert saved().actions[-3:] == (
        godtear.SubmitLineUp(player=third, champions=("alder", "birch", "cedar")),
        godtear.SubmitLineUp(player=fourth, champions=("birch", "cedar", "damson")),
        godtear.EnterResult(winner=third, loser=fourth, winner_turns=3, loser_turns=1),
    )


def test_a_line_up_is_not_shown_to_the_next_player(run):
    campaign(warband=("alder", "birch", "cedar", "damson"))
    ran = run(LOAD, "as bo", "", "1 2 4", "", "log all", "briefing", "list")
    _, later = ran.out.split("Pass the keyboard to Ann")
    assert saved().actions[-1].player == "Bob"
    assert "Bob submitted a line-up" in later
    assert "Alder, Birch and Damson" not in later.replace("Ann fields Alder, Birch and Damson", "")


def test_a_real_die_is_entered_by_its_face(run):
    (winner, loser), _ = campaign(manual_chance=True)
    run(LOAD, "result", winner, loser, "3", "0", "2", "0", f"roll {loser}", "1")
    assert [(roll.player, roll.face) for roll in saved().actions[-3:]] == [
        (winner, 2),
        (winner, 0),
        (loser, 1),
    ]


def test_briefing_profile_and_export(run):
    campaign()
    state = saved().state
    ran = run(LOAD, "briefing zo", "profile Ann", "standings", "export table.csv")
    assert str(godtear.briefing(state, "Zoë [red]")) in ran.out
    assert str(godtear.profile(state, "Ann", "cedar")) in ran.out
    with Path("table.csv").open(encoding="utf-8-sig", newline="") as file:
        written = file.read()
    assert written == godtear.standings_csv(state).lstrip("\ufeff")
    assert len(list(csv.reader(written.splitlines()))) == 1 + len(NAMES)


def test_a_correction_lists_what_it_drops_and_asks_first(run):
    (first, second), _ = campaign(manual_chance=True)
    run(LOAD, "result", first, second, "3", "2", "1", "1", "1")
    before = saved()
    correct = ("correct", "1", second, first, "3", "2")
    ran = run(LOAD, *correct, "no")
    # A winner rolls three dice and a loser two.
    assert "This drops 1 entry" in ran.out
    assert saved() == before
    ran = run(LOAD, *correct, "yes", "reenter")
    assert results() == [
        godtear.EnterResult(winner=second, loser=first, winner_turns=3, loser_turns=2)
    ]
    assert len(saved().actions) == len(before.actions) - 1
    assert "Still dropped: 1" in ran.out
    assert "Waiting for `reenter`, and not in the save: 1 entry." in ran.out + ran.err
    copy = Path("game-before-correction-1.json").read_bytes()
    assert gowrules.from_json(copy, gowrules.History) == before


def test_a_finished_campaign_can_still_be_exported(run):
    run("play --game godtear --seed 1 --bot random --save game.json")
    assert "Game over" in run(LOAD, "export table.csv", "").out
    assert "Player 1" in Path("table.csv").read_text(encoding="utf-8-sig")


def test_a_lone_answer_is_played_while_other_decisions_are_open(run):
    state, bot = godtear.new_game(seed=1), RandomBot(1)
    while len(lone := gowrules.decision(state).actions) > 1 or gowrules.decision(state).forms:
        state = gowrules.step(state, bot(state))
    assert isinstance(lone[0], godtear.Finish) and len(gowrules.legal_actions(state)) > 1
    save(gowrules.History(state))
    run(f"{LOAD} --by gesture")
    assert saved().actions[:1] == lone


def signing_up(count):
    return [line for n in range(count) for line in ("1", f"P{n}", "1 2 3")]


def test_the_numbers_of_sign_up_keep_their_meaning_and_closing_it_asks_first(run):
    command = "play --game godtear --seed 1 --by gesture --save game.json"
    ran = run(command, *signing_up(8), "1", "3", "no", "close", "", "no")
    assert "Type a number from 2 to 3" in ran.out
    assert ran.out.count("Close sign-up with P0, P1, P2, P3, P4, P5, P6 and P7, and deal?") == 2
    assert [type(action) for action in saved().actions] == [godtear.SignUp] * 8
    run(f"{LOAD} --by gesture", "3", "yes")
    assert saved().state.stage is godtear.Stage.ROUND


def test_a_script_keeps_the_released_numbers_and_is_not_asked(run):
    run("play --game godtear --seed 1 --save game.json", *signing_up(3), "1")
    assert saved().actions[-1] == godtear.CloseSignUp()


def test_the_first_answer_of_spending_is_always_to_finish(run):
    (winner, loser), _ = campaign(manual_chance=True)
    dice = ("2", "2", "2", "0", "0")
    run(f"{LOAD} --by gesture", "result", winner, loser, "0", "0", *dice, "2", "1", "1")
    last = [type(action) for action in saved().actions[-3:]]
    assert last == [godtear.Buy, godtear.Finish, godtear.Finish]


def test_players_drop_out_join_and_are_renamed(run):
    campaign(manual_chance=True)
    ran = run(
        LOAD,
        *("join", "drop bo", "no", "drop bo", "yes", "drop =", "yes"),
        *("join", "Lou", "1 2 3", "411b", "join", "Max", "1 2 3", "rename an", "Anna"),
    )
    assert "no phantom's card for a latecomer" in ran.out
    assert "Ann had the bye" in ran.out.partition("Go ahead?")[0]
    assert "Card 411b faces Zoë [red]." in ran.out
    trio = ("alder", "birch", "cedar")
    assert saved().actions[-6:] == (
        godtear.Deal(player="=Dee", card="411b"),
        godtear.Withdraw(player="Bob"),
        godtear.Withdraw(player="=Dee"),
        godtear.SignUp(player="Lou", warband=trio, card="411b"),
        godtear.SignUp(player="Max", warband=trio),
        godtear.Rename(player="Ann", name="Anna"),
    )


def test_a_secret_is_wiped_though_its_owner_was_renamed(run, monkeypatch):
    wipes = []
    monkeypatch.setattr("gowrules.cli.terminal.Terminal.erase", lambda _: wipes.append(True))
    campaign(("alder", "birch", "cedar", "damson"), manual_chance=True, options={"format": "long"})
    save(saved().play(godtear.SubmitLineUp(player="Ann", champions=("alder", "birch", "cedar"))))
    run(LOAD, "as ann", "", "rename ann", "Anna", "")
    assert len(wipes) == 1


def test_a_chapter_is_lengthened_and_ended(run):
    campaign()
    assert "only in the long format" in run(LOAD, "chapter end").out
    campaign(seed=1, options={"format": "long"})
    run(LOAD, "chapter x", "chapter more", "yes", "chapter", "21", "7", "yes", "chapter end", "yes")
    assert saved().actions[-3:] == tuple(godtear.SetActs(chapter=1, acts=n) for n in (4, 7, 1))
