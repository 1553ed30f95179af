"""Stands in for a chat service: type a command, or the number of a button."""

import sys
from pathlib import Path

from examples.chat.bot import HELP, Chat


def main() -> None:
    """Serve one channel, whose game is kept in `chat-saves/`."""
    folder = Path("chat-saves")
    folder.mkdir(exist_ok=True)
    chat, buttons = Chat(folder), dict[str, str]()
    print(HELP)
    for line in map(str.strip, sys.stdin):
        answer = chat.press("table", buttons[line]) if line in buttons else chat.say("table", line)
        print(answer.text)
        if answer.buttons:
            buttons = {str(n): button.id for n, button in enumerate(answer.buttons, 1)}
            print(*(f"[{n}] {it.label}" for n, it in enumerate(answer.buttons, 1)), sep="\n")


if __name__ == "__main__":
    main()
