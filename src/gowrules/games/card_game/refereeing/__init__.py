"""CG-FIX-1: the referee's hand. A new change is a record in `changes.py`, and a function here."""

from collections.abc import Collection

from gowrules.games.card_game import changes, events
from gowrules.games.card_game.actions import Slot
from gowrules.games.card_game.content.effects import Duration, Stat
from gowrules.games.card_game.content.scenes import Side
from gowrules.games.card_game.refereeing import cards, due, heroes, progress, scene
from gowrules.games.card_game.state import Table
from gowrules.kernel.refereeing import Referee


def ids(table: Table, kind: str) -> Collection[str]:
    """What a change may name now, by the kind in its field's `Ref`."""
    content, layout = table.content, table.layout()
    positions, quest = layout.positions, filter(None, [table.quest])
    by_kind: dict[str, Collection[str]] = {
        "heroes": table.players,
        "riders": [hero.id for hero in content.heroes if not hero.standees],
        "standees": content.standees,
        "positions": positions,
        "targets": (*table.players, *positions),
        "marked": (*positions, *table.defeated, *content.ids("abilities"), *table.players, *quest),
        "counters": ("round", *(it for at, it in enumerate(positions) if layout.faces[at].counter)),
        "stats": tuple(Stat),
        "durations": tuple(Duration),
        "sides": tuple(Side),
        "slots": tuple(Slot),
        "cards": content.card,
        "places": cards.places(table),
    }
    return by_kind[kind]


REFEREE = Referee[Table](
    rule="CG-FIX-1",
    change=changes.Change,
    event=events.Adjusted,
    makers={
        changes.SetDamage: scene.set_damage,
        changes.SetStat: heroes.set_stat,
        changes.SetModifier: heroes.set_modifier,
        changes.SetStatus: scene.set_status,
        changes.SetArmor: scene.set_armor,
        changes.SetSide: scene.set_side,
        changes.PlaceFigure: heroes.place_figure,
        changes.SetCarrier: heroes.set_carrier,
        changes.SetCount: progress.set_count,
        changes.SetTurn: progress.set_turn,
        changes.MoveCard: cards.move_card,
    },
    ids=ids,
    reopen=due.reopen,
    resolve=due.resolve,
)
