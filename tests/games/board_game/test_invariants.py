"""Each invariant fails on a state, or a step, that breaks it."""

import pytest
from attrs import evolve

import gowrules
from gowrules.games import board_game as bg
from gowrules.games.board_game import tasks
from gowrules.games.board_game.content.keywords import Direction, Group
from gowrules.games.board_game.invariants import INVARIANTS
from gowrules.games.board_game.source import Source
from gowrules.kernel.invariants import Invariant
from tests.games.board_game.helpers import PACK, a, game, hero, troll

KRATOS = hero(hand="R1 R1 B1", rage=1, skills=["left"], hand_limit_cubes=1, placed={"blow": ["R4"]})
S = game(KRATOS, None, a("z1"), menace=3, synergy=3).state
ACTIVE, DOWNED, DEFEATED = (
    game(boss=troll(*stage), menace=14).state
    for stage in (("active", "z1"), ("downed", "z1"), ("defeated",))
)
SOLO = game(solo=True).state
LOST = gowrules.Outcome(winners=(), reason="menace", rule="BG-END-4")
RED, BLUE = DOWNED.boss.slots
SOURCE = Source("BG-R-37")


def kratos(state=S, **changes):
    return evolve(state, heroes=(evolve(state.heroes[0], **changes), *state.heroes[1:]))


def raider(**changes):
    return evolve(S, monsters=(evolve(S.monsters[0], **changes),))


def boss(state, **changes):
    return evolve(state, boss=evolve(state.boss, **changes))


def pending(task, state=S):
    return evolve(state, agenda=(*state.agenda, task, tasks.BeginRound()))


def entered(stage):
    return bg.BossAdvanced(stage=bg.Stage(stage), zone="z1", rule="")


def text(stage):
    return bg.BossTextFired(stage=bg.Stage(stage), rule="")


def milestone(track, space):
    return bg.MilestoneReached(track=bg.Track(track), space=space, rule="")


def moved(to, *, hero="kratos", holder=None, rule=""):
    fields = {"card": "R1", "origin": bg.Area.DECK, "destination": bg.Area(to)}
    return bg.CardMoved(**fields, hero=hero, holder=holder, rule=rule)


REBUILT = bg.BehaviorDeckBuilt(size=9, rule="BG-BOSS-3")
REFILLED = bg.Refilled(hero="kratos", rule="")
FILLS = [moved("finishing_slot", holder="0"), moved("finishing_slot", holder="1")]
BIG_HAND = kratos(hand=("R1",) * 5)
USED_TWICE = kratos(placed=S.heroes[0].placed * 2)

# By the name of each predicate: its ID, and the states, or steps with their events, that break it.
BROKEN = {
    "menace_is_on_its_track": ("BG-INV-1", [evolve(S, menace=-1), evolve(S, menace=17)]),
    "final_menace_loses": ("BG-INV-1", [evolve(S, menace=16)]),
    "menace_never_falls": ("BG-INV-1", [(S, evolve(S, menace=2), [])]),
    "synergy_is_on_its_track": ("BG-INV-2", [evolve(S, synergy=-1), evolve(S, synergy=21)]),
    "synergy_never_falls": ("BG-INV-2", [(S, evolve(S, synergy=2), [])]),
    "milestones_fire_once": ("BG-INV-2", [
        (S, S, [milestone("synergy", 3)]),
        (S, evolve(S, synergy=5), [milestone("synergy", 5)]),
        (evolve(S, synergy=4), evolve(S, synergy=5), [milestone("synergy", 4)]),
        (S, evolve(S, synergy=9), [milestone("menace", 5)]),
        (S, evolve(S, menace=5), [milestone("menace", 5)] * 2),
    ]),
    "rage_is_on_its_track": ("BG-INV-3", [kratos(rage=-1), kratos(rage=4)]),
    "rage_falls_only_by_reset": ("BG-INV-3", [
        (S, kratos(rage=0), [REFILLED]),
        (S, kratos(rage=0), [bg.RageReset(hero="atreus", rule="")]),
    ]),
    "hand_limit_is_start_plus_cubes": ("BG-INV-4", [
        kratos(hand_limit=5),
        kratos(hand_limit=6, hand_limit_cubes=3),
        kratos(hand_limit=2, hand_limit_cubes=-1),
    ]),
    "hand_limit_never_falls": ("BG-INV-4", [(S, kratos(hand_limit=3), [])]),
    "only_named_draws_exceed_the_limit": ("BG-INV-5", [
        (S, BIG_HAND, [moved("hand", rule="BG-HERO-3")]),
        (S, BIG_HAND, [moved("hand", hero="atreus", rule="BG-R-8")]),
        (S, BIG_HAND, [moved("resolving", rule="BG-SYNERGY-5")]),
    ]),
    "a_refill_reaches_the_limit": ("BG-INV-5", [
        (S, S, [REFILLED]),
        (S, evolve(S, deck=(), discard=("R1",)), [REFILLED]),
        (S, evolve(S, deck=(), deck_top=(None,)), [REFILLED]),
    ]),
    "bonus_cards_are_conserved": ("BG-INV-6", [
        evolve(S, deck=S.deck[1:]),
        evolve(S, discard=("R1",)),
    ]),
    "bonus_cards_only_move": ("BG-INV-6", [
        (S, evolve(S, deck=S.deck[1:]), []),
        (S, kratos(placed=()), []),
        (S, kratos(hand=("B1", "B1", "R1")), []),
        (DOWNED, boss(DOWNED, slots=(evolve(RED, card="R1"), BLUE)), []),
    ]),
    "unseen_cards_are_upgraded": ("BG-INV-6", [evolve(S, deck_top=(None,) * 6)]),
    "upgraded_deck_never_grows": ("BG-INV-6", [(evolve(S, deck_top=(None,)), S, [])]),
    "attack_cards_are_conserved": ("BG-INV-7", [kratos(attack_deck=("double",))]),
    "enemy_cards_are_conserved": ("BG-INV-7", [
        evolve(S, behaviors=evolve(S.behaviors, revealed="smash")),
        evolve(S, behaviors=evolve(S.behaviors, short=("ghost",))),
        evolve(S, modifiers=evolve(S.modifiers, discard=("sun",))),
    ]),
    "monster_figures_are_conserved": ("BG-INV-7", [
        evolve(S, monsters=()),
        evolve(S, supply=(3,)),
        evolve(S, monsters=S.monsters * 5, supply=(-1, 3)),
    ]),
    "holders_are_used_once_a_round": ("BG-INV-8", [
        (S, USED_TWICE, []),
        (evolve(S, agenda=(tasks.PlaceCards(0, "twin"),)), USED_TWICE, []),
        (S, evolve(S, agenda=(tasks.PlaceCards(0, "blow"),)), []),
    ]),
    "holders_are_empty_at_a_refill": ("BG-INV-8", [(S, S, [REFILLED])]),
    "boss_only_advances": ("BG-INV-9", [
        (DOWNED, ACTIVE, []),
        (ACTIVE, DEFEATED, [entered("defeated")]),
        (ACTIVE, ACTIVE, [entered("active")]),
    ]),
    "boss_arrives_fresh": ("BG-INV-9", [
        boss(S, marks=bg.Marks(atreus=1)), boss(ACTIVE, kind=None)
    ]),
    "arrival_happens_once": ("BG-INV-9", [
        (S, ACTIVE, []),
        (S, ACTIVE, [text("active")]),
        (S, ACTIVE, [REBUILT]),
        (ACTIVE, ACTIVE, [text("active"), REBUILT]),
    ]),
    "last_breath_happens_once": ("BG-INV-9", [
        (DOWNED, DOWNED, [text("downed")]),
        (ACTIVE, ACTIVE, [text("downed")]),
        (ACTIVE, evolve(DOWNED, last_breath_due=True), [text("downed")]),
    ]),
    "slots_hold_cards_only_while_downed": ("BG-INV-10", [
        boss(ACTIVE, slots=(evolve(RED, card="R1"), BLUE)),
        boss(DOWNED, slots=(evolve(RED, card="B1"), BLUE)),
        boss(DOWNED, slots=(evolve(RED, card="R1"), evolve(BLUE, card="B1"))),
    ]),
    "only_the_finishing_move_defeats": ("BG-INV-10", [
        (DOWNED, DEFEATED, []),
        (DOWNED, DEFEATED, FILLS[:1]),
        (ACTIVE, DEFEATED, FILLS),
        (kratos(DOWNED, zone="z2"), DOWNED, FILLS[:1]),
    ]),
    "only_an_active_boss_acts": ("BG-INV-10", [
        (DOWNED, DOWNED, [bg.EnemyActivated(enemy="boss", hero="kratos", rule="")]),
        (DOWNED, DOWNED, [bg.EnemyAttacked(enemy="boss", hero="kratos", damage=1, rule="")]),
        (ACTIVE, DOWNED, [
            entered("downed"), bg.FigureMoved(figure="boss", origin="z1", destination="z2", rule="")
        ]),
    ]),
    "boss_waits_until_due": ("BG-INV-11", [evolve(ACTIVE, menace=13)]),
    "boss_comes_when_due": ("BG-INV-11", [evolve(S, menace=14), evolve(S, quests=(2, 0, 0))]),
    "boss_is_never_enraged_early": ("BG-INV-11", [boss(S, enraged=True)]),
    "boss_is_enraged_from_its_space": ("BG-INV-11", [
        boss(S, enraged=True), boss(DOWNED, enraged=False)
    ]),
    "heroes_are_alive": ("BG-INV-12", [kratos(wounds=10), kratos(wounds=-1)]),
    "standing_enemies_have_health_left": ("BG-INV-12", [
        raider(marks=bg.Marks(kratos=2, atreus=1)),
        raider(marks=bg.Marks(kratos=-1)),
        raider(marks=bg.Marks(atreus=-1)),
        boss(ACTIVE, marks=bg.Marks(kratos=10)),
    ]),
    "heroes_are_in_zones": ("BG-INV-13", [kratos(zone="#")]),
    "monsters_are_in_zones": ("BG-INV-13", [raider(zone="z9")]),
    "boss_is_in_a_zone": ("BG-INV-13", [boss(DOWNED, zone=None), boss(DEFEATED, zone="z1")]),
    "figures_are_distinct": ("BG-INV-13", [
        evolve(S, monsters=S.monsters * 2),
        evolve(SOLO, heroes=S.heroes),
        raider(id="b1"),
        raider(id="a2"),
        raider(kind="ghost"),
    ]),
    "table_is_laid_out": ("BG-INV-14", [
        evolve(S, deck=S.deck[::-1]),
        evolve(S, quests=()),
        evolve(S, kinds=("raider",)),
        boss(S, slots=()),
        evolve(S, boss=bg.Boss()),
    ]),
    "is_settled": ("BG-INV-14", [
        evolve(S, agenda=()), evolve(S, agenda=(tasks.BeginRound(),)), evolve(S, outcome=LOST)
    ]),
    "play_carries_on": ("BG-INV-14", [
        evolve(S, agenda=()), evolve(S, agenda=(tasks.Turn(0), tasks.Walk(0, 1, True)))
    ]),
    "tasks_fit_the_game": ("BG-INV-14", [
        pending(tasks.Turn(1), SOLO),
        pending(tasks.Approach("a1", 1, 1), SOLO),
        pending(tasks.GrantCube("upgrade", (0, 1)), SOLO),
        pending(tasks.Resolve((), Source("", hero=1)), SOLO),
        pending(tasks.Resolve((), Source("", victim=1)), SOLO),
        pending(tasks.Stun("atreus", ""), SOLO),
        pending(tasks.Shove("atreus", 1, Direction.ANY, None, SOURCE), SOLO),
        pending(tasks.SpawnMonsters(Group.BOSS, ("z1",), "")),
        pending(tasks.FireRule("trial", 0, SOURCE)),
        pending(tasks.FinishBoss(0, None, (2,))),
        pending(tasks.ResolveFallen((tasks.Fallen("c1", "z1", False),), 0)),
        pending(tasks.Resolve((), Source("", enemy="c1"))),
    ]),
    "activations_are_two_or_three": ("BG-INV-14", [
        evolve(S, activations=1), evolve(S, activations=4)
    ]),
    "cubes_were_granted": ("BG-INV-15", [evolve(S, cubes_granted=1), kratos(health_upgraded=True)]),
    "skills_have_their_prerequisites": ("BG-INV-15", [kratos(skills=("right",))]),
    "upgrades_are_permanent": ("BG-INV-15", [
        (S, kratos(skills=()), []), (S, kratos(health=9), [])
    ]),
}  # fmt: skip


@pytest.mark.parametrize("invariant", INVARIANTS, ids=lambda invariant: invariant.holds.__name__)
def test_an_invariant_fails_when_it_is_broken(invariant):
    """BG-INV-1, BG-INV-2, BG-INV-3, BG-INV-4, BG-INV-5, BG-INV-6, BG-INV-7, BG-INV-8, BG-INV-9.

    BG-INV-10, BG-INV-11, BG-INV-12, BG-INV-13, BG-INV-14, BG-INV-15.
    """
    rule, cases = BROKEN[invariant.holds.__name__]
    assert invariant.rule == rule

    def holds(case):
        if isinstance(invariant, Invariant):
            return invariant.holds(case)
        before, after, events = case
        return invariant.holds(before, after, lambda: events)

    assert holds(S if isinstance(invariant, Invariant) else (S, S, []))
    assert [index for index, case in enumerate(cases) if holds(case)] == []


def test_violations_name_the_rule():
    assert [v.rule for v in gowrules.violations(kratos(rage=9))] == ["BG-INV-3"]
    assert [v.rule for v in gowrules.violations(evolve(S, synergy=0), S)] == ["BG-INV-2"]


def test_the_boss_may_be_late_only_while_its_tasks_are_pending():
    """BG-INV-11."""
    due = pending(tasks.SpawnBoss("BG-MENACE-3"), evolve(S, menace=14))
    assert [v.rule for v in gowrules.violations(due)] == ["BG-INV-11"]
    assert gowrules.violations(pending(tasks.EnrageBoss(), due)) == ()


def test_set_up_is_sound_from_its_first_draw():
    assert gowrules.violations(bg.new_game(manual_chance=True, pack=PACK, solo=True)) == ()
