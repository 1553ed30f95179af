"""The one table: each task and its handler, printed rules first and house rules after."""

from collections.abc import Callable
from typing import Any, TypeVar

from gowrules.games.gog import secrecy, tasks, text
from gowrules.games.gog.actions import Action, DrawAbility, DrawTile, DrawTreasure, GoFirst, Roll
from gowrules.games.gog.chapters import buying, deploying, gathering, laying, turn, winning
from gowrules.games.gog.content.model import GogPack
from gowrules.games.gog.events import Event
from gowrules.games.gog.house import combat, dice, endings, terrain, trading, treasure
from gowrules.games.gog.invariants import INVARIANTS
from gowrules.games.gog.picture import picture
from gowrules.games.gog.state import State, Table, finish
from gowrules.games.gog.summary import summary
from gowrules.games.gog.view import View
from gowrules.kernel import legacy
from gowrules.kernel.errors import Refusal
from gowrules.kernel.handlers import Automatic, Handler
from gowrules.kernel.records import Outcome

K = TypeVar("K")


def _active(table: Table, task: object) -> tuple[str, ...]:
    return (table.active,)


def _in_phase(
    explain: Callable[[Table, K, Action], Refusal | None],
) -> Callable[[Table, K, Any], Refusal | None]:
    return lambda table, task, action: (
        turn.out_of_phase(table, action) or explain(table, task, action)
    )


def decided(table: Table) -> Outcome | None:
    """The end that the position shows, if any."""
    return endings.last_one_in(table) or winning.victory(table)


def stop_if_decided(table: Table) -> None:
    """GOG-WIN-6: play stops the instant that someone has won."""
    outcome = decided(table)
    if outcome is not None:
        finish(table, outcome)


PRINTED: tuple[Handler[Table], ...] = (
    legacy.Choice(
        task=tasks.ChoosingCorner,
        kind="corner",
        rule="GOG-SET-6",
        who=_active,
        options=laying.corner_options,
        answer=laying.choose_corner,
        explain=laying.explain_corner,
    ),
    legacy.Chance(
        task=tasks.ChoosingFirst,
        kind="first_player",
        rule="GOG-SET-7",
        urn=lambda table, task: table.content.players,
        outcome=lambda task, player: GoFirst(player=player),
        answer=laying.choose_first,
        explain=laying.explain_first,
    ),
    legacy.Chance(
        task=tasks.DrawingTile,
        kind="draw_tile",
        rule="GOG-SET-8",
        urn=lambda table, task: table.tile_pile,
        outcome=lambda task, tile: DrawTile(tile=tile),
        answer=laying.draw_tile,
        explain=laying.explain_draw,
    ),
    legacy.Choice(
        task=tasks.LayingTile,
        kind="lay_tile",
        rule="GOG-SET-8",
        who=_active,
        options=laying.tile_options,
        answer=laying.lay_tile,
        explain=laying.explain_tile,
        always=True,
    ),
    Automatic(tasks.Mustering, deploying.muster),
    legacy.Choice(
        task=tasks.PlacingSoldier,
        kind="place_soldier",
        rule="GOG-SET-12",
        who=_active,
        options=deploying.soldier_options,
        answer=deploying.place_soldier,
        explain=deploying.explain_soldier,
        draft=deploying.soldiers_so_far,
    ),
    legacy.Choice(
        task=tasks.PlacingGog,
        kind="place_gog",
        rule="GOG-SET-13",
        who=_active,
        options=deploying.gog_options,
        answer=deploying.place_gog,
        explain=deploying.explain_centre,
    ),
    legacy.Choice(
        task=tasks.PlacingAngel,
        kind="place_angel",
        rule="GOG-SET-13",
        who=_active,
        options=deploying.angel_options,
        answer=deploying.place_angel,
        explain=deploying.explain_centre,
    ),
    Automatic(tasks.StartingTurn, turn.start_turn),
    Automatic(tasks.StartingPhase, turn.start_phase),
    Automatic(tasks.Gathering, gathering.gather),
    legacy.Choice(
        task=tasks.Buying,
        kind="buy",
        rule="GOG-R-8",
        who=_active,
        options=buying.options,
        answer=buying.buy,
        explain=_in_phase(buying.explain),
        always=True,
    ),
    legacy.Chance(
        task=tasks.DrawingAbility,
        kind="draw_ability",
        rule="GOG-R-9",
        urn=lambda table, task: table.ability_deck,
        outcome=lambda task, card: DrawAbility(card=card),
        answer=buying.draw_ability,
        explain=buying.explain_draw,
    ),
    Automatic(tasks.EndingTurn, turn.end_turn),
)

HOUSE: tuple[Handler[Table], ...] = (
    Automatic(tasks.Draining, terrain.drain),
    legacy.Choice(
        task=tasks.Trading,
        kind="trade",
        rule="GOG-H-4",
        who=_active,
        options=trading.options,
        answer=trading.trade,
        explain=_in_phase(trading.explain),
        always=True,
    ),
    legacy.Choice(
        task=tasks.PlayingTreasure,
        kind="treasure",
        rule="GOG-H-5",
        who=_active,
        options=treasure.options,
        answer=treasure.play,
        explain=_in_phase(treasure.explain),
        always=True,
    ),
    Automatic(tasks.TakingDice, dice.take_dice),
    legacy.Chance(
        task=tasks.Rolling,
        kind="roll",
        rule="GOG-H-6",
        urn=lambda table, task: dice.FACES,
        outcome=lambda task, pips: Roll(pips=pips),
        answer=dice.roll,
        explain=_in_phase(dice.explain_roll),
    ),
    legacy.Choice(
        task=tasks.SpendingDie,
        kind="die",
        rule="GOG-H-6",
        who=_active,
        options=dice.uses,
        answer=dice.use,
        otherwise=dice.forfeit,
        explain=_in_phase(dice.explain_use),
        always=True,
    ),
    legacy.Choice(
        task=tasks.Moving,
        kind="destination",
        rule="GOG-H-7",
        who=_active,
        options=dice.stops,
        answer=dice.go_to,
        explain=_in_phase(dice.explain_stop),
        draft=dice.move_so_far,
        always=True,
    ),
    Automatic(tasks.Attacking, combat.fight),
    Automatic(tasks.Conquering, combat.conquer),
    Automatic(tasks.Eliminating, endings.eliminate),
    Automatic(tasks.Searching, terrain.search),
    legacy.Chance(
        task=tasks.DrawingTreasure,
        kind="draw_treasure",
        rule="GOG-H-15",
        urn=lambda table, task: table.treasure_deck,
        outcome=lambda task, card: DrawTreasure(card=card),
        answer=treasure.draw,
        explain=treasure.explain_draw,
    ),
    Automatic(tasks.EndingRound, endings.end_round),
)

GAME = legacy.Game(
    table_class=Table,
    task=tasks.Task,
    name="gog",
    title="Battle of Gog",
    state_class=State,
    view_class=View,
    pack_class=GogPack,
    action=Action,
    event=Event,
    handlers=PRINTED + HOUSE,
    invariants=INVARIANTS,
    after_task=stop_if_decided,
    end_rule="GOG-WIN-6",
    prompt=text.prompt,
    describe=text.describe,
    view=secrecy.view_of,
    summary=summary,
    picture=picture,
    redact=secrecy.redact,
    redraw=secrecy.redraw,
)
