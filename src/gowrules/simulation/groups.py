"""What the results of each game are grouped by."""

from typing import Any, NamedTuple

from gowrules.kernel.api import game_of


class Group(NamedTuple):
    """Some of the games: those whose `by`, such as `boss`, has one `id`."""

    by: str
    id: str
    name: str
    number: int = 0


ALL = Group("all", "all", "All games")
_ORDER = ("all", "scenario", "monster", "heroes", "first_quest", "boss", "first_player")


def place_of(group: Group) -> tuple[int, int, Group]:
    """Where a group comes in a report."""
    return _ORDER.index(group.by), group.number, group


def groups_of(state: Any) -> list[Group]:
    """The groups that a game counts in, given its last state."""
    game, content, groups = game_of(state).name, state.content, [ALL]
    if game == "board_game":
        scenario = content.scenario
        tag, note = ("/solo", " (solo)") if content.solo else ("", "")
        groups.append(Group("scenario", scenario.id + tag, scenario.name + note, scenario.number))
        groups += (Group("monster", kind, content.monster[kind].name) for kind in state.kinds)
        if (boss := state.boss.kind) is not None:
            groups.append(Group("boss", boss, content.boss[boss].name))
    elif game == "card_game":
        names = ", ".join(hero.name for hero in content.heroes)
        groups.append(Group("heroes", ",".join(state.players), names))
        met = [(key, content.quest[key].name) for key in (*state.won, state.quest) if key]
        groups += (Group("first_quest", *quest) for quest in met[:1])
        groups += (Group("boss", *quest) for quest in met[2:3])
    elif game == "gog" and state.first_player is not None:
        groups.append(Group("first_player", state.first_player, state.first_player))
    return groups


def rounds_of(state: Any) -> int:
    """The rounds begun, or 0 for a game that counts them afresh in each scene."""
    return state.round if game_of(state).name in ("board_game", "gog", "godtear") else 0
