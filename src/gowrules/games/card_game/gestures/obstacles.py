"""Why no plan involves a thing: the actions that a click on it means, and how they are refused."""

from collections.abc import Iterable, Mapping, Sequence
from typing import TypeAlias

from gowrules.games.card_game import actions
from gowrules.games.card_game.actions import Action
from gowrules.games.card_game.content.cards import CardType
from gowrules.games.card_game.mechanics.enemies import is_alive
from gowrules.games.card_game.mechanics.sets import mode_of
from gowrules.games.card_game.state import Table
from gowrules.games.card_game.tasks import HeroChoice
from gowrules.games.card_game.text.names import Names, column_id, rage_id
from gowrules.games.card_game.text.refusals import no_enemy, out_of_column
from gowrules.kernel.errors import Refusal
from gowrules.kernel.impasses import Impasse
from gowrules.kernel.questions import open_to, options_of

Stuck: TypeAlias = Impasse[Table, Action]

_TAKE_A_CARD = (actions.Discard, actions.Banish, actions.TakeUpgrade, actions.Draw)


def things(table: Table) -> Sequence[Mapping[str, str]]:
    """What begins a gesture comes first, and what it aims at last."""
    names = Names(table)
    content = names.content
    boards = zip(content.players, content.dashboards, strict=True)
    return [
        {rage_id(player): board.ability.name for player, board in boards},
        {it.id: names.ability(it.id) for it in content.abilities},
        {it: names.card(it).name for it in content.card},
        {it: names.standee(it) for it in content.standees}
        | {it: names.hero(it) for it in content.players},
        {it: names.at(it) for it in names.faces},
        {it: f"column {column}" for it, column in _columns(table).items()},
        {it: names.quest(it).name for it in content.briefing},
    ]


def _columns(table: Table) -> dict[str, int]:
    return {column_id(it): it for it in range(1, len(table.backs) // 2 + 1)}


def obstacle(stuck: Stuck) -> Refusal | None:
    """A thing is tried as the open question would take it, and else as a hero step would."""
    table, thing, content = stuck.table, stuck.thing, stuck.table.content
    offered = [it for asked in open_to(table, None) for it in options_of(table, *asked)]
    taken = {*map(type, offered)}
    if thing in content.card and taken.isdisjoint(_TAKE_A_CARD):
        return _playing(stuck)
    if thing in table.layout().positions and actions.ChooseEnemy not in taken:
        return _at_a_position(stuck)
    if (column := _columns(table).get(thing)) is not None:
        if actions.ChooseColumn in taken:
            return stuck.refusal([actions.ChooseColumn(column=column)])
        movers = [it.standee for it in offered if isinstance(it, actions.Move)]
        return _moving(stuck, _among(stuck.others, content.standees) or movers, [column])
    is_a_mover = actions.ChooseHero not in taken and not stuck.others
    if is_a_mover and thing in (*content.standees, *content.players):
        return (
            _moving(stuck, [thing], _columns(table).values()) if thing in content.standees else None
        )
    powers: list[Action] = [
        actions.UseRage(player=it) for it in content.players if rage_id(it) == thing
    ]
    for ability in content.abilities:
        if ability.id == thing and actions.RefreshAbility not in taken:
            powers += (
                actions.UseAbility(ability=thing, option=at) for at in range(len(ability.options))
            )
    return stuck.refusal(*([it] for it in powers)) if powers else stuck.in_place_of_kin()


def _among(ids: Iterable[str], kind: Iterable[str]) -> list[str]:
    return [it for it in ids if it in kind]


def _moving(stuck: Stuck, standees: Sequence[str], columns: Iterable[int]) -> Refusal | None:
    """Where no move is on offer, any standee is told why."""
    moves = (
        [actions.Move(standee=standee, column=column, slot=slot)]
        for column in columns
        for standee in standees or stuck.table.content.standees
        for slot in actions.Slot
    )
    return stuck.refusal(*moves)


def _plays(table: Table, card: str) -> list[actions.PlayCard]:
    """A card's modes, with a number last, since that begins nothing."""
    plays = (
        actions.PlayCard(card=card, mode=at) for at in range(len(table.content.card[card].modes))
    )
    return sorted(plays, key=lambda it: mode_of(table.content, it).kind is CardType.NUMBER)


def _playing(stuck: Stuck) -> Refusal | None:
    """A card alone, or in a set with another, which either may begin. A special is in no set."""
    table, own = stuck.table, _plays(stuck.table, stuck.thing)
    beside = [it for card in _among(stuck.others, table.content.card) for it in _plays(table, card)]
    if not beside:
        return stuck.refusal(*([it] for it in own))
    pairs = [
        (it, other)
        for other in beside
        for it in own
        if all(mode_of(table.content, play).kind is not CardType.SPECIAL for play in (it, other))
    ]
    return stuck.refusal(*pairs, *(pair[::-1] for pair in pairs))


def _at_a_position(stuck: Stuck) -> Refusal | None:
    """An undefeated enemy is attacked, and otherwise a spot is paid for."""
    table, position, task = stuck.table, stuck.thing, stuck.table.agenda[0]
    layout, cards = table.layout(), _among(stuck.others, table.content.card)
    at = layout.positions.index(position)
    if not is_alive(table, layout, at):
        payment: list[Action] = [actions.Discard(card=it) for it in cards]
        spots = range(len(layout.faces[at].spots))
        ways = ([actions.Interact(position=position, spot=it), *payment] for it in spots)
        return stuck.refusal(*ways) if spots else no_enemy(table, position, "CG-R-7")
    aim = actions.Attack(position=position)
    misses = [*stuck.near_misses(lambda it: aim if type(it) is type(aim) else None)]
    if misses:
        return misses[0] if all(misses) else None
    if not isinstance(task, HeroChoice):
        return stuck.refusal([aim])
    plays = (it for card in cards or table.heroes[task.seat].hand for it in _plays(table, card))
    attacks = (CardType.MELEE, CardType.RANGED)
    openings: list[list[Action]] = [
        [it] for it in plays if mode_of(table.content, it).kind in attacks
    ]
    return out_of_column(table, task.seat, at, "CG-ATTACK-1") or stuck.refusal(*openings or [[aim]])
