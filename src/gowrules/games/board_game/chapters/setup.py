"""The steps of set-up that need a draw or a choice."""

from gowrules.games.board_game import actions, events, tasks
from gowrules.games.board_game.figures import MONSTER_GROUPS, Boss, Slot, evolve_hero
from gowrules.games.board_game.mechanics.questions import Drawing, HeroChoice
from gowrules.games.board_game.state import Behaviors, Modifiers, Table
from gowrules.games.board_game.text.names import (
    named_group,
    named_hero,
)
from gowrules.kernel.handlers import Automatic
from gowrules.kernel.piles import with_card
from gowrules.kernel.saying import Said, say


def _free_trees(table: Table, seat: int) -> list[str]:
    """The Hero's skill trees that are not yet in play."""
    hero = table.heroes[seat]
    return [t.id for t in table.content.trees if t.owner == hero.id and t.id not in hero.trees]


class DealingTree(Drawing[tasks.DealTree]):
    """BG-SETUP-4: a Hero gets one of their skill trees at random."""

    task, kind, rule = tasks.DealTree, "draw_tree", "BG-SETUP-4"

    def prompt(self, table: Table, task: tasks.DealTree) -> Said:
        return say("Which skill tree does {hero} get?", hero=named_hero(table, task.seat))

    def urn(self, table: Table, task: tasks.DealTree) -> list[str]:
        return _free_trees(table, task.seat)

    def answer(self, table: Table, task: tasks.DealTree, tree: str) -> None:
        _gain_tree(table, task.seat, tree)


class SelectingTree(HeroChoice[tasks.SelectTree, actions.PickTree]):
    """BG-SETUP-4: after a first game, skill trees are chosen."""

    task, kind, rule = tasks.SelectTree, "tree", "BG-SETUP-4"

    def prompt(self, table: Table, task: tasks.SelectTree) -> Said:
        return say("{hero}: pick a skill tree.", hero=named_hero(table, task.seat))

    def options(self, table: Table, task: tasks.SelectTree) -> tuple[actions.PickTree, ...]:
        return tuple(actions.PickTree(tree=tree) for tree in _free_trees(table, task.seat))

    def answer(self, table: Table, task: tasks.SelectTree, action: actions.PickTree) -> None:
        _gain_tree(table, task.seat, action.tree)


def _gain_tree(table: Table, seat: int, tree: str) -> None:
    hero = table.heroes[seat]
    table.put(seat, evolve_hero(hero, trees=with_card(hero.trees, tree)))
    table.tell(events.TreeGained, hero=hero.id, tree=tree, rule="BG-SETUP-4")


class DrawingMonsterKind(Drawing[tasks.DrawMonsterKind]):
    """BG-SETUP-6: A and B are two different kinds, drawn at random."""

    task, kind, rule = tasks.DrawMonsterKind, "draw_monster", "BG-SETUP-6"

    def prompt(self, table: Table, task: tasks.DrawMonsterKind) -> Said:
        group = MONSTER_GROUPS[bool(table.kinds)]
        return say("Which kind is drawn as Monsters {group}?", group=named_group(group))

    def urn(self, table: Table, task: tasks.DrawMonsterKind) -> list[str]:
        return [kind.id for kind in table.content.monsters if kind.id not in table.kinds]

    def answer(self, table: Table, task: tasks.DrawMonsterKind, kind: str) -> None:
        table.queue(tasks.SetMonsterKind(kind))


def set_kind(table: Table, task: tasks.SetMonsterKind) -> None:
    """BG-SETUP-6: the first kind is A, and the second B."""
    has_room = len(table.kinds) < len(MONSTER_GROUPS) and not table.monsters
    if has_room and task.kind not in table.kinds:
        group = MONSTER_GROUPS[len(table.kinds)]
        table.kinds += (task.kind,)
        table.supply += (table.content.monster[task.kind].figures,)
        table.tell(events.MonsterKindDrawn, group=group, kind=task.kind, rule="BG-SETUP-6")


class DrawingBoss(Drawing[tasks.DrawBoss]):
    """BG-SETUP-7: the Boss is drawn at random."""

    task, kind, rule = tasks.DrawBoss, "draw_boss", "BG-SETUP-7"

    def prompt(self, table: Table, task: tasks.DrawBoss) -> str:
        return "Which Boss is drawn?"

    def urn(self, table: Table, task: tasks.DrawBoss) -> list[str]:
        return [boss.id for boss in table.content.bosses]

    def answer(self, table: Table, task: tasks.DrawBoss, kind: str) -> None:
        table.queue(tasks.SetBoss(kind))


def set_boss(table: Table, task: tasks.SetBoss) -> None:
    """BG-SETUP-7: the Boss waits off the map."""
    if table.boss.kind is None:
        slots = tuple(Slot(needs=symbol) for symbol in table.content.boss[task.kind].slots)
        table.boss = Boss(kind=task.kind, slots=slots)
        table.tell(events.BossDrawn, kind=task.kind, rule="BG-SETUP-7")


def finish(table: Table, task: tasks.FinishSetup) -> None:
    """BG-SETUP-8, BG-SETUP-9: build the Modifiers, and the Behavior deck less the Boss's cards."""
    content, scenario = table.content, table.content.scenario
    table.behaviors = Behaviors(content.behaviors_of(scenario.id, *table.kinds))
    table.modifiers = Modifiers(content.all_modifiers)
    table.tell(events.BehaviorDeckBuilt, size=table.behaviors.deck_size, rule="BG-SETUP-8")
    _place_starting_monsters(table)


def _place_starting_monsters(table: Table) -> None:
    """BG-SETUP-13, BG-R-22: a kind's figures fill its numbered Zones in order, wrapping round."""
    content = table.content
    all_starts = (content.scenario.a_starts, content.scenario.b_starts)
    for group, kind, starts in zip(MONSTER_GROUPS, table.kinds, all_starts, strict=False):
        zones = tuple(starts[n % len(starts)] for n in range(content.monster[kind].starting))
        table.queue(tasks.SpawnMonsters(group, zones, "BG-SETUP-13"))


HANDLERS = (
    DealingTree(),
    SelectingTree(),
    DrawingMonsterKind(),
    Automatic(tasks.SetMonsterKind, set_kind),
    DrawingBoss(),
    Automatic(tasks.SetBoss, set_boss),
    Automatic(tasks.FinishSetup, finish),
)
