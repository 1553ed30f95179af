"""Godtear's facts about itself."""

from gowrules.games.godtear import State
from gowrules.games.godtear.content.cards import MOST_PLAYERS
from gowrules.games.godtear.content.packs import CampaignPack
from gowrules.kits import Meta, Part

META = Meta[State, CampaignPack](
    prefix="GT",
    seats=(2, MOST_PLAYERS),
    lacks={
        Part.BOT: "Battles are fought at a real table, so there is no play to judge.",
        Part.ENCODING: "Names and results are typed in, so its actions cannot be numbered.",
        Part.POSITIONS: "Its tests lay out their own positions.",
    },
    scenarios=None,
    clock=lambda state: (state.round, None),
    rounds=lambda state: state.round,
    # Every campaign begins alike, with nobody signed up, so nothing tells set-ups or results apart.
    groups=lambda state: (),
    group_order=(),
    setups=lambda pack: {},
    samples={
        "die": ((0, 0, 1, 1, 1, 2), (1,), (0, 5)),
        "acts": ((), (), (1, 1, 1, 1), (2, 1, 3, 1)),
        "plan": ((),),
    },
    label=lambda setup: "campaign",
    flags=(),
    read_flags=lambda flags, pack: {},
    hints={"players": "Players sign up once the campaign has started."},
    starter_flags=(),
    openspiel=None,
)
