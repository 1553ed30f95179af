"""Invariants of the Boss's arrival and fall."""

from gowrules.games.board_game import events, tasks
from gowrules.games.board_game.content.effects import Effects
from gowrules.games.board_game.figures import Stage
from gowrules.games.board_game.invariants.ending import objective_is_done
from gowrules.games.board_game.state import Table
from gowrules.kernel.invariants import Happened, Run

_STAGES = (Stage.WAITING, Stage.ACTIVE, Stage.DOWNED, Stage.DEFEATED)


def _entered(run: Run[Table]) -> Stage | None:
    """The stage that a task took the Boss to, if any."""
    old, new = run.before.boss, run.after.boss
    return None if new is old or new.stage is old.stage else new.stage


def boss_never_goes_back(before: Table, after: Table, happened: Happened) -> bool:
    """BG-INV-9."""
    return _STAGES.index(before.boss.stage) <= _STAGES.index(after.boss.stage)


def boss_skips_no_stage(run: Run[Table]) -> bool:
    """BG-INV-9."""
    stage = _entered(run)
    return stage is None or _STAGES.index(stage) == _STAGES.index(run.before.boss.stage) + 1


def each_stage_is_told_once(run: Run[Table]) -> bool:
    """BG-INV-9: and with the Boss's arrival, its Battlecry and the rebuilding of the decks."""
    stage = _entered(run)
    cries = [it for it in run.tells(events.BossTextFired) if it.stage is Stage.ACTIVE]
    builds = len(run.tells(events.BehaviorDeckBuilt)) - isinstance(run.task, tasks.FinishSetup)
    told = [event.stage for event in run.tells(events.BossAdvanced)]
    return told == ([] if stage is None else [stage]) and len(cries) == builds == (
        stage is Stage.ACTIVE
    )


def boss_arrives_fresh(table: Table) -> bool:
    """BG-INV-9: it waits at least until set-up has drawn it, and takes no marks while it waits."""
    boss = table.boss
    is_unmarked = boss.marks.kratos == boss.marks.atreus == 0
    return is_unmarked if boss.stage is Stage.WAITING else boss.kind is not None


def the_battlecry_comes_with_the_arrival(run: Run[Table]) -> bool:
    """BG-INV-9: arriving resolves the Battlecry once. Trying to arrive again does nothing."""
    boss = run.after.boss
    if _entered(run) is not Stage.ACTIVE:
        return not isinstance(run.task, tasks.SpawnBoss) or not run.queues(tasks.Resolve)
    return boss.kind is not None and _resolved(run) == [run.after.content.boss[boss.kind].battlecry]


def _resolved(run: Run[Table]) -> list[Effects]:
    return [task.effects for task in run.queues(tasks.Resolve)]


def last_breath_happens_once(run: Run[Table]) -> bool:
    """BG-INV-9: being downed makes the Last Breath due, and resolving it uses that up."""
    before, after = run.before, run.after
    is_fall = isinstance(run.task, tasks.ResolveFallen)
    breaths = _resolved(run) if is_fall else []
    if len(breaths) + after.last_breath_due != before.last_breath_due + (
        _entered(run) is Stage.DOWNED
    ):
        return False
    if not breaths:
        return True
    kind = after.boss.kind
    return kind is not None and breaths == [after.content.boss[kind].last_breath]


def last_breath_waits_for_the_fall(table: Table) -> bool:
    """BG-INV-9."""
    return not table.last_breath_due or table.boss.stage in _STAGES[2:]


def last_breath_is_told_once(run: Run[Table]) -> bool:
    """BG-INV-9."""
    told = [it for it in run.tells(events.BossTextFired) if it.stage is Stage.DOWNED]
    return len(told) == (run.before.last_breath_due and not run.after.last_breath_due)


def _is_due(table: Table) -> bool:
    return table.menace >= 14 or objective_is_done(table)


def boss_waits_until_due(table: Table) -> bool:
    """BG-INV-11: it never comes early."""
    return table.boss.stage is Stage.WAITING or _is_due(table)


def boss_comes_when_due(table: Table) -> bool:
    """BG-INV-11."""
    return table.outcome is not None or table.boss.stage is not Stage.WAITING or not _is_due(table)


def the_boss_answers_its_call(run: Run[Table]) -> bool:
    """BG-INV-11: it arrives when it is called and due, and at no other time."""
    before, task = run.before, run.task
    if isinstance(task, tasks.SpawnBoss) and before.boss.kind is not None:
        return before.boss.stage is not Stage.WAITING or (
            (run.after.boss.stage is Stage.ACTIVE) == _is_due(before)
        )
    return task is None or _entered(run) is not Stage.ACTIVE


def the_boss_is_enraged_for_good(run: Run[Table]) -> bool:
    """BG-INV-11: Menace 14 first calls the Boss and then enrages it, even if it is downed."""
    old, new = run.before.boss, run.after.boss
    if isinstance(run.task, tasks.EnrageBoss) and run.before.menace >= 14:
        return new.enraged or old.stage is Stage.WAITING or old.stage is Stage.DEFEATED
    called = [type(task) for task in run.queues(tasks.SpawnBoss, tasks.EnrageBoss)]
    return called in ([], [tasks.SpawnBoss], [tasks.SpawnBoss, tasks.EnrageBoss]) and (
        new is old or new.enraged or not old.enraged or old.kind is None
    )


def boss_is_never_enraged_early(table: Table) -> bool:
    """BG-INV-11."""
    return table.menace >= 14 or not table.boss.enraged


def boss_is_enraged_from_its_space(table: Table) -> bool:
    """BG-INV-11."""
    if table.outcome is not None or table.boss.stage is Stage.DEFEATED:
        return True
    return table.boss.enraged == (table.menace >= 14)
