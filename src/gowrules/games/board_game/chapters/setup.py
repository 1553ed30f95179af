"""The steps of set-up that need a draw or a choice."""

from gowrules.games.board_game import actions, events, tasks
from gowrules.games.board_game.figures import MONSTER_GROUPS, Boss, Slot
from gowrules.games.board_game.state import Behaviors, Modifiers, Table
from gowrules.kernel.piles import every_copy, with_card


def free_trees(table: Table, task: tasks.DealTree | tasks.SelectTree) -> list[str]:
    """The Hero's skill trees that are not yet in play."""
    hero = table.heroes[task.seat]
    return [t.id for t in table.content.trees if t.owner == hero.id and t.id not in hero.trees]


def tree_options(table: Table, task: tasks.SelectTree) -> tuple[actions.PickTree, ...]:
    """BG-SETUP-4: after a first game, skill trees are chosen."""
    return tuple(actions.PickTree(tree=tree) for tree in free_trees(table, task))


def gain_tree(table: Table, task: tasks.DealTree | tasks.SelectTree, tree: str) -> None:
    """BG-SETUP-4: a Hero gets one of their skill trees."""
    hero = table.edit(task.seat)
    hero.trees = with_card(hero.trees, tree)
    table.tell(events.TreeGained, hero=hero.id, tree=tree, rule="BG-SETUP-4")


def pick_tree(table: Table, task: tasks.SelectTree, action: actions.PickTree) -> None:
    """Take the chosen tree."""
    gain_tree(table, task, action.tree)


def undrawn_kinds(table: Table, task: tasks.DrawMonsterKind) -> list[str]:
    """BG-SETUP-6: A and B are two different kinds, drawn at random."""
    return [kind.id for kind in table.content.monsters if kind.id not in table.kinds]


def kind_drawn(table: Table, task: tasks.DrawMonsterKind, kind: str) -> None:
    """Take the kind that came up."""
    table.queue(tasks.SetMonsterKind(kind))


def set_kind(table: Table, task: tasks.SetMonsterKind) -> None:
    """BG-SETUP-6: the first kind is A, and the second B."""
    if len(table.kinds) < len(MONSTER_GROUPS) and task.kind not in table.kinds:
        group = MONSTER_GROUPS[len(table.kinds)]
        table.kinds += (task.kind,)
        table.supply += (table.content.monster[task.kind].figures,)
        table.tell(events.MonsterKindDrawn, group=group, kind=task.kind, rule="BG-SETUP-6")


def all_bosses(table: Table, task: tasks.DrawBoss) -> list[str]:
    """BG-SETUP-7: the Boss is drawn at random."""
    return [boss.id for boss in table.content.bosses]


def boss_drawn(table: Table, task: tasks.DrawBoss, kind: str) -> None:
    """Take the Boss that came up."""
    table.queue(tasks.SetBoss(kind))


def set_boss(table: Table, task: tasks.SetBoss) -> None:
    """BG-SETUP-7: the Boss waits off the map."""
    if table.boss.kind is None:
        slots = tuple(Slot(needs=symbol) for symbol in table.content.boss[task.kind].slots)
        table.boss = Boss(kind=task.kind, slots=slots)
        table.tell(events.BossDrawn, kind=task.kind, rule="BG-SETUP-7")


def finish(table: Table, task: tasks.FinishSetup) -> None:
    """BG-SETUP-8, BG-SETUP-9: build the Behavior deck, without the Boss's cards, and the Modifiers.

    BG-SETUP-13, BG-R-22: each kind's starting figures fill its numbered Zones in order, wrapping
    round to the first.
    """
    content, scenario = table.content, table.content.scenario
    table.behaviors = Behaviors(content.behaviors_of(scenario.id, *table.kinds))
    table.modifiers = Modifiers(every_copy(content.modifiers))
    table.tell(events.BehaviorDeckBuilt, size=table.behaviors.deck_size, rule="BG-SETUP-8")
    all_starts = (scenario.a_starts, scenario.b_starts)
    for group, kind, starts in zip(MONSTER_GROUPS, table.kinds, all_starts, strict=False):
        zones = tuple(starts[n % len(starts)] for n in range(content.monster[kind].starting))
        table.queue(tasks.SpawnMonsters(group, zones, "BG-SETUP-13"))
