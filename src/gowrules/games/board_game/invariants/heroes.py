"""Invariants of the Heroes."""

from gowrules.games.board_game import events, tasks
from gowrules.games.board_game.figures import Hero
from gowrules.games.board_game.invariants import printed
from gowrules.games.board_game.state import Table
from gowrules.kernel.invariants import Happened, Run
from gowrules.kernel.records import BaseTask


def changed_heroes(before: Table, after: Table) -> list[tuple[Hero, Hero]]:
    """Each Hero that may have changed, before and after."""
    if after.heroes is before.heroes:
        return []
    pairs = zip(before.heroes, after.heroes, strict=True)
    return [(old, new) for old, new in pairs if old is not new]


def heroes_are_in_their_seats(table: Table) -> bool:
    """BG-INV-13."""
    return tuple([hero.id for hero in table.heroes]) == printed.players(table.content)


def rage_is_on_its_track(table: Table) -> bool:
    """BG-INV-3."""
    return all(
        0 <= hero.rage <= printed.dashboard(table.content, seat).rage_top
        for seat, hero in enumerate(table.heroes)
    )


def rage_falls_only_by_reset(run: Run[Table]) -> bool:
    """BG-INV-3: a reset empties the track of its own Hero, and an effect takes what it says."""
    before, task = run.before, run.task
    if isinstance(task, tasks.DrainRage):
        hero, left = before.heroes[task.seat], run.after.heroes[task.seat].rage
        return hero.rage - left == max(0, min(task.amount, hero.rage)) and all(
            old is hero for old, _ in changed_heroes(before, run.after)
        )
    if isinstance(task, tasks.ResetRage) and run.after.heroes[task.seat].rage != 0:
        return False
    return all(
        new.rage >= old.rage
        or (isinstance(task, tasks.ResetRage) and old is before.heroes[task.seat])
        for old, new in changed_heroes(before, run.after)
    )


def only_effects_take_rage_or_cards(run: Run[Table]) -> bool:
    """BG-INV-3, BG-INV-5, BG-INV-8: nothing else drains Rage, hands on a card or readies one."""
    task = run.task
    if isinstance(task, tasks.Resolve | tasks.PickAffectedHero):
        return not run.queues(tasks.Unload)
    return (
        not run.queues(tasks.DrainRage, tasks.PickCardToReady)
        and all(_moves_on(task, it) for it in run.queues(tasks.PickCardToMove))
        and all(_moves_on(task, it) for it in run.queues(tasks.DrawCardToMove))
        and all(_readies(task, it) for it in run.queues(tasks.Unload))
    )


def _moves_on(task: BaseTask | None, rest: tasks.PickCardToMove | tasks.DrawCardToMove) -> bool:
    return (
        isinstance(task, tasks.PickCardToMove | tasks.DrawCardToMove)
        and (rest.seat, rest.effect.into) == (task.seat, task.effect.into)
        and 0 < rest.left < task.left
    )


def _readies(task: BaseTask | None, rest: tasks.Unload) -> bool:
    if isinstance(task, tasks.Unload):
        return rest.seat == task.seat and rest.attack == task.attack
    return isinstance(task, tasks.PickCardToReady) and rest.seat == task.seat


def a_card_is_readied_once_a_round(run: Run[Table]) -> bool:
    """BG-INV-8: readying it is noted until the round ends, and needs that it has not been."""
    before, after = run.before, run.after
    if run.task is None or isinstance(run.task, tasks.BeginRound):
        return True
    is_kept = after.used is before.used or all(
        after.used.count(card) >= before.used.count(card) for card in before.content.attack
    )
    readied = run.queues(tasks.Unload) if isinstance(run.task, tasks.PickCardToReady) else ()
    return is_kept and all(
        it.attack not in before.used and it.attack in after.used for it in readied
    )


def only_a_full_track_is_reset(run: Run[Table]) -> bool:
    """BG-INV-3: a reset comes of a Hero's own turn, with their Rage at its top."""
    table, task = run.before, run.task
    return all(
        isinstance(task, tasks.Turn)
        and reset.seat == task.seat
        and table.heroes[task.seat].rage >= printed.dashboard(table.content, task.seat).rage_top
        for reset in run.queues(tasks.ResetRage)
    )


def holders_are_used_once_a_round(before: Table, after: Table, happened: Happened) -> bool:
    """BG-INV-8: an occupied Attack card takes cards only while that attack is being built."""
    for old, new in zip(before.heroes, after.heroes, strict=True):
        occupied = [placed.holder for placed in old.placed]
        building = (
            before.agenda[0].attack if isinstance(before.agenda[0], tasks.PlaceCards) else None
        )
        added = new.placed[len(old.placed) :]
        if any(placed.holder in occupied and placed.holder != building for placed in added):
            return False
        begun = after.agenda[0] if after.agenda else None
        if isinstance(begun, tasks.PlaceCards) and building is None and begun.attack in occupied:
            return False
    return True


def only_an_empty_holder_is_used(run: Run[Table]) -> bool:
    """BG-INV-8: a turn begins an attack, or fills a Co-op slot, only where no card lies."""
    before, task = run.before, run.task
    if not isinstance(task, tasks.Turn):
        return isinstance(task, tasks.PlaceCards) or not run.queues(tasks.PlaceCards)
    old, new = before.heroes[task.seat], run.after.heroes[task.seat]
    return all(_lying_on(old, it.attack) == 0 for it in run.queues(tasks.PlaceCards)) and (
        new.placed is old.placed
        or all(
            _lying_on(old, placed.holder) in (0, _lying_on(new, placed.holder))
            for placed in new.placed
        )
    )


def _lying_on(hero: Hero, holder: str) -> int:
    return sum([placed.holder == holder for placed in hero.placed])


def only_the_sweep_empties_holders(run: Run[Table]) -> bool:
    """BG-INV-8: it empties them all, and comes just before each new round. Readying is apart."""
    if isinstance(run.task, tasks.Unload):
        return not run.queues(tasks.Sweep, tasks.BeginRound) and all(
            old is run.before.heroes[run.task.seat]
            and len(old.placed) - len(new.placed)
            == 1
            == _lying_on(old, run.task.attack) - _lying_on(new, run.task.attack)
            for old, new in changed_heroes(run.before, run.after)
        )
    if isinstance(run.task, tasks.Sweep):
        return not any(hero.placed for hero in run.after.heroes)
    closing = [type(task) for task in run.queues(tasks.Sweep, tasks.BeginRound)]
    may_add = isinstance(run.task, tasks.Turn | tasks.PlaceCards)
    return run.task is None or (
        closing in ([], [tasks.Sweep], [tasks.Sweep, tasks.BeginRound])
        and all(
            0 <= len(new.placed) - len(old.placed) <= may_add
            for old, new in changed_heroes(run.before, run.after)
        )
    )


def holders_are_empty_at_a_refill(before: Table, after: Table, happened: Happened) -> bool:
    """BG-INV-8."""
    if any(isinstance(event, events.Refilled) for event in happened()):
        return not any(hero.placed for hero in after.heroes)
    return True


def heroes_are_alive(table: Table) -> bool:
    """BG-INV-12."""
    return table.outcome is not None or all(0 <= h.wounds < h.health for h in table.heroes)


def cubes_were_granted(table: Table) -> bool:
    """BG-INV-15."""
    return sum(map(_cubes, table.heroes)) <= table.cubes_granted


def each_grant_gives_one_cube(run: Run[Table]) -> bool:
    """BG-INV-15: a cube that is granted is then on its way, held or lost, and only one of those."""
    if run.task is None:
        return True
    granted = isinstance(run.task, tasks.GrantCube)
    had = granted or isinstance(run.task, tasks.AwardCube | tasks.SpendUpgrade)
    taken = sum([_cubes(new) - _cubes(old) for old, new in changed_heroes(run.before, run.after)])
    return (
        run.after.cubes_granted == run.before.cubes_granted + granted
        and taken + len(run.queues(tasks.AwardCube, tasks.SpendUpgrade)) <= had
    )


def _cubes(hero: Hero) -> int:
    return hero.hand_limit_cubes + len(hero.skills) + hero.health_upgraded


def a_new_skill_has_its_prerequisite(run: Run[Table]) -> bool:
    """BG-INV-15."""
    return run.task is None or all(
        new.skills is old.skills
        or all(skill in old.skills or _may_follow(run.before, skill, old) for skill in new.skills)
        for old, new in changed_heroes(run.before, run.after)
    )


def _may_follow(table: Table, skill: str, hero: Hero) -> bool:
    return any(
        entry.id == skill and (entry.requires is None or entry.requires in hero.skills)
        for entry in table.content.skills
    )


def skills_have_their_prerequisites(table: Table) -> bool:
    """BG-INV-15."""
    return all(all(_may_follow(table, it, hero) for it in hero.skills) for hero in table.heroes)


def upgrades_are_permanent(before: Table, after: Table, happened: Happened) -> bool:
    """BG-UPGRADE-5."""
    return all(
        new.health >= old.health
        and all(
            new.skills.count(skill) >= old.skills.count(skill) for skill in before.content.skill
        )
        for old, new in changed_heroes(before, after)
    )
