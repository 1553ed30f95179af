"""What is proved of the board game."""

from gowrules.games.board_game import setup, tasks
from gowrules.games.board_game.chapters import attack, damage, movement, turn
from gowrules.games.board_game.chapters import boss as arrival
from gowrules.games.board_game.content.components import BossCard
from gowrules.games.board_game.content.packs import BoardGamePack
from gowrules.games.board_game.figures import Boss
from gowrules.games.board_game.invariants import (
    agenda,
    boss,
    ending,
    finishing,
    gifts,
    hands,
    heroes,
    pieces,
    progress,
    tracks,
)
from gowrules.games.board_game.mechanics import (
    attacks,
    colours,
    listeners,
    menus,
    reach,
    runes,
    selectors,
)
from gowrules.games.board_game.mechanics import hands as hands_of_cards
from gowrules.games.board_game.rules import GAME
from gowrules.games.board_game.state import Table
from gowrules.proofs.model import Model

_SEATED = heroes.heroes_are_in_their_seats
_FRESH = boss.boss_arrives_fresh
_HELD = finishing.slots_hold_cards_only_while_downed
_UNSEEN = pieces.unseen_cards_are_upgraded


def model(pack: BoardGamePack) -> Model:
    """The proofs for every pack whose Bosses have no more Finishing Move slots than this one's."""
    slots = max(len(card.slots) for card in pack.bosses)
    return Model(
        game=GAME,
        claims={
            tracks.menace_is_on_its_track: (tracks.final_menace_loses,),
            tracks.final_menace_loses: (),
            tracks.menace_never_falls: (),
            tracks.synergy_is_on_its_track: (),
            tracks.synergy_never_falls: (),
            tracks.milestones_fire_once: (),
            heroes.rage_is_on_its_track: (_SEATED,),
            heroes.rage_falls_only_by_reset: (),
            heroes.only_a_full_track_is_reset: (),
            hands.hand_limit_is_start_plus_cubes: (_SEATED,),
            hands.hand_limit_never_falls: (),
            hands.only_named_draws_exceed_the_limit: (),
            hands.extra_draws_come_from_effects: (),
            hands.a_refill_reaches_the_limit: (_UNSEEN,),
            pieces.bonus_cards_are_conserved: (_FRESH, _HELD, _UNSEEN),
            pieces.bonus_cards_only_move: (_FRESH, _HELD, _UNSEEN),
            _UNSEEN: (),
            pieces.upgraded_deck_never_grows: (_UNSEEN,),
            pieces.attack_cards_are_conserved: (),
            pieces.attack_cards_only_move: (),
            pieces.monster_figures_are_conserved: (pieces.kinds_differ,),
            pieces.kinds_differ: (),
            pieces.enemy_cards_only_move: (),
            pieces.the_decks_are_built_whole: (),
            heroes.only_an_empty_holder_is_used: (),
            heroes.only_the_sweep_empties_holders: (),
            boss.boss_never_goes_back: (_FRESH,),
            boss.boss_skips_no_stage: (_FRESH,),
            _FRESH: (),
            boss.each_stage_is_told_once: (_FRESH,),
            boss.the_battlecry_comes_with_the_arrival: (_FRESH,),
            boss.last_breath_happens_once: (_FRESH, boss.last_breath_waits_for_the_fall),
            boss.last_breath_waits_for_the_fall: (_FRESH,),
            boss.last_breath_is_told_once: (),
            _HELD: (_FRESH,),
            finishing.only_the_finishing_move_defeats: (_FRESH, _HELD),
            finishing.a_downed_boss_lies_still: (),
            finishing.only_an_active_boss_is_told_to_act: (_SEATED,),
            boss.boss_is_never_enraged_early: (),
            boss.the_boss_answers_its_call: (),
            boss.the_boss_is_enraged_for_good: (pieces.boss_is_on_the_map,),
            pieces.boss_is_on_the_map: (),
            agenda.the_round_is_handed_on: (),
            agenda.a_turn_offers_pass: (),
            heroes.each_grant_gives_one_cube: (),
            heroes.a_new_skill_has_its_prerequisite: (),
            heroes.skills_have_their_prerequisites: (),
            heroes.heroes_are_alive: (),
            pieces.monsters_have_health_left: (),
            pieces.an_active_boss_has_health_left: (_FRESH,),
            _SEATED: (),
            tracks.activations_are_two_or_three: (),
            progress.repeats_run_down: (_UNSEEN, tracks.activations_are_two_or_three),
            heroes.upgrades_are_permanent: (),
            ending.the_end_is_earned: (tracks.final_menace_loses, heroes.heroes_are_alive),
            ending.a_defeat_that_wins_ends_the_game: (),
            finishing.slots_hold_their_colours: (),
            finishing.filled_slots_keep_their_cards: (),
            hands.every_hero_refills_before_the_first_turn: (),
            tracks.tracks_rise_singly: (),
            tracks.menace_gives_what_is_printed: (),
            tracks.the_third_activation_is_for_good: (),
            tracks.synergy_gives_what_is_printed: (),
            gifts.upgraded_cards_reach_the_deck: (),
            gifts.four_cards_are_turned_up: (_UNSEEN,),
            gifts.each_hero_takes_two: (_SEATED,),
            gifts.a_cube_is_what_was_granted: (_SEATED,),
        },
        kept_by={
            pieces.bonus_cards_are_conserved: pieces.bonus_cards_only_move,
            pieces.attack_cards_are_conserved: pieces.attack_cards_only_move,
        },
        assumes=f"A Boss has at most {slots} Finishing Move slots.",
        sizes={
            (Table, "heroes"): range(1, 3),
            (Table, "kinds"): range(3),
            (Table, "supply"): range(3),
            (Boss, "slots"): range(slots + 1),
            (BossCard, "slots"): range(1, slots + 1),
        },
        sizes_need=(pieces.monster_figures_are_conserved,),
        first_table=lambda content: setup.laid_out(content, None),
        skipped=(
            arrival._with_cards,
            movement._reaction,
            attack.Targeting.options,
            attack._can_go_on,
            attack._reaches,
            attacks.fires_special,
            runes.for_rune,
            Table.unblocked,
            hands_of_cards.show_hand,
            menus.menu_for,
            turn._reaching,
            turn._discards,
            turn._abilities,
            turn._free_actions,
            reach.can_lose_reach,
            reach.can_reach,
            reach.nearest_enemy,
            selectors.origin,
            selectors.is_within,
            selectors.holds,
            selectors.heroes_for,
            selectors.enemies_near,
            listeners.is_cued,
            listeners.has_uses,
            listeners.rule_source,
        ),
        tests=(colours.fits, finishing._has_the_colour, pieces._has_health_left),
        measures=(pieces._in_piles, pieces._held, pieces._in_slots),
        parts={tasks.DamageEnemies: (damage._hit_monster,)},
    )
