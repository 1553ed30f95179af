"""Reading and writing the terminal, so that no text and no state of a stream can do harm."""

import io
import os
import shutil
import sys
from contextlib import suppress

from rich.console import Console, RenderableType
from rich.segment import SegmentLines
from rich.text import Text

from gowrules.kernel.errors import GowrulesError
from gowrules.kernel.escaping import harmless_prose

FAILED = 1
MISUSED = 2
UNPROVED = 3
INTERRUPTED = 130

_WIDEST = 132
_ERASE_ALL = "\x1b[H\x1b[2J\x1b[3J"


class Failure(GowrulesError):
    """A command cannot do what was asked. The message says why."""


class Misuse(Failure):
    """The command line itself is wrong."""


def text(words: str, style: str = "") -> Text:
    """Words as rich text in which nothing is markup, and a control code is spelt out."""
    return Text(harmless_prose(words), style=style)


class _Console(Console):
    """When its reader has gone it falls silent, so that the command still finishes its work."""

    def __init__(self, *, stderr: bool = False) -> None:
        super().__init__(markup=False, highlight=False, emoji=False, stderr=stderr)
        # Rich would take COLUMNS=0 at its word, and print nothing. It means "unknown".
        if not all(self.size):
            self.size = shutil.get_terminal_size()

    def on_broken_pipe(self) -> None:
        self.quiet = True
        # Python flushes the stream once more as it exits.
        with suppress(OSError):
            os.dup2(os.open(os.devnull, os.O_WRONLY), self.file.fileno())


class Terminal:
    """Standard input, output and error."""

    def __init__(self) -> None:
        for stream in (sys.stdin, sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                with suppress(ValueError):
                    stream.reconfigure(errors="replace")
        self.console = _Console()
        self.errors = _Console(stderr=True)

    @property
    def interactive(self) -> bool:
        """Whether a person is typing, and reading."""
        return all(stream is not None and stream.isatty() for stream in (sys.stdin, sys.stdout))

    @property
    def width(self) -> int:
        """The columns that a layout may use."""
        return min(self.console.width, _WIDEST)

    def say(self, words: str = "", style: str = "") -> None:
        """Print plain words. Only a real terminal gets them wrapped."""
        self.console.print(text(words, style), soft_wrap=not self.console.is_terminal)

    def warn(self, words: str) -> None:
        """Tell the player that what they typed did not work."""
        self.say(words, "yellow")

    def show(self, layout: RenderableType) -> None:
        """Print a layout whose words all went through `text`."""
        options = self.console.options.update_width(self.width)
        lines = self.console.render_lines(layout, options, pad=False)
        for line in lines:
            # A table pads its rows, which would wrap if the window were made narrower.
            while line and not line[-1].text.strip():
                line.pop()
            line[-1:] = [last._replace(text=last.text.rstrip()) for last in line[-1:]]
        self.console.print(SegmentLines(lines, new_lines=True), crop=False)

    def write(self, data: str) -> None:
        """Print exactly this, for a program to read: in UTF-8, whatever the locale."""
        if isinstance(sys.stdout, io.TextIOWrapper) and not sys.stdout.isatty():
            sys.stdout.reconfigure(encoding="utf-8", errors="replace")
        self.console.out(data, end="", highlight=False)

    def complain(self, words: str) -> None:
        """Print an error."""
        self.errors.print(text("gowrules: ", "bold red") + text(words), soft_wrap=True)

    def ask(self, prompt: str = ">") -> str:
        """A line of input, without the blanks round it.

        Raises:
            EOFError: Input has ended, or nobody reads the output.
        """
        if sys.stdin is None or self.console.quiet:
            raise EOFError
        if self.interactive:
            with suppress(ImportError):
                import readline  # noqa: F401 - importing it gives `input` editing and a history
            return input(f"{text(prompt).plain} ").strip()
        line = sys.stdin.readline()
        if not line:
            raise EOFError
        self.say(f"{prompt} {line.strip()}")
        return line.strip()

    def erase(self) -> None:
        """Wipe the screen, what has scrolled off it, and the lines that were typed."""
        if self.console.is_terminal and not self.console.is_dumb_terminal:
            self.console.clear()
            if not self.console.legacy_windows:
                self.write(_ERASE_ALL)
        elif self.interactive:
            self.write("\n" * self.console.height)
        if (readline := sys.modules.get("readline")) and hasattr(readline, "clear_history"):
            readline.clear_history()

    def flush(self) -> None:
        """Send whatever was printed round the console, as argparse prints its help."""
        try:
            self.console.file.flush()
        except OSError:
            self.console.on_broken_pipe()
