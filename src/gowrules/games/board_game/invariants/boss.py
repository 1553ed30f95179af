"""Invariants of the Boss."""

from gowrules.games.board_game import events
from gowrules.games.board_game.content.keywords import BOSS, BOSS_SPACE
from gowrules.games.board_game.events import Area
from gowrules.games.board_game.figures import Stage
from gowrules.games.board_game.mechanics import goals
from gowrules.games.board_game.mechanics.colours import fits
from gowrules.games.board_game.state import Table
from gowrules.kernel.invariants import Happened
from gowrules.kernel.records import BaseEvent

_STAGES = tuple(Stage)


def boss_only_advances(before: Table, after: Table, happened: Happened) -> bool:
    """BG-INV-9: it goes through each stage between the old and the new, in order, and no other."""
    old, new = _STAGES.index(before.boss.stage), _STAGES.index(after.boss.stage)
    entered = tuple(e.stage for e in happened() if isinstance(e, events.BossAdvanced))
    return old <= new and entered == _STAGES[old + 1 : new + 1]


def boss_arrives_fresh(table: Table) -> bool:
    """BG-INV-9: it waits at least until set-up has drawn it, and takes no marks while it waits."""
    boss = table.boss
    return boss.marks.total == 0 if boss.stage is Stage.WAITING else boss.kind is not None


def arrival_happens_once(before: Table, after: Table, happened: Happened) -> bool:
    """BG-INV-9: the Battlecry and the rebuilding of the decks come with leaving `waiting`."""
    arrived = before.boss.stage is Stage.WAITING and after.boss.stage is not Stage.WAITING
    cries = [
        e for e in happened() if isinstance(e, events.BossTextFired) and e.stage is Stage.ACTIVE
    ]
    builds = [
        e for e in happened() if isinstance(e, events.BehaviorDeckBuilt) and e.rule == "BG-BOSS-3"
    ]
    return len(cries) == len(builds) == (1 if arrived else 0)


def last_breath_happens_once(before: Table, after: Table, happened: Happened) -> bool:
    """BG-INV-9: being downed makes the Last Breath due, and firing it uses that up."""
    fell = before.boss.stage in _STAGES[:2] and after.boss.stage in _STAGES[2:]
    fired = [
        e for e in happened() if isinstance(e, events.BossTextFired) and e.stage is Stage.DOWNED
    ]
    return len(fired) + after.last_breath_due <= before.last_breath_due + fell


def slots_hold_cards_only_while_downed(table: Table) -> bool:
    """BG-INV-10: and never in every slot, since the last one defeats it."""
    slots = table.boss.slots
    held = [slot for slot in slots if slot.card is not None]
    if table.boss.stage is not Stage.DOWNED:
        return not held
    return len(held) < len(slots) and all(
        fits(table.content.card[slot.card], slot.needs) for slot in held if slot.card is not None
    )


def only_the_finishing_move_defeats(before: Table, after: Table, happened: Happened) -> bool:
    """BG-INV-10: it was downed, and Heroes in its Zone filled every empty slot."""
    boss = before.boss
    fills = [
        event
        for event in happened()
        if isinstance(event, events.CardMoved) and event.destination is Area.FINISHING_SLOT
    ]
    if after.boss is boss and not fills:
        return True
    present = [hero.id for hero in before.heroes if fills and hero.zone == boss.zone]
    if fills and not (boss.stage is Stage.DOWNED and all(fill.hero in present for fill in fills)):
        return False
    if boss.stage is Stage.DEFEATED or after.boss.stage is not Stage.DEFEATED:
        return True
    empty = [str(index) for index, slot in enumerate(boss.slots) if slot.card is None]
    return bool(fills) and [fill.holder for fill in fills] == empty


def only_an_active_boss_acts(before: Table, after: Table, happened: Happened) -> bool:
    """BG-INV-10: a downed Boss never activates, attacks or moves."""
    entered = None
    for event in happened():
        if isinstance(event, events.BossAdvanced):
            entered = event.stage
        elif _actor(event) == BOSS and (entered or before.boss.stage) is not Stage.ACTIVE:
            return False
    return True


def _actor(event: BaseEvent) -> str | None:
    if isinstance(event, events.EnemyActivated | events.EnemyAttacked):
        return event.enemy
    return event.figure if isinstance(event, events.FigureMoved) else None


def _is_due(table: Table) -> bool:
    return table.menace >= BOSS_SPACE or goals.objective_is_complete(table)


def boss_waits_until_due(table: Table) -> bool:
    """BG-INV-11: it never comes early."""
    return table.boss.stage is Stage.WAITING or _is_due(table)


def boss_comes_when_due(table: Table) -> bool:
    """BG-INV-11."""
    return table.outcome is not None or table.boss.stage is not Stage.WAITING or not _is_due(table)


def boss_is_never_enraged_early(table: Table) -> bool:
    """BG-INV-11."""
    return table.menace >= BOSS_SPACE or not table.boss.enraged


def boss_is_enraged_from_its_space(table: Table) -> bool:
    """BG-INV-11."""
    if table.outcome is not None or table.boss.stage is Stage.DEFEATED:
        return True
    return table.boss.enraged == (table.menace >= BOSS_SPACE)
