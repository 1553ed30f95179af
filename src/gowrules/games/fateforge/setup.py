"""Starting a campaign."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from gowrules.formats.packs import builtin_pack
from gowrules.games.fateforge import tasks
from gowrules.games.fateforge.chapters.shopping import BUDGET
from gowrules.games.fateforge.content.campaign import (
    EDITION,
    MOST_HEROES,
    Content,
    FateforgePack,
    Options,
)
from gowrules.games.fateforge.pieces import Hero
from gowrules.games.fateforge.rules import GAME
from gowrules.games.fateforge.state import Table
from gowrules.kernel.arguments import first_counter, known, native, own_pack, read_options
from gowrules.kernel.content import Pack
from gowrules.kernel.errors import SetupError
from gowrules.kernel.piles import pile
from gowrules.kernel.starting import starters


def _set_up(
    *,
    seed: int | None = None,
    manual_chance: bool = False,
    pack: Pack | None = None,
    options: Options | Mapping[str, object] | None = None,
    heroes: Sequence[str] | None = None,
) -> Table:
    """A campaign, with the first hero about to shop for skills.

    FF-SET-1: no hero starts with a skill.

    Args:
        seed: Decides directions and Corruption draws.
        manual_chance: Ask for those instead.
        pack: What `load_pack` returned. The default is our invented campaign.
        options: The referee has none to set.
        heroes: The IDs of 1 to 4 heroes, in player order. The default is the pack's first four.

    Raises:
        SetupError: An argument is not valid.
    """
    rng = first_counter(seed, manual_chance)
    chosen = (
        builtin_pack("fateforge", FateforgePack) if pack is None else own_pack(pack, FateforgePack)
    )
    content = _in_play(chosen, _party(chosen, native(heroes)), read_options(options, Options))
    return first_table(content, rng)


new_game, trace_new_game = starters(GAME, _set_up)


def first_table(content: Content, rng: int | None) -> Table:
    """The table before any task has run."""
    return Table(
        content=content,
        rng=rng,
        agenda=(*(tasks.StartShopping(hero) for hero in content.party), tasks.StartStory()),
        outcome=None,
        heroes=tuple(
            Hero(id=it.id, health=it.health, energy=it.energy, purse=BUDGET, items=pile(it.items))
            for it in content.heroes
        ),
        order=content.party,
        corruption_deck=content.corruption_deck,
    )


def _party(pack: FateforgePack, heroes: Sequence[str] | None) -> tuple[str, ...]:
    ids = [hero.id for hero in pack.heroes]
    if heroes is None:
        return tuple(ids[:MOST_HEROES])
    if not isinstance(heroes, list | tuple) or not 1 <= len(heroes) <= MOST_HEROES:
        raise SetupError(f"heroes= takes a list of 1 to {MOST_HEROES} of: {', '.join(ids)}.")
    party = tuple(known("hero", hero, ids) for hero in heroes)
    if len(set(party)) < len(party):
        raise SetupError("heroes= names a hero twice.")
    return party


@lru_cache(maxsize=16)
def _in_play(pack: FateforgePack, party: tuple[str, ...], options: Options) -> Content:
    return Content(
        edition=EDITION,
        name=pack.name,
        credit=pack.credit,
        heroes=tuple(hero for wanted in party for hero in pack.heroes if hero.id == wanted),
        skills=tuple(skill for skill in pack.skills if skill.owner in party),
        cards=pack.cards,
        corruption=pack.corruption,
        scenes=pack.scenes,
        options=options,
    )
