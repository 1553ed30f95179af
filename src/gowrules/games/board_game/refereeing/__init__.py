"""BG-FIX-1: the referee's hand. A new change is a record in `changes.py`, and a function here."""

from collections.abc import Collection

from gowrules.games.board_game import changes, events
from gowrules.games.board_game.content.keywords import BOSS, HEROES
from gowrules.games.board_game.figures import MONSTER_GROUPS, Stage
from gowrules.games.board_game.mechanics.enemies import standing
from gowrules.games.board_game.refereeing import cards, due, figures, ground, heroes, progress
from gowrules.games.board_game.state import Table
from gowrules.kernel.refereeing import Referee


def ids(table: Table, kind: str) -> Collection[str]:
    """What a change may name now, by the kind in its field's `Ref`."""
    content = table.content
    enemies = (*(it.id for it in table.monsters), *[BOSS] * (table.boss.zone is not None))
    locked = [it.id for it in content.abilities if it.locked]
    skills = [skill for hero in table.heroes for skill in hero.skills]
    by_kind: dict[str, Collection[str]] = {
        "heroes": table.players,
        "dealers": HEROES,
        "enemies": enemies,
        "figures": (*table.players, *enemies),
        "pieces": (
            *table.players,
            *enemies,
            *(MONSTER_GROUPS if table.kinds[1:] else ()),
            *content.token,
        ),
        "markers": content.marker,
        "bearers": (*table.players, *(it.id for it in standing(table)), *content.map.zones),
        "zones": content.map.zones,
        "stages": tuple(Stage),
        "tracks": tuple(events.Track),
        "counters": (
            "round",
            "activations",
            *(q.id for q in content.open_quests),
            *skills,
            *locked,
            *content.attack,
        ),
        "cards": (*content.card, *content.behavior, *content.modifier, *content.ids("chests")),
        "places": cards.places(table),
        "things": (*content.attack, *content.tree, *content.skill, *content.token, *locked),
    }
    return by_kind[kind]


REFEREE = Referee[Table](
    rule="BG-FIX-1",
    change=changes.Change,
    event=events.Adjusted,
    makers={
        changes.SetWounds: heroes.set_wounds,
        changes.SetStat: heroes.set_stat,
        changes.SetStatus: figures.set_status,
        changes.SetMarks: figures.set_marks,
        changes.PlaceFigure: figures.place_figure,
        changes.SetBossStage: figures.set_boss_stage,
        changes.SetTrack: progress.set_track,
        changes.SetCount: progress.set_count,
        changes.SetTurn: progress.set_turn,
        changes.MoveCard: cards.move_card,
        changes.SetInPlay: heroes.set_in_play,
        changes.SetMarkers: ground.set_markers,
        changes.SetBorder: ground.set_border,
    },
    ids=ids,
    reopen=due.reopen,
    resolve=due.resolve,
)
