"""Conditions and tallies that would read nothing where they stand."""

from collections.abc import Iterator, Mapping
from typing import Final

from gowrules.games.board_game.content import conditions
from gowrules.games.board_game.content.checks.scopes import NO_ORIGIN, NO_OWNER, OWNER, Flaw, Scope
from gowrules.games.board_game.content.conditions import Condition, Tally
from gowrules.games.board_game.content.keywords import Counted, Group, Which, Who

_OF_HEROES: Final = ("who", "within", "zone")
_OF_FIGURES: Final = (*_OF_HEROES, "which", "among")
_TAKES: Final[Mapping[Counted, tuple[str, ...]]] = {
    **dict.fromkeys(
        (Counted.FIGURES, Counted.WOUNDS, Counted.HEALTH, Counted.STUNNED), _OF_FIGURES
    ),
    **dict.fromkeys((Counted.RAGE, Counted.CARDS), _OF_HEROES),
    **dict.fromkeys((Counted.ATTACK, Counted.PLACED, Counted.DISCARDS), ("colour",)),
    **dict.fromkeys((Counted.MENACE, Counted.SYNERGY, Counted.ROUND), ()),
    Counted.MARKERS: (*_OF_FIGURES, "marker"),
    Counted.ZONE_MARKERS: ("within", "zone", "marker"),
}


def flaws(condition: Condition, scope: Scope, path: str) -> Iterator[Flaw]:
    """Those of a condition in a field, and of all within it."""
    match condition:
        case conditions.ZoneClear(zone=None) if Scope.ORIGIN not in scope:
            yield path, NO_ORIGIN
        case conditions.Not():
            yield from flaws(condition.condition, scope, f"{path}.condition")
        case conditions.All() | conditions.Any():
            for at, inner in enumerate(condition.conditions):
                yield from flaws(inner, scope, f"{path}.conditions[{at}]")
        case conditions.Has():
            least, most = condition.at_least, condition.at_most
            for name, it in (("", condition), (".at_least", least), (".at_most", most)):
                found = of_tally(it, scope) if isinstance(it, Tally) else ()
                yield from ((f"{path}{name}.{field}", cause) for field, cause in found)
            if isinstance(least, int) and isinstance(most, int) and least > most:
                yield f"{path}.at_most", f"Nothing is at least {least} and at most {most}."


def of_tally(tally: Tally, scope: Scope) -> Iterator[Flaw]:
    """Those of one tally."""
    takes = _TAKES[tally.count]
    for name in (*_OF_FIGURES, "marker", "colour"):
        if getattr(tally, name) is not None and name not in takes:
            yield name, f"'{tally.count}' is not counted by `{name}`."
    if tally.who is not None and tally.is_of_enemies:
        yield (
            "who",
            "It counts over Heroes or over Enemies. Leave out `who`, or `which` and `among`.",
        )
    elif "who" in takes and not tally.is_of_enemies:
        yield from _of_heroes(tally, scope)
    if tally.which in (Which.ONE, Which.ZONE):
        yield "which", "A count picks nothing. Give 'target' or 'all'."
    if tally.around == "target" and tally.within is None:
        yield "around", "It says where `within` is measured from, so give that too."
    if tally.reads_the_target and Scope.ENEMY not in scope:
        yield (
            "which" if tally.which is Which.TARGET else "around",
            "No Enemy is the 'target' here, or not yet.",
        )
    if tally.among is Group.OWN and not scope & OWNER:
        yield "among", NO_OWNER
    if (tally.within is not None or tally.who is Who.NEAREST) and Scope.ORIGIN not in scope:
        yield "who" if tally.within is None else "within", NO_ORIGIN
    if tally.count in (Counted.ATTACK, Counted.PLACED) and Scope.BLOW not in scope:
        cause = "There is no Hero's attack here, or only the partner's"
        yield "count", f"{cause}, so '{tally.count}' counts nothing."


def _of_heroes(tally: Tally, scope: Scope) -> Iterator[Flaw]:
    if tally.who is Who.ONE:
        yield "who", "A count picks nobody. Give 'all', or one Hero."
    elif tally.who is Who.TARGET and not scope & (Scope.VICTIM | Scope.ATTACKED):
        yield "who", "No Hero is the 'target' here. For an Enemy, use `which`."
    elif tally.who in (None, Who.SELF, Who.PARTNER) and Scope.HERO not in scope:
        yield "who", "This is no Hero's effect. Say whom to count, with `who`, `which` or `among`."
