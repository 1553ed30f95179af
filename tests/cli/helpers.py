from pathlib import Path

import gowrules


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


def is_refused(ran, status, words):
    return ran.status == status and words in ran.err and "bug in gowrules" not in ran.err
