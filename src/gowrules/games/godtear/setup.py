"""Starting a campaign."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from gowrules.formats.packs import builtin_pack
from gowrules.games.godtear.content.cards import Card
from gowrules.games.godtear.content.in_play import EDITION, Content
from gowrules.games.godtear.content.options import Format, Options
from gowrules.games.godtear.content.packs import CampaignPack
from gowrules.games.godtear.rules import GAME
from gowrules.games.godtear.state import Table
from gowrules.games.godtear.tasks import Attend
from gowrules.kernel.arguments import first_counter, own_pack, read_options
from gowrules.kernel.content import Pack
from gowrules.kernel.copying import evolve
from gowrules.kernel.errors import SetupError
from gowrules.kernel.shapes import misfits
from gowrules.kernel.starting import starters


def _set_up(
    *,
    seed: int | None = None,
    manual_chance: bool = False,
    pack: Pack | None = None,
    options: Options | Mapping[str, object] | None = None,
    expansions: Sequence[Pack] = (),
) -> Table:
    """A campaign that is open for sign-up.

    Args:
        seed: Lets the engine deal and roll.
        manual_chance: Asks for every deal and roll instead, for real cards and dice.
        pack: The cards and champions. By default, our invented sample pack.
        options: The format, the die, and a long campaign's acts and plan.
        expansions: Further packs. Their champions can be signed up and recruited. Their cards
            can be named in a plan, those of the first as `x1-ID`, the second as `x2-ID`.

    Raises:
        SetupError: An argument is not valid, or no campaign can run with them together.
    """
    rng = first_counter(seed, manual_chance)
    if not isinstance(expansions, list | tuple):
        raise SetupError("expansions= takes a list of packs.")
    content = _content(
        builtin_pack("godtear", CampaignPack) if pack is None else own_pack(pack, CampaignPack),
        tuple(own_pack(expansion, CampaignPack) for expansion in expansions),
        read_options(_with_plan_as_tuples(options), Options),
    )
    return first_table(content, rng)


new_game, trace_new_game = starters(GAME, _set_up)


def first_table(content: Content, rng: int | None) -> Table:
    """The table before any task has run."""
    return Table(content=content, rng=rng, agenda=(Attend(),), outcome=None)


def _with_plan_as_tuples(
    options: Options | Mapping[str, object] | None,
) -> Options | Mapping[str, object] | None:
    if isinstance(options, Mapping) and isinstance(plan := options.get("plan"), list | tuple):
        return {**options, "plan": [tuple(one) if isinstance(one, list) else one for one in plan]}
    return options


@lru_cache(maxsize=16)
def _content(pack: CampaignPack, expansions: tuple[CampaignPack, ...], options: Options) -> Content:
    """GT-CUS-1, GT-CUS-2: expansions add their champions, and their cards as spare locations."""
    cards, champions = pack.cards, pack.champions
    for number, expansion in enumerate(expansions, start=1):
        champions += tuple(one for one in expansion.champions if one not in champions)
        if options.format is Format.LONG:
            cards += tuple(_spare(card, f"x{number}-") for card in expansion.cards)
    content = Content(
        edition=EDITION,
        name=pack.name,
        credit=pack.credit,
        cards=cards,
        endings=pack.endings,
        champions=champions,
        options=options,
    )
    too_big = list(misfits(content, Content, "content")) if expansions else []
    if faults := too_big or [str(fault) for fault in content.faults()]:
        raise SetupError("\n".join(faults))
    return content


def _spare(card: Card, prefix: str) -> Card:
    """A card of another pack, under an ID that cannot clash, outside any deck and unlinked."""
    id_, partner = prefix + card.id, prefix + card.partner
    return evolve(card, id=id_, partner=partner, deck=None, win=None, loss=None)
