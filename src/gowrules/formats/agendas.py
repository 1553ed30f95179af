"""The shapes that an agenda can have, for a game to state and a saved one to be held to."""

import re
from collections.abc import Iterable

from gowrules.kernel.records import BaseTask


def has_shape(agenda: Iterable[BaseTask], shape: str) -> bool:
    """Whether the tasks, from the top, match a regular expression over the names of their classes.

    `_` is any task, and spaces only part the names: `"Rolling{0,2} (Moving | Buying)? _* Turn"`.
    """
    pattern = re.sub(r"[A-Z]\w*", r"(?:\g<0>,)", shape).replace("_", r"(?:\w+,)")
    names = "".join(f"{type(task).__name__}," for task in agenda)
    return re.fullmatch(pattern, names, re.VERBOSE) is not None
