"""Why a step of the board game ends, for a pack that passes `check`.

The bytecode shows which tasks can lead back to themselves with nobody asked. Each run of one of
those must use up something that a game has only so much of, or else put only things of lower rank
in the place of what it took. The things are the tasks on the agenda and the Monsters on the map.
That cannot go on for ever, as the ranks are well ordered.
"""

import math
import random
from functools import cache

import pytest
from attrs import evolve

import gowrules
from gowrules.bots import RandomBot
from gowrules.games import board_game
from gowrules.games.board_game import tasks
from gowrules.games.board_game.content import effects as fx
from gowrules.games.board_game.content.checks import loops
from gowrules.games.board_game.content.checks.ranks import most_figures, rank_of
from gowrules.games.board_game.content.checks.sites import Pace, sites_in
from gowrules.games.board_game.content.keywords import HEROES, Group, SpawnPoint, Trigger
from gowrules.games.board_game.figures import Stage
from gowrules.games.board_game.rules import GAME
from gowrules.kernel.graphs import distances_from
from gowrules.kernel.handlers import Automatic
from gowrules.kernel.records import BaseTask
from gowrules.kernel.runs import runs_of
from gowrules.proofs.footprints import footprint
from properties.machines.board_content import board_pack
from tests.games.board_game import helpers

MONSTER = (False, math.inf)
LEAST = (False, 0, 0, 0)
HEIGHT = {moment: at for at, moment in enumerate(reversed(loops.SET_OFF_BY), start=1)}


@cache
def queued_unasked(task):
    """The other tasks that a task's code could queue with no player's answer."""
    handler = GAME.handlers[task]
    if isinstance(handler, Automatic):
        work = [handler.run]
    else:
        work = [handler.otherwise, *([] if getattr(handler, "always", False) else [handler.answer])]
    return footprint(board_game.__name__, *work).classes & GAME.handlers.keys() - {task}


def leads_to(task):
    return {it for first in queued_unasked(task) for it in distances_from(first, queued_unasked)}


CYCLE = {task for task in GAME.handlers if task in leads_to(task)}


def used_up(table):
    boss = table.boss
    fate = 2 * [*Stage].index(boss.stage) - table.last_breath_due + boss.enraged
    return table.menace + table.synergy + sum(table.quests) + len(table.used) + fate


def height(effects):
    """The earliest of the moments that use nothing up which some effects can bring about."""
    found = [type(effect) for effect in fx.nested(effects)]
    return max((HEIGHT[on] for on in HEIGHT if {*found} & {*loops.SET_OFF_BY[on]}), default=0)


def rank(task, content):
    """The rank of the effects that a task can lead to, its steps from them, and its repeats.

    Effects rank by whether they spawn, then by their height, and then by their size.
    """

    def of(*lists, announcing=None):
        ranks = ((rank_of(it, most_figures(content)), height(it)) for it in lists)
        least = (False, HEIGHT.get(announcing, 0), 0)
        return max([least, *((it.spawns, high, it.size) for it, high in ranks)])

    def unlimited(rules, trigger=None):
        return [it.effects for it in rules if it.uses is None and trigger in (None, it.when)]

    def cued(trigger):
        owners = (*content.ids("owners"), *content.marker)
        rules = (rule for owner in owners for rule in content.rules_of.get(owner, ()))
        return unlimited((*content.skills, *rules), trigger)

    def on_cards(cards):
        return unlimited(rule for card in cards for rule in content.rules_of.get(card, ()))

    dice = [face.effects for face in content.reward_die + content.synergy_die]
    rolls, acts = (*dice, *cued(Trigger.ROLL)), Trigger.ACTIVATION
    match task:
        case tasks.Resolve():
            return (*of(task.effects), 1)
        case tasks.Strike():
            return (*of(task.attack.then, announcing=Trigger.ENEMY_ATTACK), 2)
        case tasks.PickBranch():
            return (*of(*task.branches), 2)
        case tasks.PickVictim():
            return (*of(task.steps, announcing=acts), 2)
        case tasks.PickFigure():
            return (*of(task.steps, announcing=acts), 3, len(task.figures))
        case tasks.ActivateGroup():
            steps = of(task.steps, fx.Activate().steps, announcing=acts)
            return (*steps, 4, task.group is not Group.MONSTERS)
        case tasks.FireSkill():
            return (*of(*unlimited([content.skill[task.skill]])), 2)
        case tasks.FireRule():
            return (*of(*unlimited([content.rules_of[task.owner][task.index]])), 2)
        case tasks.Announce():
            return (*of(*cued(task.trigger)), 3)
        case tasks.FireCards():
            return (*of(*cued(task.trigger), *on_cards(task.cards)), 3)
        case tasks.Defend() if task.cards:
            return (*of(*cued(Trigger.BLOCK), *on_cards(task.cards), announcing=Trigger.WOUND), 4)
        case tasks.Defend() | tasks.TakeHit() | tasks.WoundHero():
            order = (tasks.WoundHero, tasks.TakeHit, tasks.Defend)
            return (*of(announcing=Trigger.WOUND), order.index(type(task)))
        case tasks.PutHero():
            return (*of(announcing=Trigger.ENTER), 1)
        case tasks.Shove() if task.figure in HEROES:
            return (*of(announcing=Trigger.ENTER), 1, task.steps)
        case tasks.Shove() | tasks.Approach():
            return (*of(announcing=Trigger.ENEMY_MOVE), 1, task.steps)
        case tasks.TakeDice():
            return (*of(*dice), 2)
        case tasks.RollSynergy() | tasks.RollReward():
            return (*of(*rolls), 4, isinstance(task, tasks.RollReward))
        case tasks.ResolveFallen():
            return (*of(*rolls, *cued(Trigger.KILL)), 5, len(task.fallen))
        case tasks.SpawnMonsters():
            return (True, 0, 0, 0, len(task.zones))
        case tasks.PickAffectedEnemy() | tasks.PickAffectedZone() | tasks.PickAffectedHero():
            return (False, height((task.effect,)), 0, 2)
    # What is outside the cycle never leads back into it.
    return (*LEAST, 1, getattr(task, "amount", 0)) if type(task) in CYCLE else LEAST


def descends(run):
    before, after = run.before, run.after
    if used_up(after) != used_up(before):
        return used_up(after) > used_up(before)
    spawned = len(after.monsters) - len(before.monsters)
    taken = [rank(run.task, before.content), *[MONSTER] * -spawned]
    put = [*(rank(it, before.content) for it in run.queues(BaseTask)), *[MONSTER] * spawned]
    return all(it < max(taken) for it in put)


def unranked(pack, seed, seen):
    """The runs of one game that do not descend. A block that is asked ends its step."""
    state = board_game.new_game(manual_chance=True, pack=pack, solo=seed % 3 == 0)
    bot = RandomBot(seed)
    for _ in range(400):
        if state.outcome is None:
            action, is_blocking = bot(state), isinstance(state.agenda[0], tasks.Defend)
            for run in runs_of(state, action)[is_blocking:]:
                if isinstance(run.task, (*CYCLE, tasks.SpawnMonsters)):
                    seen.add(type(run.task))
                    yield from [] if descends(run) else [run.task]
            state = gowrules.step(state, action)


def test_nothing_that_the_cycle_leads_to_gives_back_what_it_used_up():
    """That the Boss never goes back, and stays enraged, is proved. Readying only adds a use."""
    assert tasks.Resolve in CYCLE
    counted = {"menace", "synergy", "quests", "used", "last_breath_due"}
    for task in leads_to(tasks.Resolve) - CYCLE:
        handler = GAME.handlers[task]
        parts = [getattr(handler, it) for it in ("answer", "otherwise") if hasattr(handler, it)]
        could = footprint(board_game.__name__, *parts or [handler.run])
        assert could.stores & counted == ({"used"} if task is tasks.PickCardToReady else set())
        assert ("supply" in could.stores) == (task is tasks.SpawnMonsters), task


def test_each_run_in_the_cycle_descends():
    chance, seen = random.Random(0), set()
    packs = (board_pack([chance.getrandbits(32) for _ in range(10)]) for _ in range(150))
    checked = [pack for pack in packs if not _can_refuel(pack)]
    assert len(checked) > 30
    for seed, pack in enumerate([None] * 12 + checked):
        assert list(unranked(pack, seed, seen)) == [], seed
    assert seen >= CYCLE


def _can_refuel(pack):
    repeatable = (site for site in sites_in(pack) if site.pace is Pace.REPEATABLE)
    return any(any(loops._refuelling(site, ())) for site in repeatable)


@pytest.mark.parametrize("spawns", [False, True])
def test_a_kill_that_spawns_has_no_rank_and_is_refused_by_check(spawns):
    effects = (fx.Spawn(group=Group.A, at=(SpawnPoint.YELLOW,)),) * spawns
    pack = helpers.pack(blank={"effects": effects})
    state = helpers.game(helpers.hero(hand="R4"), None, helpers.a("z1"))
    state.state = evolve(state.state, content=evolve(state.content, reward_die=pack.reward_die))
    state.do("Attack blow, Place R4, Done")
    runs = runs_of(state.state, board_game.PickEnemy(enemy="a1"))
    (blow,) = (run for run in runs if isinstance(run.task, tasks.DamageEnemies))
    assert descends(blow) != spawns == _can_refuel(pack)
