"""Invariants of a downed Boss and the Finishing Move."""

from gowrules.games.board_game import events, tasks
from gowrules.games.board_game.content.keywords import BOSS, Symbol
from gowrules.games.board_game.figures import Slot, Stage
from gowrules.games.board_game.state import Table
from gowrules.kernel.invariants import Run


def _has_the_colour(table: Table, card: str, slot: Slot) -> bool:
    colours: tuple[str, ...] = table.content.card[card].colours
    return slot.needs is Symbol.ANY or slot.needs in colours


def slots_hold_cards_only_while_downed(table: Table) -> bool:
    """BG-INV-10: and never in every slot, since the last one defeats it."""
    held = [slot for slot in table.boss.slots if slot.card is not None]
    return not held or (table.boss.stage is Stage.DOWNED and len(held) < len(table.boss.slots))


def slots_hold_their_colours(table: Table) -> bool:
    """BG-INV-19."""
    return all(
        slot.card is None or _has_the_colour(table, slot.card, slot) for slot in table.boss.slots
    )


def filled_slots_keep_their_cards(run: Run[Table]) -> bool:
    """BG-INV-19: until the Boss is defeated. A drawn Boss's slots keep their colours too."""
    old, new = run.before.boss, run.after.boss
    if new is old or old.kind is None:
        return True
    return len(new.slots) == len(old.slots) and all(
        now is was
        or (
            now.needs is was.needs and (was.card in (None, now.card) or new.stage is Stage.DEFEATED)
        )
        for was, now in zip(old.slots, new.slots, strict=True)
    )


def only_the_finishing_move_defeats(run: Run[Table]) -> bool:
    """BG-INV-10: a Hero in the downed Boss's Zone fills one slot at a time.

    The last defeats it. The card leaves that Hero's hand, and has the slot's colour.
    """
    before, task = run.before, run.task
    old, new = before.boss, run.after.boss
    if new is old or (new.slots is old.slots and new.stage is old.stage):
        return True
    empty = [slot for slot in old.slots if slot.card is None]
    is_defeat = new.stage is Stage.DEFEATED and old.stage is not Stage.DEFEATED
    filled = sum(slot.card is not None for slot in new.slots) - (len(old.slots) - len(empty))
    if not is_defeat and filled <= 0:
        return True
    if not isinstance(task, tasks.FinishBoss) or old.stage is not Stage.DOWNED:
        return False
    hero, left = before.heroes[task.seat], run.after.heroes[task.seat].hand
    if hero.zone != old.zone or len(left) != len(hero.hand) - 1:
        return False
    if not is_defeat:
        return filled == 1
    return len(empty) == 1 and any(
        left.count(card) < hero.hand.count(card) and _has_the_colour(before, card, empty[0])
        for card in hero.hand
    )


def a_downed_boss_lies_still(run: Run[Table]) -> bool:
    """BG-INV-10: only an active Boss moves, activates or attacks."""
    old, new, task = run.before.boss, run.after.boss, run.task
    if new is not old and old.stage == new.stage == Stage.DOWNED and new.zone != old.zone:
        return False
    is_its_own = isinstance(task, tasks.PickVictim | tasks.Strike) and task.figure == BOSS
    return (
        not is_its_own or old.stage is Stage.ACTIVE or not run.queues(tasks.Resolve, tasks.Defend)
    )


def only_an_active_boss_is_told_to_act(run: Run[Table]) -> bool:
    """BG-INV-10."""
    actors = [event.enemy for event in run.tells(events.EnemyActivated)]
    attackers = [event.enemy for event in run.tells(events.EnemyAttacked)]
    movers = [event.figure for event in run.tells(events.FigureMoved)]
    return BOSS not in actors + attackers + movers or run.before.boss.stage is Stage.ACTIVE
