"""What is proved of the Fateforge referee."""

from collections.abc import Callable, Iterator

from gowrules.games.fateforge import invariants, setup, tasks
from gowrules.games.fateforge.chapters import enemies, henchmen, heroes, movement, rounds
from gowrules.games.fateforge.content.campaign import FateforgePack
from gowrules.games.fateforge.mechanics import figures, moments, party, queries, refusals, targets
from gowrules.games.fateforge.mechanics.entries import scene_end, stopping
from gowrules.games.fateforge.mechanics.entries.facts import Deed
from gowrules.games.fateforge.mechanics.questions import Menu
from gowrules.games.fateforge.pieces import are_same
from gowrules.games.fateforge.rules import GAME
from gowrules.proofs.model import Model


def model(pack: FateforgePack) -> Model:
    """The proofs, which are the same for every pack."""
    return Model(
        game=GAME,
        claims={
            invariants.fate_adds_up: (),
            invariants.only_heroes_are_pinned: (),
            invariants.no_task_moves_the_pinned: (),
            invariants.mandatory_scenes_are_won: (),
        },
        assumes="",
        sizes={},
        first_table=lambda content: setup.first_table(content, None),
        skipped=(
            *_listing_and_refusing(),
            queries.find,
            queries.figure_of,
            queries.top_of,
            queries.actor,
            queries.acting_card,
            queries.card_of,
            queries.zone_of,
            queries.hero_of,
            queries.counting_in,
            queries.in_reach,
            queries.is_standing,
            queries.standing_heroes,
            moments.wrong_moment,
            refusals.not_their_turn,
            refusals.unknown_figure,
            targets.in_range,
            targets.quarry,
            party.change_bag,
            party.change_hero,
            party.end_spell,
            figures._is_loose_at_exit,
            figures._take_cubes,
            figures._note_move,
            figures._note_escape,
            figures._note_withdrawal,
            figures._note_defeat,
            scene_end._settle_bonus,
            stopping._leavers,
            stopping._pinned,
            stopping._no_exit,
            stopping._note_exit,
            enemies._aim,
            enemies._rule_of_hit,
            henchmen._targets,
            heroes._note_attack,
            movement._mover,
            movement._ways,
            movement._ways_at_random,
            movement._ways_onward,
            movement._ways_swerving,
            rounds._full_toughness,
        ),
        tests=(
            are_same,
            figures._bolts,
            figures._goes_with,
            invariants._is_a_pinned_hero,
            invariants._is_wrongly_pinned,
        ),
        deferred=("spell", "spell_token", "activation"),
        parts={tasks.SetUpScene: (figures.place_hero, figures.place)},
    )


def _listing_and_refusing() -> Iterator[Callable[..., object]]:
    """An entry may list and accept any action of its class. Only Exiting relies on a refusal."""
    for menu in GAME.handlers.values():
        for entry in menu.accepted.values() if isinstance(menu, Menu) else ():
            if not isinstance(entry, Deed):
                yield type(entry).options
                if not isinstance(entry, stopping.Exiting):
                    yield type(entry).explain
