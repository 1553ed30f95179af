"""Starting a game."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from gowrules.formats.packs import builtin_pack
from gowrules.games.card_game.chapters.setup import LAID_OUT
from gowrules.games.card_game.content.checks import team_faults
from gowrules.games.card_game.content.packs import EDITION, CardGamePack, Content, Options
from gowrules.games.card_game.pieces import Hero
from gowrules.games.card_game.rules import GAME
from gowrules.games.card_game.state import OFF, Table
from gowrules.games.card_game.tasks import DealQuest, PickQuest, Task
from gowrules.kernel.arguments import first_counter, known, native, own_pack, read_options
from gowrules.kernel.content import Pack
from gowrules.kernel.errors import SetupError
from gowrules.kernel.escaping import written
from gowrules.kernel.piles import pile
from gowrules.kernel.starting import starters

MOST_PLAYERS = 4

_SETTING_UP: tuple[Task, ...] = (
    *(DealQuest(boss=False),) * LAID_OUT,
    *(DealQuest(boss=True),) * LAID_OUT,
    PickQuest(),
)


def _set_up(
    *,
    seed: int | None = None,
    manual_chance: bool = False,
    players: int | Sequence[str] = 2,
    leader: str | None = None,
    pack: Pack | None = None,
    options: Options | Mapping[str, object] | None = None,
) -> Table:
    """A game of God of War: The Card Game, waiting for the first standee to be placed.

    Args:
        seed: Decides every draw and roll.
        manual_chance: Instead of a seed, stop at each draw and roll to be told the result.
        players: The heroes' IDs in clockwise order, or how many of the pack's heroes to take,
            from 1 to 4. A lone hero plays solo, with the companions.
        leader: Who starts with the first player token (CG-SETUP-10). By default, the first.
        pack: Content from `load_pack`, in place of our stand-in pack.
        options: An `Options`, or its fields by name.

    Raises:
        SetupError: An argument is not allowed.
    """
    rng = first_counter(seed, manual_chance)
    box = builtin_pack("card_game", CardGamePack) if pack is None else own_pack(pack, CardGamePack)
    content = _content(box, _team(box, native(players)), read_options(options, Options))
    table = new_table(content, rng)
    if leader is not None:
        table.leader = content.players.index(known("leader", leader, content.players))
    return table


new_game, trace_new_game = starters(GAME, _set_up)


def new_table(content: Content, rng: int | None) -> Table:
    """The table before any quest is laid out.

    CG-SETUP-2: heroes have their tokens. CG-SETUP-3: decks are shuffled. CG-SETUP-4: rage is 0.
    """
    return Table(
        content=content,
        rng=rng,
        agenda=_SETTING_UP,
        outcome=None,
        heroes=_fresh_heroes(content),
        slots=tuple([OFF for _ in content.standees]),
        upgrade_deck=content.upgrades,
        supply=content.supply_cards,
    )


@lru_cache(maxsize=64)
def _fresh_heroes(content: Content) -> tuple[Hero, ...]:
    return tuple(
        Hero(id=sheet.id, deck=pile(sheet.deck), tokens=dashboard.tokens)
        for sheet, dashboard in zip(content.heroes, content.dashboards, strict=True)
    )


def _team(pack: CardGamePack, players: int | Sequence[str]) -> tuple[str, ...]:
    """CG-SETUP-1: each player picks a hero. CG-SOLO-1: a lone player needs a solo dashboard."""
    heroes, most = [hero.id for hero in pack.heroes], min(MOST_PLAYERS, len(pack.heroes))
    if type(players) is int and 1 <= players <= most:
        soloists = [hero.id for hero in pack.heroes if hero.solo] if players == 1 else []
        return tuple((soloists or heroes)[:players])
    if isinstance(players, list | tuple) and 1 <= len(players) <= most:
        return tuple(known("hero", hero, heroes) for hero in players)
    raise SetupError(
        f"players= takes a number from 1 to {most}, or a list of that many of "
        f"{', '.join(heroes)}; not {written(players)}."
    )


@lru_cache(maxsize=64)
def _content(pack: CardGamePack, team: tuple[str, ...], options: Options) -> Content:
    """CG-SETUP-1: the other heroes are out of play. CG-SOLO-2: companions join a lone player."""
    sheets = {hero.id: hero for hero in pack.heroes}
    heroes = tuple(sheets[hero] for hero in team)
    for fault in team_faults(heroes, pack.quests + pack.bosses):
        raise SetupError(f"These heroes cannot play: {fault.cause}.")
    used = {card for hero in heroes for card in hero.deck}
    unused = {card for hero in pack.heroes for card in hero.deck} - used
    return Content(
        edition=EDITION,
        options=options,
        runes=pack.runes,
        die=pack.die,
        supplies=pack.supplies,
        cards=tuple(card for card in pack.cards if card.rune or card.id not in unused),
        heroes=heroes,
        abilities=pack.abilities if len(heroes) == 1 else (),
        quests=pack.quests,
        bosses=pack.bosses,
    )
