"""Each invariant fails on a state, or a step, that breaks it."""

from collections import Counter

import pytest
from attrs import evolve

import gowrules
from gowrules.games import board_game as bg
from gowrules.games.board_game import tasks
from gowrules.games.board_game.chapters.hero_phase import OrderingRefills
from gowrules.games.board_game.content import effects as fx
from gowrules.games.board_game.content.keywords import Direction, Group, Pile, Prize, Victory
from gowrules.games.board_game.figures import Laid, Seen
from gowrules.games.board_game.invariants import INVARIANTS, agenda, ending, pieces
from gowrules.games.board_game.source import Source
from gowrules.games.board_game.state import Dice, OpenAttack
from gowrules.kernel.invariants import Invariant, Run, StepInvariant
from tests.games.board_game.helpers import PACK, a, game, hero, playing, troll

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


def ran(before, after, task=None, queued=(), told=()):
    return Run(before, task, after, queued, told)


REBUILT = bg.BehaviorDeckBuilt(size=9, rule="BG-BOSS-3")
REFILLED = bg.Refilled(hero="kratos", rule="")
BIG_HAND = kratos(hand=("R1",) * 5)
WON = gowrules.Outcome(winners=("kratos", "atreus"), reason="victory", rule="BG-END-1")
DONE = evolve(DEFEATED, quests=(2, 0, 0))
CRY, BREATH = (
    tasks.Resolve(effects, SOURCE)
    for effects in (S.content.boss["troll"].battlecry, S.content.boss["troll"].last_breath)
)
FINISH, REFILL, FALL = tasks.FinishBoss(0, None), tasks.Refill(0), tasks.ResolveFallen((), 0)
MENACE, SYNERGY = tasks.AdvanceMenace(1, ""), tasks.AdvanceSynergy(0, 1, "")
OPENING = (tasks.PickFirstToRefill(), tasks.PickFirstToAct())
HOLDING = kratos(DOWNED, zone="z1", hand=("B1", "R1"))
HALF = boss(HOLDING, slots=(evolve(RED, card="R1"), BLUE))
USED_TWICE = kratos(placed=S.heroes[0].placed * 2)
SPAWN, CALM = tasks.SpawnBoss(""), boss(DOWNED, enraged=False)
BUILT = evolve(ACTIVE, modifiers=S.modifiers)
GRANT, AWARD = (cls(Prize.HAND_LIMIT, (0, 1)) for cls in (tasks.GrantCube, tasks.AwardCube))
CUBED, FOUR_CARDS = kratos(hand_limit_cubes=2), kratos(hand=("R1",) * 4)
SPLIT = evolve(S, splitting=("R1",) * 4)
MARKABLE = playing('markers.hex = { name = "Hex", copies = 2 }', None, None, a("z1")).state
DISCARDING, TAKING, GIVING = (
    tasks.PickCardToMove(0, fx.MoveCards(into=into), 2, SOURCE)
    for into in (Pile.DISCARD, Pile.HAND, Pile.PARTNER)
)
READY, UNLOAD = tasks.PickCardToReady(0, SOURCE), tasks.Unload(0, "blow", SOURCE)
READIED, DRAIN = evolve(S, used=("blow",)), tasks.DrainRage(0, 1, SOURCE)
TOKEN = S.content.scenario.tokens[0]
ROLL, LOOK = Dice(0, "blank", None), tasks.PutCardsBack(fx.Peek(), SOURCE)


def marked(*places, state=MARKABLE):
    return evolve(state, markers=tuple(Laid(marker="hex", **place) for place in places))


def seen(deck="behaviors", state=S, **cards):
    """These cards have been seen. Those that were in the deck have left it."""
    old = getattr(state, deck)
    left = Counter(old.deck) - Counter(card for place in cards.values() for card in place)
    return evolve(state, **{deck: evolve(old, deck=(*left.elements(),), seen=Seen(**cards))})


class WithoutPass(Run):
    def offers(self, *kinds):
        return [action for action in super().offers(*kinds) if action != bg.Pass()]


def climbing(track, space, *queued):
    """One point takes a track to a space, and queues these tasks."""
    before, after = (evolve(S, **{track: at}) for at in (space - 1, space))
    return ran(before, after, MENACE if track == "menace" else SYNERGY, queued)


def activating(group):
    return tasks.ActivateGroup(Group(group), "nearest", (), SOURCE)


# By the name of each predicate: its ID, and the states, steps or task runs that break it.
BROKEN = {
    "menace_is_on_its_track": ("BG-INV-1", [evolve(S, menace=-1), evolve(S, menace=17)]),
    "final_menace_loses": ("BG-INV-1", [evolve(S, menace=16)]),
    "menace_never_falls": ("BG-INV-1", [(S, evolve(S, menace=2), [])]),
    "synergy_is_on_its_track": ("BG-INV-2", [evolve(S, synergy=-1), evolve(S, synergy=21)]),
    "synergy_never_falls": ("BG-INV-2", [(S, evolve(S, synergy=2), [])]),
    "milestones_fire_once": ("BG-INV-2", [
        ran(S, S, told=[milestone("synergy", 3)]),
        ran(S, evolve(S, synergy=5), told=[milestone("synergy", 5)]),
        ran(evolve(S, synergy=4), evolve(S, synergy=5), told=[milestone("synergy", 4)]),
        ran(S, evolve(S, synergy=9), told=[milestone("menace", 5)]),
        ran(S, evolve(S, menace=5), told=[milestone("menace", 5)] * 2),
    ]),
    "rage_is_on_its_track": ("BG-INV-3", [kratos(rage=-1), kratos(rage=4)]),
    "rage_falls_only_by_reset": ("BG-INV-3", [
        ran(S, kratos(rage=0), REFILL, told=[bg.RageReset(hero="kratos", rule="")]),
        ran(S, kratos(rage=0), tasks.ResetRage(1)),
        ran(S, S, tasks.ResetRage(0)),
        ran(S, S, DRAIN),
        ran(kratos(rage=2), kratos(rage=0), DRAIN),
        ran(S, kratos(rage=0), tasks.DrainRage(1, 1, SOURCE)),
    ]),
    "only_effects_take_rage_or_cards": ("BG-INV-3", [
        *(ran(S, S, REFILL, [task]) for task in (DRAIN, TAKING, READY, UNLOAD)),
        ran(S, S, REFILL, [tasks.DrawCardToMove(0, fx.MoveCards(), 1, SOURCE)]),
        ran(S, S, CRY, [UNLOAD]),
        ran(S, S, TAKING, [TAKING]),
        ran(S, S, DISCARDING, [evolve(TAKING, left=1)]),
        ran(S, S, TAKING, [evolve(TAKING, left=1, seat=1)]),
        ran(S, S, READY, [evolve(UNLOAD, seat=1)]),
        ran(S, S, UNLOAD, [evolve(UNLOAD, attack="axe")]),
    ]),
    "only_a_full_track_is_reset": ("BG-INV-3", [
        ran(S, S, tasks.Turn(0), [tasks.ResetRage(0)]),
        ran(kratos(rage=3), S, tasks.Turn(0), [tasks.ResetRage(1)]),
        ran(kratos(rage=3), S, REFILL, [tasks.ResetRage(0)]),
    ]),
    "hand_limit_is_start_plus_cubes": ("BG-INV-4", [
        kratos(hand_limit=5),
        kratos(hand_limit=6, hand_limit_cubes=3),
        kratos(hand_limit=2, hand_limit_cubes=-1),
    ]),
    "hand_limit_never_falls": ("BG-INV-4", [(S, kratos(hand_limit=3), [])]),
    "only_named_draws_exceed_the_limit": ("BG-INV-5", [
        ran(kratos(hand=("R1",) * 4), BIG_HAND, REFILL),
        ran(kratos(hand=("R1",) * 4), BIG_HAND, tasks.DrawExtra(1, 1)),
        ran(S, BIG_HAND, tasks.DrawExtra(0, 2)),
        ran(S, BIG_HAND),
        ran(S, BIG_HAND, TAKING),
        *(ran(FOUR_CARDS, BIG_HAND, it) for it in (DISCARDING, GIVING, evolve(TAKING, seat=1))),
    ]),
    "extra_draws_come_from_effects": ("BG-INV-5", [
        ran(S, S, REFILL, [tasks.DrawExtra(0, 1)]),
        ran(S, kratos(hand=("R1",) * 4), tasks.DrawExtra(0, 2), [tasks.DrawExtra(0, 2)]),
        ran(S, kratos(hand=("R1",) * 4), tasks.DrawExtra(0, 1), [tasks.DrawExtra(0, 0)]),
        ran(S, S, tasks.DrawExtra(0, 1), [tasks.DrawExtra(1, 1)]),
    ]),
    "a_refill_reaches_the_limit": ("BG-INV-5", [
        ran(S, S, REFILL),
        ran(evolve(S, deck=(), discard=("R1",)), S, REFILL),
        ran(evolve(S, deck=(), deck_top=(None,)), S, REFILL),
        ran(S, S, REFILL, [REFILL]),
        ran(kratos(hand=("R1",) * 4), BIG_HAND, REFILL),
        ran(evolve(S, deck=()), evolve(S, deck=()), REFILL, [REFILL]),
    ]),
    "bonus_cards_are_conserved": ("BG-INV-6", [
        evolve(S, deck=S.deck[1:]),
        evolve(S, discard=("R1",)),
    ]),
    "every_card_is_a_printed_one": ("BG-INV-6", [
        evolve(S, discard=("forged",)),
        kratos(attack_deck=("forged",)),
        evolve(S, aside=("forged",)),
        seen(top=("sun",)),
        seen("modifiers", bottom=("doom",)),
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
    "attack_cards_only_move": ("BG-INV-7", [(S, kratos(attack_deck=("double",)), [])]),
    "kinds_differ": ("BG-INV-7", [evolve(S, kinds=("raider", "raider"))]),
    "enemy_cards_are_conserved": ("BG-INV-7", [
        evolve(S, behaviors=evolve(S.behaviors, revealed="smash")),
        evolve(S, behaviors=evolve(S.behaviors, short=("ghost",))),
        evolve(S, modifiers=evolve(S.modifiers, discard=("sun",))),
        evolve(S, modifiers=evolve(S.modifiers, seen=Seen(top=("sun",)))),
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
    "enemy_cards_only_move": ("BG-INV-7", [
        ran(S, evolve(S, behaviors=evolve(S.behaviors, removed=S.behaviors.deck))),
        ran(S, evolve(S, modifiers=evolve(S.modifiers, deck=())), tasks.RevealModifier()),
    ]),
    "the_decks_are_built_whole": ("BG-INV-7", [
        ran(S, evolve(BUILT, behaviors=S.behaviors), SPAWN),
        ran(S, evolve(BUILT, modifiers=evolve(BUILT.modifiers, deck=())), SPAWN),
        ran(S, evolve(BUILT, modifiers=evolve(BUILT.modifiers, revealed="sun")), SPAWN),
        ran(S, evolve(BUILT, behaviors=evolve(BUILT.behaviors, removed=("smash",))), SPAWN),
        ran(S, BUILT, tasks.FinishSetup()),
    ]),
    "only_an_empty_holder_is_used": ("BG-INV-8", [
        ran(S, S, tasks.Turn(0), [tasks.PlaceCards(0, "blow")]),
        ran(S, USED_TWICE, tasks.Turn(0)),
        ran(S, S, REFILL, [tasks.PlaceCards(0, "twin")]),
    ]),
    "only_the_sweep_empties_holders": ("BG-INV-8", [
        ran(S, S, tasks.Sweep("")),
        ran(S, kratos(placed=()), tasks.Turn(0)),
        ran(S, USED_TWICE, REFILL),
        ran(S, S, tasks.BeginEnemyPhase(), [tasks.BeginRound()]),
        ran(S, kratos(placed=()), evolve(UNLOAD, attack="axe")),
        ran(S, kratos(placed=()), evolve(UNLOAD, seat=1)),
    ]),
    "a_card_is_readied_once_a_round": ("BG-INV-8", [
        ran(S, S, READY, [UNLOAD]), ran(READIED, READIED, READY, [UNLOAD]), ran(READIED, S, REFILL)
    ]),
    "holders_are_empty_at_a_refill": ("BG-INV-8", [(S, S, [REFILLED])]),
    "boss_never_goes_back": ("BG-INV-9", [(DOWNED, ACTIVE, [])]),
    "boss_skips_no_stage": ("BG-INV-9", [ran(ACTIVE, DEFEATED), ran(DOWNED, ACTIVE)]),
    "boss_arrives_fresh": ("BG-INV-9", [
        boss(S, marks=bg.Marks(atreus=1)), boss(ACTIVE, kind=None)
    ]),
    "each_stage_is_told_once": ("BG-INV-9", [
        ran(ACTIVE, DOWNED),
        ran(ACTIVE, ACTIVE, told=[entered("active")]),
        ran(S, ACTIVE, told=[entered("active")]),
        ran(S, ACTIVE, told=[entered("active"), text("active")]),
        ran(S, ACTIVE, told=[entered("active"), REBUILT]),
        ran(ACTIVE, ACTIVE, told=[text("active"), REBUILT]),
    ]),
    "the_battlecry_comes_with_the_arrival": ("BG-INV-9", [
        ran(S, ACTIVE),
        ran(S, ACTIVE, queued=[CRY, CRY]),
        ran(ACTIVE, ACTIVE, tasks.SpawnBoss(""), [CRY]),
    ]),
    "last_breath_happens_once": ("BG-INV-9", [
        ran(DOWNED, DOWNED, FALL, [BREATH]),
        ran(ACTIVE, DOWNED),
        ran(evolve(DOWNED, last_breath_due=True), DOWNED, FALL),
        ran(evolve(DOWNED, last_breath_due=True), DOWNED, FALL, [evolve(CRY, effects=("other",))]),
    ]),
    "last_breath_waits_for_the_fall": ("BG-INV-9", [evolve(ACTIVE, last_breath_due=True)]),
    "last_breath_is_told_once": ("BG-INV-9", [
        ran(DOWNED, DOWNED, told=[text("downed")]),
        ran(evolve(DOWNED, last_breath_due=True), DOWNED),
    ]),
    "slots_hold_cards_only_while_downed": ("BG-INV-10", [
        boss(ACTIVE, slots=(evolve(RED, card="R1"), BLUE)),
        boss(DOWNED, slots=(evolve(RED, card="R1"), evolve(BLUE, card="B1"))),
    ]),
    "only_the_finishing_move_defeats": ("BG-INV-10", [
        ran(DOWNED, DEFEATED),
        ran(ACTIVE, DEFEATED, FINISH),
        ran(HOLDING, kratos(DEFEATED, hand=("B1",)), FINISH),
        ran(HOLDING, HALF, FINISH),
        ran(kratos(HOLDING, zone="z2"), kratos(HALF, hand=("B1",)), FINISH),
        ran(HALF, kratos(DEFEATED, hand=("B1",)), FINISH),
    ]),
    "a_downed_boss_lies_still": ("BG-INV-10", [
        ran(DOWNED, boss(DOWNED, zone="z2")),
        ran(DOWNED, DOWNED, tasks.PickVictim("boss", "nearest", (), SOURCE), [CRY]),
    ]),
    "only_an_active_boss_is_told_to_act": ("BG-INV-10", [
        ran(DOWNED, DOWNED, told=[event]) for event in (
            bg.EnemyActivated(enemy="boss", hero="kratos", rule=""),
            bg.EnemyAttacked(enemy="boss", hero="kratos", damage=1, rule=""),
            bg.FigureMoved(figure="boss", origin="z1", destination="z2", rule=""),
        )
    ]),
    "boss_waits_until_due": ("BG-INV-11", [evolve(ACTIVE, menace=13)]),
    "boss_comes_when_due": ("BG-INV-11", [evolve(S, menace=14), evolve(S, quests=(2, 0, 0))]),
    "the_boss_answers_its_call": ("BG-INV-11", [
        ran(S, ACTIVE, SPAWN),
        ran(evolve(S, menace=14), S, SPAWN),
        ran(evolve(S, quests=(2, 0, 0)), S, SPAWN),
        ran(evolve(S, menace=14), ACTIVE, MENACE),
    ]),
    "the_boss_is_enraged_for_good": ("BG-INV-11", [
        ran(CALM, CALM, tasks.EnrageBoss()),
        ran(DOWNED, CALM, FINISH),
        ran(S, S, MENACE, [tasks.EnrageBoss(), SPAWN]),
    ]),
    "boss_is_never_enraged_early": ("BG-INV-11", [boss(S, enraged=True)]),
    "boss_is_enraged_from_its_space": ("BG-INV-11", [
        boss(S, enraged=True), boss(DOWNED, enraged=False)
    ]),
    "heroes_are_alive": ("BG-INV-12", [kratos(wounds=10), kratos(wounds=-1)]),
    "monsters_have_health_left": ("BG-INV-12", [
        raider(marks=bg.Marks(kratos=2, atreus=1)),
        raider(marks=bg.Marks(kratos=-1)),
        raider(marks=bg.Marks(atreus=-1)),
    ]),
    "an_active_boss_has_health_left": ("BG-INV-12", [boss(ACTIVE, marks=bg.Marks(kratos=10))]),
    "heroes_are_in_their_seats": ("BG-INV-13", [
        evolve(SOLO, heroes=S.heroes), evolve(S, heroes=S.heroes[::-1])
    ]),
    "heroes_are_in_zones": ("BG-INV-13", [kratos(zone="#")]),
    "monsters_are_in_zones": ("BG-INV-13", [raider(zone="z9")]),
    "boss_is_on_the_map": ("BG-INV-13", [boss(DOWNED, zone=None), boss(DEFEATED, zone="z1")]),
    "boss_is_in_a_zone": ("BG-INV-13", [boss(DOWNED, zone="z9")]),
    "figures_are_distinct": ("BG-INV-13", [
        evolve(S, monsters=S.monsters * 2),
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
        evolve(S, aside=("R1", "B1")),
        evolve(S, altered=(("z1", "z2"),) * 2),
        seen(held=("doom", "calm")),
    ]),
    "is_settled": ("BG-INV-14", [
        evolve(S, agenda=()), evolve(S, agenda=(tasks.BeginRound(),)), evolve(S, outcome=LOST)
    ]),
    "play_carries_on": ("BG-INV-14", [
        evolve(S, agenda=()), evolve(S, agenda=(tasks.Turn(0), tasks.Walk(0, 1, True)))
    ]),
    "the_round_is_handed_on": ("BG-INV-14", [
        ran(S, S, tasks.Turn(0), [REFILL]), ran(S, evolve(S, agenda=()), REFILL)
    ]),
    "a_turn_offers_pass": ("BG-INV-14", [WithoutPass(S, tasks.Turn(0), S)]),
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
        pending(tasks.FireRule("raider", 0, SOURCE)),
        pending(tasks.FireRule("troll", 0, SOURCE)),
        pending(tasks.FinishBoss(0, None, (2,))),
        pending(tasks.ResolveFallen((tasks.Fallen("c1", "z1", False),), 0)),
        pending(tasks.Resolve((), Source("", enemy="c1"))),
        pending(tasks.FireRule("R1", 0, SOURCE)),
        pending(tasks.ChangeMarkers(Laid(marker="hex"), 1, SOURCE)),
        pending(tasks.Defer(tasks.Resolve((), Source("", hero=1))), SOLO),
        evolve(SOLO, attack=OpenAttack("axe", 0, 0, deferred=(tasks.Resolve((), Source("", 1)),))),
        evolve(SOLO, dice=(evolve(ROLL, seat=1),)),
    ]),
    "nothing_is_left_lying": ("BG-INV-14", [
        evolve(S, dice=(ROLL,)),
        pending(tasks.TakeDice()),
        seen(held=("doom",)),
        pending(LOOK, seen("modifiers", held=("sun",))),
    ]),
    "activations_are_two_or_three": ("BG-INV-14", [
        evolve(S, activations=1), evolve(S, activations=4)
    ]),
    "repeats_run_down": ("BG-INV-14", [
        ran(S, S, MENACE, [MENACE]),
        ran(S, S, tasks.AdvanceMenace(2, ""), [MENACE, MENACE]),
        ran(S, S, REFILL, [REFILL]),
        ran(S, kratos(hand=("R1",) * 4), REFILL, [MENACE, REFILL]),
        ran(S, S, tasks.EnrageBoss(), [tasks.EnrageBoss()]),
    ]),
    "cubes_were_granted": ("BG-INV-15", [evolve(S, cubes_granted=1), kratos(health_upgraded=True)]),
    "each_grant_gives_one_cube": ("BG-INV-15", [
        ran(S, S, GRANT),
        ran(S, evolve(S, cubes_granted=S.cubes_granted + 1), GRANT, [AWARD, AWARD]),
        ran(S, CUBED, AWARD, [tasks.SpendUpgrade(0)]),
        ran(S, kratos(health_upgraded=True), REFILL),
    ]),
    "a_new_skill_has_its_prerequisite": ("BG-INV-15", [
        ran(kratos(skills=()), kratos(skills=("right",)), tasks.SpendUpgrade(0))
    ]),
    "skills_have_their_prerequisites": ("BG-INV-15", [kratos(skills=("right",))]),
    "upgrades_are_permanent": ("BG-INV-15", [
        (S, kratos(skills=()), []), (S, kratos(health=9), [])
    ]),
    "the_end_is_earned": ("BG-INV-18", [
        evolve(S, outcome=LOST),
        evolve(DEFEATED, outcome=WON),
        evolve(DOWNED, quests=(2, 0, 0), outcome=WON),
        evolve(DONE, menace=16, outcome=WON),
        evolve(kratos(DONE, wounds=10), outcome=WON),
        evolve(DONE, outcome=evolve(WON, winners=("kratos",))),
    ]),
    "a_defeat_that_wins_ends_the_game": ("BG-INV-18", [ran(DOWNED, DONE, FINISH)]),
    "slots_hold_their_colours": ("BG-INV-19", [boss(DOWNED, slots=(evolve(RED, card="B1"), BLUE))]),
    "filled_slots_keep_their_cards": ("BG-INV-19", [
        ran(HALF, HOLDING),
        ran(HALF, boss(HALF, slots=(evolve(RED, card="R4"), BLUE))),
        ran(DOWNED, boss(DOWNED, slots=(RED,))),
        ran(DOWNED, boss(DOWNED, slots=(BLUE, RED))),
    ]),
    "every_hero_refills_before_the_first_turn": ("BG-INV-20", [
        ran(S, S, tasks.BeginRound(), OPENING[::-1]),
        ran(S, S, tasks.BeginRound(), OPENING[1:]),
        ran(S, S, tasks.Turn(0), OPENING),
        ran(S, evolve(S, round=2), tasks.Turn(0)),
        ran(S, S, OPENING[0], [REFILL]),
        ran(S, S, OPENING[0], [REFILL, REFILL]),
        ran(SOLO, SOLO, OPENING[0], [REFILL, tasks.Refill(1)]),
        ran(S, S, tasks.Turn(0), [REFILL]),
        ran(S, S, REFILL, [tasks.Turn(0)]),
    ]),
    "tracks_rise_singly": ("BG-INV-21", [
        ran(S, evolve(S, menace=5), MENACE),
        ran(S, S, SYNERGY),
        ran(S, evolve(S, synergy=4), REFILL),
        ran(S, evolve(S, menace=4), tasks.AdvanceMenace(2, "")),
        climbing("synergy", 4, SYNERGY),
    ]),
    "menace_gives_what_is_printed": ("BG-INV-21", [
        ran(S, S, REFILL, [tasks.EnrageBoss()]),
        climbing("menace", 1, activating("a")),
        climbing("menace", 1, tasks.AddActivation(True, "")),
        climbing("menace", 14, tasks.SpawnBoss("")),
        climbing("menace", 14, tasks.EnrageBoss()),
        climbing("menace", S.content.menace.third_activation),
        climbing("menace", S.content.menace.milestones[0].space),
        climbing("menace", S.content.menace.milestones[0].space, activating("boss")),
    ]),
    "the_third_activation_is_for_good": ("BG-INV-21", [
        ran(S, evolve(S, activations=3), tasks.AddActivation(True, "")),
        ran(ACTIVE, evolve(ACTIVE, activations=2), tasks.BeginRound()),
    ]),
    "synergy_gives_what_is_printed": ("BG-INV-21", [
        climbing("synergy", 20, tasks.SplitCards()),
        climbing("synergy", 18),
        climbing("synergy", 18, tasks.DrawForSplit(4), tasks.SplitCards()),
        climbing("synergy", 1, tasks.StackUpgraded(1, "")),
        climbing("synergy", 1, tasks.GrantCube(Prize.UPGRADE, (0,))),
        ran(S, S, SYNERGY, [tasks.StackUpgraded(1, "")]),
        ran(S, S, REFILL, [tasks.SplitCards()]),
    ]),
    "upgraded_cards_reach_the_deck": ("BG-INV-21", [
        ran(S, S, tasks.StackUpgraded(1, "")),
        ran(S, evolve(S, deck_top=(None,)), tasks.StackUpgraded(2, "")),
    ]),
    "four_cards_are_turned_up": ("BG-INV-21", [
        ran(S, S, tasks.DrawForSplit(1)),
        ran(S, evolve(S, splitting=("R1",)), tasks.DrawForSplit(4)),
        ran(evolve(S, deck=(), discard=("R1",)), S, tasks.DrawForSplit(4)),
    ]),
    "each_hero_takes_two": ("BG-INV-21", [
        ran(S, S, SYNERGY, [tasks.SplitCards((1, 0))]),
        ran(SPLIT, S, tasks.SplitCards()),
        ran(SPLIT, S, tasks.SplitCards(), [tasks.SplitCards(left=1)]),
        ran(SPLIT, FOUR_CARDS, tasks.SplitCards(), [tasks.SplitCards()]),
        ran(SPLIT, FOUR_CARDS, tasks.SplitCards((2, 0)), [tasks.SplitCards((3, 0))]),
    ]),
    "a_cube_is_what_was_granted": ("BG-INV-21", [
        ran(S, S, SYNERGY, [evolve(GRANT, seats=(0,))]),
        ran(S, S, GRANT, [evolve(AWARD, prize=Prize.UPGRADE)]),
        ran(S, S, AWARD),
        ran(S, CUBED, evolve(AWARD, prize=Prize.UPGRADE)),
    ]),
    "markers_are_within_their_copies": ("BG-INV-22", [marked(*[{"zone": "z1"}] * 3)]),
    "markers_lie_on_the_map": ("BG-INV-22", [
        marked({}),
        marked({"figure": "a1", "zone": "z1"}),
        marked({"figure": "a2"}),
        marked({"figure": "boss"}),
        marked({"figure": "atreus"}, state=SOLO),
        pending(tasks.ClearMarkers("a3"), marked({"figure": "a2"})),
        pending(tasks.ClearMarkers("z1"), marked({"figure": "z1"})),
        pending(tasks.ChangeMarkers(Laid(marker="hex", figure="a2"), 1, SOURCE), marked({"figure": "a2"})),  # noqa: E501
    ]),
    "the_map_is_changed_soundly": ("BG-INV-22", [
        evolve(S, altered=(("z1", "z3"),)),
        evolve(S, altered=(("z2", "z1"),)),
        evolve(S, moved=((TOKEN.id, TOKEN.zone),)),
        evolve(S, moved=tuple((TOKEN.id, it) for it in S.content.map.zones if it != TOKEN.zone)),
    ]),
    "only_its_effect_changes_the_map": ("BG-INV-22", [
        ran(MARKABLE, marked({"zone": "z1"}), REFILL),
        ran(S, evolve(S, altered=(("z1", "z2"),)), REFILL),
        ran(S, evolve(S, moved=((TOKEN.id, "z2"),)), REFILL),
        ran(S, S, REFILL, [tasks.SetHindrance(("z1", "z2"), True, SOURCE)]),
        ran(S, S, REFILL, [tasks.PutToken(TOKEN.id, "z1", SOURCE)]),
    ]),
}  # fmt: skip


@pytest.mark.parametrize("invariant", INVARIANTS, ids=lambda invariant: invariant.holds.__name__)
def test_an_invariant_fails_when_it_is_broken(invariant):
    """BG-INV-1, BG-INV-2, BG-INV-3, BG-INV-4, BG-INV-5, BG-INV-6, BG-INV-7, BG-INV-8, BG-INV-9.

    BG-INV-10, BG-INV-11, BG-INV-12, BG-INV-13, BG-INV-14, BG-INV-15, BG-INV-18, BG-INV-19,
    BG-INV-20, BG-INV-21, BG-INV-22.
    """
    rule, cases = BROKEN[invariant.holds.__name__]
    assert invariant.rule == rule

    def holds(case):
        if not isinstance(invariant, StepInvariant):
            return invariant.holds(case)
        before, after, events = case
        return invariant.holds(before, after, lambda: events)

    assert holds({Invariant: S, StepInvariant: (S, S, [])}.get(type(invariant), ran(S, S)))
    assert [index for index, case in enumerate(cases) if holds(case)] == []


def test_the_runs_that_the_broken_ones_are_made_from_are_sound():
    assert pieces.the_decks_are_built_whole(ran(S, BUILT, SPAWN))
    assert agenda.a_turn_offers_pass(ran(S, S, tasks.Turn(0)))


@pytest.mark.parametrize(
    "damaged",
    [
        seen(top=("forged",)),
        seen(state=bg.new_game(manual_chance=True, pack=PACK), bottom=("forged",)),
        seen(held=("doom",)),
        marked({}),
        marked({"figure": "a2"}),
        marked({"zone": "z9"}),
        marked({"zone": "z1"}, state=S),
        evolve(S, dice=(ROLL,)),
        pending(tasks.TakeDice(), evolve(S, dice=(evolve(ROLL, reward="forged"),))),
        evolve(S, altered=(("z1", "z3"),)),
        evolve(S, altered=(("z1", "z9"),)),
        evolve(S, moved=(("forged", "z1"),)),
        evolve(S, moved=((TOKEN.id, "z9"),)),
        evolve(SOLO, attack=OpenAttack("axe", 0, 0, deferred=(tasks.Resolve((), Source("", 1)),))),
    ],
    ids=lambda state: "",
)
def test_a_damaged_save_is_refused(damaged):
    """BG-INV-7, BG-INV-14, BG-INV-22."""
    with pytest.raises(gowrules.FormatError):
        gowrules.from_json(gowrules.to_json(damaged), bg.State)


def test_the_saves_that_the_damaged_ones_are_made_from_are_sound():
    for state in (
        seen(top=("doom",)),
        pending(LOOK, seen(held=("doom",))),
        marked({"figure": "a1"}, {"zone": "z1"}),
        pending(tasks.ClearMarkers("a2"), marked({"figure": "a2"})),
        pending(tasks.TakeDice(), evolve(S, dice=(ROLL,))),
        evolve(S, altered=(("z1", "z2"),)),
    ):
        assert gowrules.from_json(gowrules.to_json(state), bg.State) == state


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


@pytest.mark.parametrize(
    ("victory", "state"), [("boss", DEFEATED), ("objective", evolve(S, quests=(2, 0, 0)))]
)
def test_a_scenario_may_be_won_by_half_of_the_usual_condition(victory, state):
    """BG-INV-18."""
    scenario = evolve(S.content.scenario, victory=Victory(victory))
    content = evolve(S.content, scenarios=(scenario,))
    assert ending.the_end_is_earned(evolve(state, content=content, outcome=WON))
    assert not ending.the_end_is_earned(evolve(ACTIVE, content=content, outcome=WON))


def test_the_tasks_of_a_real_step_are_judged(monkeypatch):
    """BG-INV-20: a step in which the second Hero is not refilled."""
    before = bg.new_game(seed=1, pack=PACK)
    assert gowrules.decision(before).kind == "refill_order"
    first = gowrules.legal_actions(before)[0]
    assert gowrules.violations(gowrules.step(before, first), before) == ()
    monkeypatch.setattr(OrderingRefills, "answer", lambda _, table, *__: table.queue(REFILL))
    broken = gowrules.violations(gowrules.step(before, first), before)
    assert [violation.rule for violation in broken] == ["BG-INV-20"]
