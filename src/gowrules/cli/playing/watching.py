"""A bot plays every seat."""

import time

from gowrules import view
from gowrules.bots import Bot
from gowrules.cli.playing.log import ending, show_events
from gowrules.cli.screens import screen_for
from gowrules.cli.storage import AnyHistory, SaveFile
from gowrules.cli.terminal import Terminal

# A save is the whole history, so one for each of a bot's actions would take quadratic time.
_SECONDS_BETWEEN_SAVES = 1.0


def watch(
    history: AnyHistory, bot: Bot, terminal: Terminal, save: SaveFile | None, limit: int
) -> int:
    """Play to the end, or for `limit` actions, printing what a spectator sees."""
    screen, saved_at = screen_for(history.state), time.monotonic()
    try:
        for _ in range(limit):
            if history.state.outcome is not None:
                break
            history = history.play(bot(history.state))
            show_events(terminal, history.transitions[-1].events_for(None), history.state)
            if save is not None and time.monotonic() - saved_at > _SECONDS_BETWEEN_SAVES:
                save.keep(history)
                saved_at = time.monotonic()
    finally:
        if save is not None:
            save.keep(history)
    terminal.say()
    screen.show(terminal, view(history.state, None))
    if history.state.outcome is None:
        terminal.say(
            f"Stopped at the limit of {limit:,} actions, with the game unfinished.", "bold"
        )
    else:
        terminal.say(ending(history.state.outcome), "bold")
    return 0
