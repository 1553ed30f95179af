"""Every invariant of the board game. Tests, proofs and searches all check these predicates.

Each reads its rule for itself, with the rulebook's own numbers: none calls the engine's helpers.
"""

from gowrules.games.board_game import tasks
from gowrules.games.board_game.invariants import (
    agenda,
    boss,
    ending,
    finishing,
    gifts,
    ground,
    hands,
    heroes,
    pieces,
    progress,
    tracks,
)
from gowrules.games.board_game.state import Table
from gowrules.kernel.invariants import AnyInvariant, Invariant, StepInvariant, TaskInvariant
from gowrules.kernel.questions import is_settled

INVARIANTS: tuple[AnyInvariant[Table], ...] = (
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
    TaskInvariant(
        rule="BG-INV-2", claim="No milestone fires twice.", holds=tracks.milestones_fire_once
    ),
    Invariant(rule="BG-INV-3", claim="Rage is on its track.", holds=heroes.rage_is_on_its_track),
    TaskInvariant(
        rule="BG-INV-3",
        claim="Rage falls only by the Rage action's reset, or by as much as an effect says.",
        holds=heroes.rage_falls_only_by_reset,
    ),
    TaskInvariant(
        rule="BG-INV-3",
        claim="Only an effect drains Rage, hands on a card or readies an Attack card.",
        holds=heroes.only_effects_take_rage_or_cards,
    ),
    TaskInvariant(
        rule="BG-INV-3",
        claim="Only a Hero's own Rage action, on a full track, resets it.",
        holds=heroes.only_a_full_track_is_reset,
    ),
    Invariant(
        rule="BG-INV-4",
        claim="The Hand Limit is its start plus cubes that fit its slots.",
        holds=hands.hand_limit_is_start_plus_cubes,
    ),
    StepInvariant(
        rule="BG-INV-4", claim="The Hand Limit never falls.", holds=hands.hand_limit_never_falls
    ),
    TaskInvariant(
        rule="BG-INV-5",
        claim="Only effects and Synergy 18 take a hand above its limit.",
        holds=hands.only_named_draws_exceed_the_limit,
    ),
    TaskInvariant(
        rule="BG-INV-5",
        claim="Only an effect draws extra cards, and no more than it says.",
        holds=hands.extra_draws_come_from_effects,
    ),
    TaskInvariant(
        rule="BG-INV-5",
        claim="A refill reaches the Hand Limit, unless the cards run out.",
        holds=hands.a_refill_reaches_the_limit,
    ),
    Invariant(
        rule="BG-INV-6",
        claim="Every Bonus card is in exactly one place.",
        holds=pieces.bonus_cards_are_conserved,
    ),
    Invariant(
        rule="BG-INV-6",
        claim="Every card is a printed one.",
        holds=pieces.every_card_is_a_printed_one,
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
    StepInvariant(
        rule="BG-INV-7",
        claim="Attack cards only move: none appears or vanishes.",
        holds=pieces.attack_cards_only_move,
    ),
    Invariant(
        rule="BG-INV-7",
        claim="Every Behavior and Modifier card is in exactly one place.",
        holds=pieces.enemy_cards_are_conserved,
        suspended_by=(tasks.FinishSetup,),
    ),
    TaskInvariant(
        rule="BG-INV-7",
        claim="Once their decks are built, Behavior and Modifier cards only move.",
        holds=pieces.enemy_cards_only_move,
    ),
    TaskInvariant(
        rule="BG-INV-7",
        claim="Set-up and the Boss's arrival put every card in play in its deck.",
        holds=pieces.the_decks_are_built_whole,
    ),
    Invariant(
        rule="BG-INV-7",
        claim="Every Monster figure is on the map or in the supply.",
        holds=pieces.monster_figures_are_conserved,
    ),
    Invariant(
        rule="BG-INV-7", claim="Monsters A and B are different kinds.", holds=pieces.kinds_differ
    ),
    StepInvariant(
        rule="BG-INV-8",
        claim="No Attack card or Co-op slot is used again while it holds a card.",
        holds=heroes.holders_are_used_once_a_round,
    ),
    TaskInvariant(
        rule="BG-INV-8",
        claim="A turn uses only an Attack card or Co-op slot that is empty.",
        holds=heroes.only_an_empty_holder_is_used,
    ),
    TaskInvariant(
        rule="BG-INV-8",
        claim="They are emptied only by readying, or by the sweep before each new round.",
        holds=heroes.only_the_sweep_empties_holders,
    ),
    TaskInvariant(
        rule="BG-INV-8",
        claim="An Attack card is readied once a round at most.",
        holds=heroes.a_card_is_readied_once_a_round,
    ),
    StepInvariant(
        rule="BG-INV-8",
        claim="Attack cards and Co-op slots are empty at each refill.",
        holds=heroes.holders_are_empty_at_a_refill,
    ),
    StepInvariant(
        rule="BG-INV-9", claim="The Boss only advances.", holds=boss.boss_never_goes_back
    ),
    TaskInvariant(
        rule="BG-INV-9", claim="The Boss skips no stage.", holds=boss.boss_skips_no_stage
    ),
    Invariant(
        rule="BG-INV-9",
        claim="The Boss waits, unmarked, at least until it is drawn.",
        holds=boss.boss_arrives_fresh,
    ),
    TaskInvariant(
        rule="BG-INV-9",
        claim="Each stage is told once, and the arrival with one Battlecry and one deck rebuild.",
        holds=boss.each_stage_is_told_once,
    ),
    TaskInvariant(
        rule="BG-INV-9",
        claim="The Battlecry resolves once, on arrival.",
        holds=boss.the_battlecry_comes_with_the_arrival,
    ),
    TaskInvariant(
        rule="BG-INV-9",
        claim="The Last Breath happens at most once, after the Boss is downed.",
        holds=boss.last_breath_happens_once,
    ),
    Invariant(
        rule="BG-INV-9",
        claim="The Last Breath is due only once the Boss has fallen.",
        holds=boss.last_breath_waits_for_the_fall,
    ),
    TaskInvariant(
        rule="BG-INV-9",
        claim="The Last Breath is told as it resolves.",
        holds=boss.last_breath_is_told_once,
    ),
    Invariant(
        rule="BG-INV-10",
        claim="Finishing slots hold cards only while the Boss is downed.",
        holds=finishing.slots_hold_cards_only_while_downed,
    ),
    TaskInvariant(
        rule="BG-INV-10",
        claim="Only a complete Finishing Move, from its Zone, defeats the Boss.",
        holds=finishing.only_the_finishing_move_defeats,
    ),
    TaskInvariant(
        rule="BG-INV-10",
        claim="A downed Boss never activates.",
        holds=finishing.a_downed_boss_lies_still,
    ),
    TaskInvariant(
        rule="BG-INV-10",
        claim="Only an active Boss is told to act.",
        holds=finishing.only_an_active_boss_is_told_to_act,
    ),
    Invariant(
        rule="BG-INV-11",
        claim="The Boss waits while Menace is below 14 and the objective is open.",
        holds=boss.boss_waits_until_due,
    ),
    Invariant(
        rule="BG-INV-11",
        claim="The Boss arrives once Menace is 14 or the objective is complete.",
        holds=boss.boss_comes_when_due,
        suspended_by=(tasks.SpawnBoss,),
    ),
    TaskInvariant(
        rule="BG-INV-11",
        claim="The Boss arrives when it is called and due, and at no other time.",
        holds=boss.the_boss_answers_its_call,
    ),
    TaskInvariant(
        rule="BG-INV-11",
        claim="Menace 14 enrages a Boss on the map, for good.",
        holds=boss.the_boss_is_enraged_for_good,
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
        claim="A Monster's marks are below its health.",
        holds=pieces.monsters_have_health_left,
    ),
    Invariant(
        rule="BG-INV-12",
        claim="An active Boss's marks are below its health.",
        holds=pieces.an_active_boss_has_health_left,
    ),
    Invariant(
        rule="BG-INV-13",
        claim="Each Hero in play is in their seat.",
        holds=heroes.heroes_are_in_their_seats,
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
        claim="The Boss is on the map exactly while it is active or downed.",
        holds=pieces.boss_is_on_the_map,
    ),
    Invariant(
        rule="BG-INV-13", claim="The Boss's Zone is a real one.", holds=pieces.boss_is_in_a_zone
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
    TaskInvariant(
        rule="BG-INV-14",
        claim="No waiting task is dropped, and each part of a round queues the next.",
        holds=agenda.the_round_is_handed_on,
    ),
    TaskInvariant(
        rule="BG-INV-14", claim="A turn always offers Pass.", holds=agenda.a_turn_offers_pass
    ),
    Invariant(
        rule="BG-INV-14",
        claim="Every pending task fits this game.",
        holds=agenda.tasks_fit_the_game,
    ),
    Invariant(
        rule="BG-INV-14",
        claim="Dice lie, and Enemies' cards are in hand, only while a task waits for them.",
        holds=agenda.nothing_is_left_lying,
    ),
    Invariant(
        rule="BG-INV-14",
        claim="An Enemy Phase has 2 or 3 activations of its own.",
        holds=tracks.activations_are_two_or_three,
    ),
    TaskInvariant(
        rule="BG-INV-14",
        claim="No task but Resolve repeats itself for ever with nobody asked.",
        holds=progress.repeats_run_down,
    ),
    Invariant(
        rule="BG-INV-15",
        claim="No more cubes are held than were granted.",
        holds=heroes.cubes_were_granted,
    ),
    TaskInvariant(
        rule="BG-INV-15",
        claim="Each grant gives at most one cube, and nothing else gives any.",
        holds=heroes.each_grant_gives_one_cube,
    ),
    TaskInvariant(
        rule="BG-INV-15",
        claim="A skill is gained only after its prerequisite.",
        holds=heroes.a_new_skill_has_its_prerequisite,
    ),
    Invariant(
        rule="BG-INV-15",
        claim="Each owned skill's prerequisite is owned.",
        holds=heroes.skills_have_their_prerequisites,
    ),
    StepInvariant(
        rule="BG-INV-15", claim="Upgrades are permanent.", holds=heroes.upgrades_are_permanent
    ),
    Invariant(
        rule="BG-INV-18",
        claim="A game is won by its Scenario's condition, or lost by Menace or wounds.",
        holds=ending.the_end_is_earned,
    ),
    TaskInvariant(
        rule="BG-INV-18",
        claim="Defeating the Boss ends the game if that meets the condition.",
        holds=ending.a_defeat_that_wins_ends_the_game,
    ),
    Invariant(
        rule="BG-INV-19",
        claim="A card in a Finishing slot has the slot's colour.",
        holds=finishing.slots_hold_their_colours,
    ),
    TaskInvariant(
        rule="BG-INV-19",
        claim="A filled Finishing slot keeps its card until the Boss is defeated.",
        holds=finishing.filled_slots_keep_their_cards,
    ),
    TaskInvariant(
        rule="BG-INV-20",
        claim="Each Hero Phase refills every Hero once, before the first turn.",
        holds=hands.every_hero_refills_before_the_first_turn,
    ),
    TaskInvariant(
        rule="BG-INV-21",
        claim="The tracks rise one space a point, and lose no point.",
        holds=tracks.tracks_rise_singly,
    ),
    TaskInvariant(
        rule="BG-INV-21",
        claim="A Menace space gives what it prints, when it is reached and never else.",
        holds=tracks.menace_gives_what_is_printed,
    ),
    TaskInvariant(
        rule="BG-INV-21",
        claim="Only its milestone adds the third activation, and for good.",
        holds=tracks.the_third_activation_is_for_good,
    ),
    TaskInvariant(
        rule="BG-INV-21",
        claim="A Synergy space gives what it prints, when it is reached and never else.",
        holds=tracks.synergy_gives_what_is_printed,
    ),
    TaskInvariant(
        rule="BG-INV-21",
        claim="A milestone's upgraded cards reach the deck.",
        holds=gifts.upgraded_cards_reach_the_deck,
    ),
    TaskInvariant(
        rule="BG-INV-21",
        claim="Synergy 18 turns up four cards.",
        holds=gifts.four_cards_are_turned_up,
    ),
    TaskInvariant(
        rule="BG-INV-21", claim="Each Hero takes two of those.", holds=gifts.each_hero_takes_two
    ),
    TaskInvariant(
        rule="BG-INV-21",
        claim="The Hero who is picked gets the kind of cube that was granted.",
        holds=gifts.a_cube_is_what_was_granted,
    ),
    Invariant(
        rule="BG-INV-22",
        claim="No more markers of a kind are out than the box has.",
        holds=ground.markers_are_within_their_copies,
    ),
    Invariant(
        rule="BG-INV-22",
        claim="Every marker is in a Zone or on a standing figure.",
        holds=ground.markers_lie_on_the_map,
    ),
    Invariant(
        rule="BG-INV-22",
        claim="Hindrances lie on borders, and no token is in two Zones.",
        holds=ground.the_map_is_changed_soundly,
    ),
    TaskInvariant(
        rule="BG-INV-22",
        claim="Markers, hindrances and tokens' places change only by their own effects.",
        holds=ground.only_its_effect_changes_the_map,
    ),
)
