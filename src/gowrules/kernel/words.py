"""Small pieces of English, and the handling of names in any script."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from itertools import count
from typing import TypeVar
from unicodedata import category, combining, normalize

K = TypeVar("K")

_BREAK = re.compile(r"(?<! ) *+[\t-\r\x1c-\x1f\x85\u2028\u2029][ \t-\r\x1c-\x1f\x85\u2028\u2029]*")
# Unicode does not take these apart, but people type them so on a keyboard that lacks them.
_TYPED_AS = str.maketrans(
    dict(zip("øłđðħŧ\u0131", "olddhti", strict=True)) | {"æ": "ae", "œ": "oe", "þ": "th"}
)


def counted(count: int, noun: str, plural: str | None = None) -> str:
    """`1 wound`, `2 wounds`."""
    return f"{count} {noun if count == 1 else plural or noun + 's'}"


def listed(items: Iterable[str], joiner: str = "and", empty: str = "nothing") -> str:
    """`a`, `a and b`, `a, b and c`."""
    *rest, last = list(items) or [empty]
    return f"{', '.join(rest)} {joiner} {last}" if rest else last


def one_line(text: str) -> str:
    """The text with one space for each run of tabs and line breaks. Other spaces stay."""
    return _BREAK.sub(" ", text).strip(" ")


def numbered(words: Mapping[K, str]) -> dict[K, str]:
    """Some things' words, with `#1`, `#2` and so on after those that read the same."""
    uses = Counter(map(one_line, words.values()))
    found = {}
    for thing, said in words.items():
        found[thing] = said
        if uses[line := one_line(said)] > 1:
            found[thing] = next(it for n in count(1) if (it := f"{line} #{n}") not in uses)
            uses[found[thing]] = 1
    return found


def shortened(text: str, most: int) -> str:
    """The text in at most so many characters. The middle goes, as the ends tell texts apart."""
    if len(text) <= most:
        return text
    head = most // 2
    return f"{text[:head]}…{text[head + 1 - most :]}"


def abridged(text: str) -> Iterator[str]:
    """The text with its long words cut ever shorter: `Crushin.`, and at last `Cru.`."""
    for kept in range(7, 2, -1):
        yield re.sub(rf"([^\W\d]{{{kept}}})[^\W\d]{{2,}}", r"\1.", text)


def bare(text: str) -> str:
    """Text as a search sees it: without letter case, accents, joiners or kinds of space."""
    signs = normalize("NFKD", text).casefold().translate(_TYPED_AS)
    seen = (it for it in signs if not (combining(it) or category(it) == "Cf" or it == "\ufe0f"))
    return normalize("NFC", " ".join("".join(seen).split()))


def capitalised(text: str) -> str:
    """The text with a capital first letter, unless it opens with a name that is spelt otherwise."""
    return text[0].upper() + text[1:] if re.match(r"[a-z][^\sA-Z]*(\s|$)", text) else text


def uncapitalised(text: str) -> str:
    """An instruction, fit to follow a comma."""
    return text[:1].lower() + text[1:]


def sentence(text: str) -> str:
    """The text with a capital first letter and a full stop."""
    return capitalised(text) + ("" if text.endswith((".", "!", "?")) else ".")


def sentences(*texts: str) -> str:
    """Some texts on one line, each as a sentence. Blank ones are left out."""
    return " ".join(sentence(one_line(text)) for text in texts if text.strip())


def meaning_of(word: str, meanings: Mapping[str, Iterable[str]]) -> str | None:
    """A keyword and what it means, in whatever letter case it is asked for, if it is one."""
    keyword = bare(word.replace("_", " "))
    if keyword not in meanings:
        return None
    first, *rest = meanings[keyword]
    return sentences(f"{keyword}: {uncapitalised(first)}", *rest)
