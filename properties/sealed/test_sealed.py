"""No game shows a player anything that reads a secret, and planted leaks are caught."""

from contextlib import contextmanager, suppress
from unittest.mock import patch

import pytest
from attrs import evolve

from gowrules.games import NAMES, game_named, gog
from gowrules.games.godtear.tasks import ChangeActs, ChangeField, ChangeName
from gowrules.games.gog.tasks import PlayingTreasure
from gowrules.kernel.refusals import refuse
from properties.patching import with_parts
from properties.sealed import touring
from properties.sealed.games import SECRETS


@pytest.mark.parametrize("manual_chance", [False, True], ids=["seeded", "manual"])
@pytest.mark.parametrize("name", NAMES)
def test_nothing_shown_reads_a_secret(name, manual_chance):
    assert name in SECRETS, f"Say in properties/sealed/games.py what is secret in {name}."
    for options in SECRETS[name].options:
        touring.check_game(name, manual_chance=manual_chance, options=options)


def fails(name, message):
    with pytest.raises(AssertionError, match=message):
        touring.check_game(name, manual_chance=False, options=SECRETS[name].options[0])


@contextmanager
def planted(name, part, function):
    game = game_named(name)
    sound = getattr(game, part)
    object.__setattr__(game, part, function)
    try:
        yield
    finally:
        object.__setattr__(game, part, sound)


def planted_in_view(name, change):
    view_of = game_named(name).view
    return planted(name, "view", lambda table, player: change(table, view_of(table, player)))


def planted_in_treasure_phase(**parts):
    handlers = game_named("gog").handlers
    return patch.dict(handlers, {PlayingTreasure: with_parts(handlers[PlayingTreasure], **parts)})


PEEKS = [
    *((name, "seed", lambda table: table.rng % 2) for name in NAMES),
    ("board_game", "hand", lambda table: [*table.heroes[0].hand]),
    ("board_game", "deck", lambda table: "red_1" in table.deck),
    ("board_game", "upgraded", lambda table: table.upgraded[:1]),
    ("board_game", "chests", lambda table: sorted(table.chests)),
    ("card_game", "deck", lambda table: table.heroes[0].deck == ()),
    ("card_game", "upgrade_deck", lambda table: set(table.upgrade_deck)),
    ("card_game", "under", lambda table: f"{table.under}"),
    ("card_game", "scene side", lambda table: [repr(card) for card in table.layout().cards]),
    ("card_game", "hindrance", lambda table: table.content.bosses[0].hindrance.name),
    ("godtear", "line-up", lambda table: hash(table.line_ups)),
    ("fateforge", "corruption_deck", lambda table: table.corruption_deck.count("")),
    ("gog", "treasures", lambda table: () + table.seats[0].treasures),  # noqa: RUF005
    ("gog", "treasure_deck", lambda table: table.treasure_deck < ()),
    ("gog", "ability_deck", lambda table: isinstance(table.ability_deck, tuple)),
    ("gog", "tile_pile", lambda table: reversed(table.tile_pile)),
]


@pytest.mark.parametrize(("name", "secret", "peek"), PEEKS)
def test_a_view_that_peeks_is_caught_though_it_swallows_exceptions(name, secret, peek):
    def peeking(table, view):
        with suppress(Exception):
            peek(table)
        return view

    with planted_in_view(name, peeking):
        fails(name, rf"view uses a secret \({secret}\)")


def test_a_secret_that_is_passed_on_unread_is_caught():
    with planted_in_view("godtear", lambda table, view: evolve(view, line_ups=table.line_ups)):
        fails("godtear", r"view uses a secret \(line-up\)")


def test_a_view_that_tells_a_seal_from_a_secret_is_caught():
    def wary(table, view):
        return evolve(view, hand=table.treasure_deck) if type(table.rng) is int else view

    with planted_in_view("gog", wary):
        fails("gog", "view changes when the secrets are sealed")


@pytest.mark.parametrize("name", [name for name in SECRETS if SECRETS[name].in_event])
def test_an_event_that_is_not_redacted_is_caught(name):
    with planted(name, "redact", lambda table, event, player: event):
        fails(name, "events_for uses a secret")


def test_a_refusal_that_says_where_a_card_is_is_caught():
    def explain(table, task, action):
        if isinstance(action, gog.PlayTreasure) and action.card in table.treasure_deck:
            return refuse("in_deck", "GOG-H-5", "That card is still in the deck.")
        return None

    with planted_in_treasure_phase(explain=explain):
        fails("gog", r"why_not uses a secret \(treasure_deck\)")


def test_a_prompt_that_names_a_rivals_cards_is_caught():
    def prompt(table, task):
        return f"In hand: {[seat.treasures for seat in table.seats]}."

    with planted_in_treasure_phase(prompt=prompt):
        fails("gog", r"decision uses a secret \(treasures\)")


def test_options_that_depend_on_the_deck_are_caught():
    sound = game_named("gog").handlers[PlayingTreasure].options

    def options(table, task):
        return sound(table, task)[:: -1 if "" in table.treasure_deck else 1]

    with planted_in_treasure_phase(options=options):
        fails("gog", r"legal_actions uses a secret \(treasure_deck\)")


@pytest.mark.parametrize(("part", "caller"), [("forms", r"\w+"), ("why_not", "why_not")])
@pytest.mark.parametrize("task", [ChangeField, ChangeName, ChangeActs])
def test_an_unasked_choice_that_peeks_is_caught(task, part, caller):
    choice = type(game_named("godtear").handlers[task])
    sound = getattr(choice, part)

    def peeking(self, table, given):
        hash(table.line_ups)
        return sound(self, table, given)

    with patch.object(choice, part, peeking):
        fails("godtear", rf"{caller} uses a secret \(line-up\)")


def test_a_decision_that_never_comes_up_is_reported():
    with patch.object(touring, "MOST_GAMES", 1), planted_in_treasure_phase(options=lambda *_: ()):
        fails("gog", "No game came to these decisions: .*TreasureChoice")
