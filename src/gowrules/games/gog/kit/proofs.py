"""What is proved of Battle of Gog."""

from gowrules.games.gog import invariants, setup, tasks
from gowrules.games.gog.chapters import buying, deploying, gathering, laying
from gowrules.games.gog.chapters.house import combat, dice, endings, moving, trading
from gowrules.games.gog.components import Resources
from gowrules.games.gog.content import geometry
from gowrules.games.gog.content.in_play import Content
from gowrules.games.gog.content.model import GogPack
from gowrules.games.gog.mechanics import ending
from gowrules.games.gog.mechanics.house import abilities
from gowrules.games.gog.rules import GAME
from gowrules.games.gog.state import Table
from gowrules.kernel import piles
from gowrules.proofs.model import Model


def model(pack: GogPack) -> Model:
    """The proofs for every pack, on a map of any size."""
    return Model(
        game=GAME,
        claims={
            invariants.scrolls_add_up: (),
            invariants.resources_within_limits: (),
            invariants.limits_never_fall: (),
        },
        assumes="",
        sizes={(Table, "seats"): range(2, 5), (Content, "players"): range(2, 5)},
        first_table=lambda content: setup.first_table(content, None),
        skipped=(
            piles.every_copy,
            Content.seating,
            ending.decided,
            geometry.letter_at,
            abilities.bonus,
            combat._abilities_in,
            gathering._paying,
            laying.CornerChoice.options,
            laying.TileChoice.options,
            deploying._home,
            trading.TradeChoice.options,
            buying.PurchaseChoice.options,
            dice.DieChoice.options,
            moving.DestinationChoice.options,
            endings.eliminate,
        ),
        tests=(invariants._within_limit, Resources.covers),
        parts={tasks.Eliminating: (endings._put_out,)},
    )
