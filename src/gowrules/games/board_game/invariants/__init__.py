"""Every invariant of the board game. Tests, proofs and searches all check these predicates."""

from gowrules.games.board_game import tasks
from gowrules.games.board_game.invariants import agenda, boss, heroes, pieces, tracks
from gowrules.games.board_game.state import Table
from gowrules.kernel.invariants import Invariant, StepInvariant
from gowrules.kernel.questions import is_settled

INVARIANTS: tuple[Invariant[Table] | StepInvariant[Table], ...] = (
    Invariant(
        rule="BG-INV-1", claim="Menace is on its track.", holds=tracks.menace_is_on_its_track
    ),
    Invariant(
        rule="BG-INV-1",
        claim="The game is over once Menace is on its final space.",
        holds=tracks.final_menace_loses,
    ),
    StepInvariant(rule="BG-INV-1", claim="Menace never falls.", holds=tracks.menace_never_falls),
    Invariant(
        rule="BG-INV-2", claim="Synergy is on its track.", holds=tracks.synergy_is_on_its_track
    ),
    StepInvariant(rule="BG-INV-2", claim="Synergy never falls.", holds=tracks.synergy_never_falls),
    StepInvariant(
        rule="BG-INV-2", claim="No milestone fires twice.", holds=tracks.milestones_fire_once
    ),
    Invariant(rule="BG-INV-3", claim="Rage is on its track.", holds=heroes.rage_is_on_its_track),
    StepInvariant(
        rule="BG-INV-3",
        claim="Rage falls only by the Rage action's reset.",
        holds=heroes.rage_falls_only_by_reset,
    ),
    Invariant(
        rule="BG-INV-4",
        claim="The Hand Limit is its start plus cubes that fit its slots.",
        holds=heroes.hand_limit_is_start_plus_cubes,
    ),
    StepInvariant(
        rule="BG-INV-4", claim="The Hand Limit never falls.", holds=heroes.hand_limit_never_falls
    ),
    StepInvariant(
        rule="BG-INV-5",
        claim="Only draw effects and Synergy 18 take a hand above its limit.",
        holds=heroes.only_named_draws_exceed_the_limit,
    ),
    StepInvariant(
        rule="BG-INV-5",
        claim="A refill reaches the Hand Limit, unless the cards run out.",
        holds=heroes.a_refill_reaches_the_limit,
    ),
    Invariant(
        rule="BG-INV-6",
        claim="Every Bonus card is in exactly one place.",
        holds=pieces.bonus_cards_are_conserved,
    ),
    StepInvariant(
        rule="BG-INV-6",
        claim="Bonus cards only move: none appears or vanishes.",
        holds=pieces.bonus_cards_only_move,
    ),
    Invariant(
        rule="BG-INV-6",
        claim="Each unseen card on top of the deck is one from the upgraded deck.",
        holds=pieces.unseen_cards_are_upgraded,
    ),
    StepInvariant(
        rule="BG-INV-6",
        claim="The upgraded deck never grows.",
        holds=pieces.upgraded_deck_never_grows,
    ),
    Invariant(
        rule="BG-INV-7",
        claim="Every Attack card is in exactly one place.",
        holds=pieces.attack_cards_are_conserved,
    ),
    Invariant(
        rule="BG-INV-7",
        claim="Every Behavior and Modifier card is in exactly one place.",
        holds=pieces.enemy_cards_are_conserved,
        suspended_by=(tasks.FinishSetup,),
    ),
    Invariant(
        rule="BG-INV-7",
        claim="Every Monster figure is on the map or in the supply.",
        holds=pieces.monster_figures_are_conserved,
    ),
    StepInvariant(
        rule="BG-INV-8",
        claim="No Attack card or Co-op slot is used twice in a round.",
        holds=heroes.holders_are_used_once_a_round,
    ),
    StepInvariant(
        rule="BG-INV-8",
        claim="Attack cards and Co-op slots are empty at each refill.",
        holds=heroes.holders_are_empty_at_a_refill,
    ),
    StepInvariant(
        rule="BG-INV-9",
        claim="The Boss only advances, and skips no stage.",
        holds=boss.boss_only_advances,
    ),
    Invariant(
        rule="BG-INV-9",
        claim="The Boss waits, unmarked, at least until it is drawn.",
        holds=boss.boss_arrives_fresh,
    ),
    StepInvariant(
        rule="BG-INV-9",
        claim="The Battlecry and the deck rebuild happen once, on arrival.",
        holds=boss.arrival_happens_once,
    ),
    StepInvariant(
        rule="BG-INV-9",
        claim="The Last Breath happens at most once, after the Boss is downed.",
        holds=boss.last_breath_happens_once,
    ),
    Invariant(
        rule="BG-INV-10",
        claim="Finishing slots hold cards that fit, and only while the Boss is downed.",
        holds=boss.slots_hold_cards_only_while_downed,
    ),
    StepInvariant(
        rule="BG-INV-10",
        claim="Only a complete Finishing Move, from its Zone, defeats the Boss.",
        holds=boss.only_the_finishing_move_defeats,
    ),
    StepInvariant(
        rule="BG-INV-10",
        claim="A downed Boss never activates.",
        holds=boss.only_an_active_boss_acts,
    ),
    Invariant(
        rule="BG-INV-11",
        claim="The Boss waits while Menace is below 14 and the objective is open.",
        holds=boss.boss_waits_until_due,
    ),
    Invariant(
        rule="BG-INV-11",
        claim="The Boss waits no longer than that.",
        holds=boss.boss_comes_when_due,
        suspended_by=(tasks.SpawnBoss,),
    ),
    Invariant(
        rule="BG-INV-11",
        claim="The Boss is never enraged below Menace 14.",
        holds=boss.boss_is_never_enraged_early,
    ),
    Invariant(
        rule="BG-INV-11",
        claim="An undefeated Boss is enraged exactly from Menace 14.",
        holds=boss.boss_is_enraged_from_its_space,
        suspended_by=(tasks.EnrageBoss,),
    ),
    Invariant(
        rule="BG-INV-12",
        claim="In a running game, wounds are below health.",
        holds=heroes.heroes_are_alive,
    ),
    Invariant(
        rule="BG-INV-12",
        claim="A standing Enemy's marks are below its health.",
        holds=pieces.standing_enemies_have_health_left,
    ),
    Invariant(
        rule="BG-INV-13", claim="Every Hero is in a real Zone.", holds=pieces.heroes_are_in_zones
    ),
    Invariant(
        rule="BG-INV-13",
        claim="Every Monster is in a real Zone.",
        holds=pieces.monsters_are_in_zones,
    ),
    Invariant(
        rule="BG-INV-13",
        claim="The Boss is in a real Zone exactly while it is active or downed.",
        holds=pieces.boss_is_in_a_zone,
    ),
    Invariant(
        rule="BG-INV-13",
        claim="Every figure is on the map once.",
        holds=pieces.figures_are_distinct,
    ),
    Invariant(
        rule="BG-INV-14",
        claim="The table is laid out as set-up leaves it.",
        holds=agenda.table_is_laid_out,
    ),
    Invariant(
        rule="BG-INV-14",
        claim="A running game waits on one decision with an option, and a finished one on none.",
        holds=is_settled,
    ),
    Invariant(
        rule="BG-INV-14",
        claim="A running game always has a next round to play.",
        holds=agenda.play_carries_on,
    ),
    Invariant(
        rule="BG-INV-14",
        claim="Every pending task fits this game.",
        holds=agenda.tasks_fit_the_game,
    ),
    Invariant(
        rule="BG-INV-14",
        claim="An Enemy Phase has 2 or 3 activations of its own.",
        holds=tracks.activations_are_two_or_three,
    ),
    Invariant(
        rule="BG-INV-15",
        claim="No more cubes are held than were granted.",
        holds=heroes.cubes_were_granted,
    ),
    Invariant(
        rule="BG-INV-15",
        claim="Each owned skill's prerequisite is owned.",
        holds=heroes.skills_have_their_prerequisites,
    ),
    StepInvariant(
        rule="BG-INV-15", claim="Upgrades are permanent.", holds=heroes.upgrades_are_permanent
    ),
)
