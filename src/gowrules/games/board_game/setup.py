"""Starting a game."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from gowrules.formats.packs import builtin_pack
from gowrules.games.board_game import tasks
from gowrules.games.board_game.content.components import BonusCard
from gowrules.games.board_game.content.in_play import Content
from gowrules.games.board_game.content.options import Options, TreeDeal
from gowrules.games.board_game.content.packs import BoardGamePack, content_for
from gowrules.games.board_game.figures import Hero
from gowrules.games.board_game.rules import GAME
from gowrules.games.board_game.source import Source
from gowrules.games.board_game.state import Table
from gowrules.kernel.arguments import first_counter, known, native, own_pack, read_options
from gowrules.kernel.content import Pack
from gowrules.kernel.errors import SetupError
from gowrules.kernel.escaping import written
from gowrules.kernel.piles import every_copy, pile
from gowrules.kernel.starting import starters

_TREES_EACH = 2


def scenarios(pack: Pack | None = None) -> tuple[str, ...]:
    """The IDs of the built-in Scenarios, or of a pack's, in the order of their numbers."""
    return _in_order(_pack(pack))


@lru_cache(maxsize=16)
def _in_order(pack: BoardGamePack) -> tuple[str, ...]:
    by_number = sorted(pack.scenarios, key=lambda scenario: scenario.number)
    return tuple(scenario.id for scenario in by_number)


def _set_up(
    *,
    seed: int | None = None,
    manual_chance: bool = False,
    scenario: str | None = None,
    solo: bool = False,
    monsters: Sequence[str] | None = None,
    boss: str | None = None,
    pack: Pack | None = None,
    options: Options | Mapping[str, object] | None = None,
) -> Table:
    """Set up the board game, and run it to its first decision.

    Args:
        seed: Decides every draw and roll. Give this or `manual_chance`.
        manual_chance: Stop at every draw and roll, with the outcomes as the legal actions.
        scenario: One of `scenarios()`: by default the first.
        solo: Play Kratos alone, with Atreus's abilities.
        monsters: The Monster kinds A and B: by default the Scenario's, or else random ones.
        boss: The Boss: by default the Scenario's, or else a random one.
        pack: Content from `load_pack`: by default ours.
        options: The rulings' options.

    Raises:
        SetupError: An argument is not valid. The message names the valid values.
    """
    rng, ids = first_counter(seed, manual_chance), scenarios(pack)
    if not isinstance(solo := native(solo), bool):
        raise SetupError(f"solo must be True or False, not {written(solo)}.")
    chosen = ids[0] if scenario is None else known("scenario", scenario, ids)
    content = content_for(_pack(pack), chosen, solo, read_options(options, Options))
    table = GAME.thaw(_unplayed(content))
    table.rng = rng
    table.agenda = setup_tasks(
        content,
        content.scenario.monsters if monsters is None else _two_kinds(content, native(monsters)),
        content.scenario.boss if boss is None else known("boss", boss, content.boss),
    )
    return table


new_game, trace_new_game = starters(GAME, _set_up)


def _pack(given: Pack | None) -> BoardGamePack:
    return (
        builtin_pack(GAME.name, BoardGamePack) if given is None else own_pack(given, BoardGamePack)
    )


def _two_kinds(content: Content, given: object) -> tuple[str, str]:
    if isinstance(given, str) or not isinstance(given, Sequence) or len(given) != 2:
        raise SetupError(
            f"monsters= takes two kinds, for A and B, of: {', '.join(content.monster)}."
        )
    a, b = (known("monster", kind, content.monster) for kind in given)
    if a == b:
        raise SetupError(f"Monsters A and B must be different kinds, not both {a!r}.")
    return a, b


@lru_cache(maxsize=64)
def _unplayed(content: Content) -> Table:
    """The table that every game with this content begins by copying."""
    return laid_out(content, None)


def laid_out(content: Content, rng: int | None) -> Table:
    """The table before any draw, with nothing on its agenda.

    BG-SETUP-1: the tracks begin on their first spaces. BG-SETUP-5: the Scenario's tokens are out.
    BG-SETUP-11: the starting Bonus cards are the deck, and the others the upgraded deck.
    BG-R-44: the Scenario's own cards are set aside.
    """
    common = [card for card in content.cards if not is_set_aside(card)]
    return Table(
        content=content,
        rng=rng,
        agenda=(),
        outcome=None,
        heroes=tuple(_hero(content, seat) for seat in range(len(content.players))),
        menace=content.menace.start,
        deck=every_copy(card for card in common if card.starting),
        upgraded=every_copy(card for card in common if not card.starting),
        aside=every_copy(card for card in content.cards if is_set_aside(card)),
        tokens=tuple(token.id for token in content.scenario.tokens if not token.aside),
        chests=every_copy(content.chests),
        quests=tuple(0 for _ in content.quests),
    )


def is_set_aside(card: BonusCard) -> bool:
    """BG-R-44: whether it is the Scenario's own."""
    return card.scenario is not None


def _hero(content: Content, seat: int) -> Hero:
    """BG-SETUP-3, BG-SETUP-10: a Hero has their starting Attack cards, and the rest as a deck.

    BG-SETUP-12, BG-R-7: they begin in the start Zone, with an empty hand.
    """
    hero, dashboard = content.players[seat], content.dashboards[seat]
    own = [card for card in content.attacks if card.owner == hero]
    return Hero(
        id=hero,
        zone=content.scenario.start,
        health=dashboard.health,
        hand_limit=dashboard.hand_limit,
        attacks=pile(card.id for card in own if card.starting or card.solo),
        attack_deck=pile(card.id for card in own if not (card.starting or card.solo)),
    )


@lru_cache(maxsize=256)
def setup_tasks(
    content: Content, monsters: tuple[str, str] | None, boss: str | None
) -> tuple[tasks.Task, ...]:
    """BG-SETUP-4: each Hero gets 2 skill trees.

    BG-SETUP-14: the Monsters and Boss are drawn unless dictated, and the Scenario's steps follow.
    """
    tree = tasks.DealTree if content.options.skill_trees is TreeDeal.RANDOM else tasks.SelectTree
    scenario = content.scenario
    steps = scenario.setup + (scenario.solo_setup if content.solo else ())
    return (
        *(tree(seat) for seat in range(len(content.players)) for _ in range(_TREES_EACH)),
        *(map(tasks.SetMonsterKind, monsters) if monsters else [tasks.DrawMonsterKind()] * 2),
        tasks.SetBoss(boss) if boss else tasks.DrawBoss(),
        tasks.FinishSetup(),
        tasks.Resolve(steps, Source("BG-SETUP-14", cause=scenario.id)),
        tasks.BeginRound(),
    )
