"""The code blocks of the README and the manual.

| A block in | Is |
|---|---|
| `python` | Run, in one namespace with the page's others, and checked by `mypy --strict` |
| `sh` | Run by `sh -e`, with no terminal and no input |
| `toml`, `json` | Parsed |
| `text` | Output, and left alone |

A block with `title="FILE"` is also written to that file. Each page has its own empty folder.
A shell block that installs something, serves for ever or needs the repository is left out by the
line `<!-- not run: REASON -->` above it.
"""

import re
import textwrap
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).parents[2]
PAGES = ["README.md", *sorted(p.relative_to(ROOT).as_posix() for p in ROOT.glob("docs/**/*.md"))]

_FENCE = re.compile(
    r"(?P<marker>^ *<!-- not run: \S.* -->\n+)?"
    r"^ *(?P<fence>`{3,}|~{3,}) *(?P<language>\w*)(?P<options>.*)\n"
    r"(?P<code>(?:.*\n)*?) *(?P=fence) *$",
    re.MULTILINE,
)


class Block(NamedTuple):
    line: int
    language: str
    code: str
    file: str | None
    not_run: bool


def blocks(text):
    for found in _FENCE.finditer(text):
        title = re.search(r'title="([^"]+)"', found["options"])
        yield Block(
            line=text.count("\n", 0, found.start("code")) + 1,
            language=found["language"],
            code=textwrap.dedent(found["code"]),
            file=title and title[1],
            not_run=bool(found["marker"]),
        )


def blocks_of(page):
    return list(blocks((ROOT / page).read_text(encoding="utf-8")))


def python_of(some_blocks):
    """The Python blocks as one module, with each line where the page has it."""
    module = ""
    for block in some_blocks:
        if block.language == "python":
            module += "\n" * (block.line - 1 - module.count("\n")) + block.code
    return module
