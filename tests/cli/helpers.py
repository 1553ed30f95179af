from pathlib import Path

import gowrules
from gowrules.games import board_game
from gowrules.testing import HeroSpec, MonsterSpec, position


def saved(name="game.json"):
    return gowrules.from_json(Path(name).read_text(), gowrules.History)


def save(history, name="game.json"):
    Path(name).write_text(gowrules.to_json(history))


def played_until(state, bot, wanted):
    """The history of a bot's play, up to the first state that is wanted."""
    history = gowrules.History(state)
    while not wanted(history.state):
        history = history.play(bot(history.state))
    return history


def up_to_a_tie():
    """A history whose last draw makes a ranged Monster step back, to any of three Zones."""
    state = position(
        start="enemy_phase",
        kinds=["nightmares", "wolves"],
        atreus=HeroSpec("den"),
        monsters=[MonsterSpec("a", "home")],
    )
    history = gowrules.History(state)
    for card in ("spit_venom", "frost_rune"):
        history = history.play(board_game.Draw(card=card))
    assert len(gowrules.decision(history.state).actions) == 3
    return history


def is_refused(ran, status, words):
    return ran.status == status and words in ran.err and "bug in gowrules" not in ran.err
