"""The board game, the card game and Battle of Gog, for libraries that learn or search.

Import `pettingzoo` or `openspiel` from here: each needs the extra of its name.
"""

__all__: list[str] = []
