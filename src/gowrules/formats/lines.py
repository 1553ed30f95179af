"""The line on which each key and list item of a TOML text stands, which tomli does not report."""

import re
from collections import Counter
from collections.abc import Iterator

import tomli

from gowrules.formats.problems import Place

_TOKEN = re.compile(
    r"""
      (?P<skipped> [ \t.]++ | \#.*+ )
    | (?P<word>
          "{3} (?: [^"\\]++ | \\[\s\S] | "(?!"") )*+ "{0,5}
        | '{3} (?: [^']++ | '(?!'') )*+ '{0,5}
        | " (?: [^"\\\n]++ | \\. )*+ "?
        | ' [^'\n]*+ '?
        | [^ \t\n.\#"'\[\]{},=]++
      )
    | [\s\S]
    """,
    re.VERBOSE,
)


def places(text: str) -> Iterator[tuple[Place, int]]:
    """Each table heading, key and list item with its line, as far as the text is valid TOML."""
    table: Place = ()
    headings = Counter[Place]()  # How often each list of tables has had its [[heading]].
    inside: list[tuple[Place, int | None]] = []  # Open braces, and open lists with their index.
    value: Place | None = None  # The place of the value that is being read.
    words: list[str] = []
    line, item_due = 1, False
    for match in _TOKEN.finditer(text):
        token = match[0]
        if match["skipped"]:
            continue
        if item_due and value is not None and token not in "\n]":
            item_due = False
            yield value, line
        if token == "\n":
            value = value if inside else None
        elif match["word"]:
            if value is None:
                words.append(token)
        elif token == "=":
            value, words = (*(inside[-1][0] if inside else table), *map(_key, words)), []
            yield value, line
        elif inside and token in "]}":
            value, item_due = inside.pop()[0], False
        elif value is not None:
            place, index = inside.pop() if token == "," else (value, -1 if token == "[" else None)
            inside.append((place, index := None if index is None else index + 1))
            value, item_due = (None, False) if index is None else ((*place, index), True)
        elif token == "]" and words:
            table = ()
            for key in map(_key, words):
                table = (*table, headings[table] - 1, key) if headings[table] else (*table, key)
            if text.startswith("]]", match.start()):
                headings[table] += 1
                table = (*table, headings[table] - 1)
            words = []
            yield table, line
        line += token.count("\n")


def _key(word: str) -> str:
    return next(iter(tomli.loads(f"{word} = 0"))) if word[0] in "\"'" else word
