"""What is proved of a campaign."""

from gowrules.games.godtear import invariants, secrecy, setup
from gowrules.games.godtear.chapters import acts, field, harvest, roster, rounds, sign_up, upgrades
from gowrules.games.godtear.content.cards import Card
from gowrules.games.godtear.content.champions import Champion
from gowrules.games.godtear.content.packs import CampaignPack
from gowrules.games.godtear.entrants import Entrant
from gowrules.games.godtear.mechanics import due, line_ups, phantoms, players, questions
from gowrules.games.godtear.rules import GAME
from gowrules.games.godtear.state import Table
from gowrules.proofs.model import Model


def model(pack: CampaignPack) -> Model:
    """The proofs for every valid pack, and any number of players and champions."""
    return Model(
        game=GAME,
        claims={
            invariants.stocks_balance: (invariants.dice_take_nothing_away,),
            invariants.dice_take_nothing_away: (),
            invariants.levels_lie_on_one_path: (),
            invariants.levels_only_climb: (),
        },
        # A pack whose champion has not two aspects does not load.
        assumes="",
        sizes={(Champion, "aspects"): range(2, 3), (Entrant, "dice"): range(4)},
        first_table=lambda content: setup.first_table(content, None),
        skipped=(
            Entrant.won,
            Entrant.rerolls_left,
            Table.schedule,
            Card.after,
            acts._acts_after,
            acts._changes_next_round,
            acts._last_card,
            acts._last_set,
            due.in_battle,
            due.may_change_roster,
            field._card_for,
            field._is_settled,
            field._pairing_again,
            line_ups.can_replace,
            line_ups.examples,
            phantoms.in_play,
            phantoms.vacant_among,
            phantoms.wins,
            players.opponent_of,
            players.seat_facing,
            players.line_up_of,
            players.seat_of,
            questions._why_not,
            roster._fielded,
            roster._in_line_up,
            rounds._chapter_goes_on,
            rounds._phantoms_links,
            rounds._was_last_round,
            secrecy.undisclosed,
            sign_up._example_sign_ups,
            upgrades._must_pay,
            harvest._rule_of_roll,
        ),
        tests=(invariants._has_level, invariants._is_same_or_next),
    )
