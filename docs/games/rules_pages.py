"""A MkDocs hook that shows each game's `rules.md`, from the package, as its page of rules.

The page in `docs/` only points a reader of the repository to that file.
"""

from pathlib import Path
from typing import Any

from mkdocs.structure.pages import Page

GAMES = Path(__file__).parents[2] / "src/gowrules/games"


def on_page_markdown(markdown: str, *, page: Page, **_: Any) -> str:
    """The file's links are written to work in the repository, so they are shortened here."""
    match page.file.src_uri.split("/"):
        case ["games", game, "rules.md"]:
            rules = (GAMES / game / "rules.md").read_text(encoding="utf-8")
            return rules.replace(f"](../../../../docs/games/{game}/", "](")
    return markdown
