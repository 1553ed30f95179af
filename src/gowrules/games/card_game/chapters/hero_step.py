"""The hero step: moving, interacting, and starting to play cards."""

from functools import lru_cache
from typing import TypeAlias

from gowrules.games.card_game import actions, events, tasks
from gowrules.games.card_game.content.cards import CardType, Moment
from gowrules.games.card_game.content.scenes import Hook, Spot
from gowrules.games.card_game.events import Phase
from gowrules.games.card_game.mechanics.boxes import queue_effects, wake
from gowrules.games.card_game.mechanics.causes import by_face
from gowrules.games.card_game.mechanics.hands import discard, discard_played, play
from gowrules.games.card_game.mechanics.modifiers import TURN_LONG, expire
from gowrules.games.card_game.mechanics.phases import begin
from gowrules.games.card_game.mechanics.powers import Use, ask_at_once, open_window, use, uses
from gowrules.games.card_game.mechanics.questions import PlayerChoice
from gowrules.games.card_game.mechanics.reach import in_reach
from gowrules.games.card_game.mechanics.sets import can_pay, mode_of, payments
from gowrules.games.card_game.mechanics.shared import CLOSE_EVENT, by_seat, remembered
from gowrules.games.card_game.mechanics.standees import columns_of, move, moves_from, swap
from gowrules.games.card_game.state import OFF, Table
from gowrules.games.card_game.text.cards import cost_text, need_text, spot_name
from gowrules.games.card_game.text.phrases import (
    named_card,
    named_face,
    named_hero,
)
from gowrules.games.card_game.text.refusals import (
    NO_NUMBER,
    no_such_position,
    not_in_hand,
    out_of_column,
    why_not_move,
    why_not_play,
    why_not_use,
)
from gowrules.kernel.errors import Refusal
from gowrules.kernel.handlers import Automatic
from gowrules.kernel.records import BaseAction
from gowrules.kernel.refusals import refuse
from gowrules.kernel.saying import Detail, Phrase, Said, say

HeroAction: TypeAlias = actions.Move | actions.Swap | actions.Interact | Use | actions.EndHeroStep

_OWN_STEP, _ALLY_STEP = Moment.OWN_STEP, Moment.ALLY_STEP
_HERO_STEP, _SPECIAL = Phase.HERO_STEP, CardType.SPECIAL
_END = (actions.EndHeroStep(),)
_HERO_CHOICE, _BUILD_ATTACK = by_seat(tasks.HeroChoice), by_seat(tasks.BuildAttack)
_interact, _pay_spot = remembered(actions.Interact), remembered(tasks.PaySpot)


def begin_turn(table: Table, task: tasks.BeginTurn) -> None:
    """CG-DEFEND-6: a hero who is down has no hero step. CG-R-30: nor has a carried one."""
    if table.modifiers:
        expire(table, TURN_LONG, "CG-ROUND-2")
    if not table.heroes[task.seat].down and table.content.standees_of[task.seat]:
        table.moves = 0
        begin(table, _HERO_STEP, task.seat, "CG-ROUND-2")
        _carry_on(table, _HERO_CHOICE[task.seat])
    elif table.phase is not _HERO_STEP:
        # CG-INV-9: a hero step keeps its count until another phase begins.
        table.active, table.moves = task.seat, 0


def _carry_on(table: Table, task: tasks.HeroChoice) -> None:
    """CG-R-8: the allies have a window before each choice."""
    if _ALLY_STEP in table.content.windows and len(table.heroes) > 1:
        (open_window if table.queued else ask_at_once)(table, _ALLY_STEP)
    table.queued += (task,)


class TakingTurn(PlayerChoice[tasks.HeroChoice, HeroAction]):
    """CG-HERO-1: cards, interactions, rage and the move come in any order, and are optional."""

    task, kind, rule, always = tasks.HeroChoice, "turn", "CG-HERO-1", True

    def prompt(self, table: Table, task: tasks.HeroChoice) -> Said:
        return say("{hero}, what do you do?", hero=named_hero(table, task.seat))

    def options(self, table: Table, task: tasks.HeroChoice) -> tuple[HeroAction, ...]:
        seat = task.seat
        hero = table.heroes[seat]
        if hero.down:
            return ()
        found: tuple[HeroAction, ...] = _scene_choices(table, seat, hero.hand)
        found += uses(table, seat, _OWN_STEP)
        if table.moves == 0:
            found += _own_moves(table, seat)
        return found + _END

    def answer(self, table: Table, task: tasks.HeroChoice, action: HeroAction) -> None:
        """CG-CARD-6: the hero step is where attacks are made."""
        if isinstance(action, actions.EndHeroStep):
            return
        if isinstance(action, actions.Move):
            table.moves += 1
            move(table, action, "CG-HERO-3")
        elif (
            isinstance(action, actions.PlayCard)
            and mode_of(table.content, action).kind is not _SPECIAL
        ):
            play(table, task.seat, action.card, "CG-CARD-4")
            table.draft = (action,)
            table.queued += (_BUILD_ATTACK[task.seat],)
        elif isinstance(action, actions.Swap):
            table.moves += 1
            swap(table, table.content.standees.index(action.standee))
        elif isinstance(action, actions.Interact):
            at = table.layout().positions.index(action.position)
            _keep_paying(table, _pay_spot(task.seat, at, action.spot))
        else:
            use(table, task.seat, action)
        _carry_on(table, task)

    def why_not(self, table: Table, task: tasks.HeroChoice, action: BaseAction) -> Refusal | None:
        if isinstance(action, actions.Move | actions.Swap):
            if table.moves:
                return refuse("already_moved", "CG-HERO-2", "You have already moved this turn.")
            return why_not_move(table, table.content.standees_of[task.seat], action)
        if isinstance(action, actions.Interact):
            return _why_not_interact(table, task.seat, action)
        if isinstance(action, actions.Attack):
            return refuse(
                "no_set", "CG-CARD-4", say("Play a melee or ranged card first.", reason="attack")
            )
        if isinstance(action, actions.PlayCard) and not why_not_play(table, task.seat, action):
            kind = mode_of(table.content, action).kind
            if kind in (CardType.MELEE, CardType.RANGED):
                return _why_not_attack(table, task.seat, kind)
        return why_not_use(table, task.seat, _OWN_STEP, action)


def _scene_choices(
    table: Table, seat: int, hand: tuple[str, ...]
) -> tuple[actions.Interact | actions.PlayCard, ...]:
    """The spots that a hand can pay for, and the attacks that it can start on some enemy."""
    layout, book = table.layout(), table.content.playbook
    found: tuple[actions.Interact | actions.PlayCard, ...] = ()
    lowest = -1
    for column in columns_of(table, seat):
        for at in layout.foes[column]:
            if at > lowest and not table.tokens[at].dead:
                lowest = at
        for at, index in layout.spots[column]:
            spot = layout.faces[at].spots[index]
            if can_pay(book, hand, spot.cost, spot.total):
                found += (_interact(position=layout.positions[at], spot=index),)
    if lowest >= layout.columns:
        return found + book.melee.plays(hand, opening=True) + book.ranged.plays(hand, opening=True)
    return found + book.ranged.plays(hand, opening=True) if lowest >= 0 else found


def _own_moves(table: Table, seat: int) -> tuple[actions.Move | actions.Swap, ...]:
    """The moves and swaps of each of a hero's standees."""
    content, slots = table.content, table.slots
    found: tuple[actions.Move | actions.Swap, ...] = ()
    for standee in content.standees_of[seat]:
        found += _moves(content.standees[standee], slots[standee], slots, len(table.backs))
    return found


@lru_cache(maxsize=8192)
def _moves(
    name: str, own: int, slots: tuple[int, ...], size: int
) -> tuple[actions.Move | actions.Swap, ...]:
    """CG-HERO-2: the turn's one move. CG-R-30: either standee of a pair may take it."""
    if own == OFF:
        return ()
    moves = moves_from(name, own, slots, size)
    return (*moves, actions.Swap(standee=name)) if own % 2 == 1 or own + 1 in slots else moves


def _why_not_interact(table: Table, seat: int, action: actions.Interact) -> Refusal:
    """CG-HERO-7: a spot is used from its own column, for its whole cost."""
    layout = table.layout()
    if misnamed := no_such_position(table, action.position):
        return misnamed
    at = layout.positions.index(action.position)
    if not 0 <= action.spot < len(layout.faces[at].spots):
        said = say(
            "There is no such interaction spot on {position}.", position=named_face(table, at)
        )
        return refuse("no_such_spot", "CG-HERO-7", said)
    if elsewhere := out_of_column(table, seat, at, "CG-HERO-7"):
        return elsewhere
    spot = layout.faces[at].spots[action.spot]
    cost = Phrase(tuple(need.value for need in spot.cost), cost_text(spot))
    said = say(
        "{spot} costs {cost}, which your hand cannot pay.",
        cost=cost,
        total=spot.total,
        **_named_spot(table, at, action.spot),
    )
    return refuse("cannot_pay", "CG-R-12", said)


def _named_spot(table: Table, at: int, spot: int) -> dict[str, Phrase]:
    return {
        "position": named_face(table, at),
        "spot": Phrase(spot, spot_name(table.layout().faces[at], spot)),
    }


def _why_not_attack(table: Table, seat: int, kind: CardType) -> Refusal:
    """CG-R-7: an attack is begun only if it can be finished, with a number and a target."""
    if in_reach(table, table.layout(), columns_of(table, seat), kind):
        return NO_NUMBER
    rule = "CG-ATTACK-2" if kind is CardType.MELEE else "CG-ATTACK-3"
    said = say("No enemy in your column is within {kind} reach.", kind=kind.value)
    return refuse("no_target", rule, said)


def _spot_of(table: Table, task: tasks.PaySpot) -> Spot:
    """The spot being paid for."""
    return table.layout().faces[task.at].spots[task.spot]


class Paying(PlayerChoice[tasks.PaySpot, actions.Discard]):
    """CG-HERO-7, CG-R-12: a spot's cost is paid one card at a time, in its printed order."""

    task, kind, rule, always = tasks.PaySpot, "payment", "CG-HERO-7", True

    def prompt(self, table: Table, task: tasks.PaySpot) -> Said:
        due, spot = _due(table, task), _named_spot(table, task.at, task.spot)
        return say("Discard {need} to pay for {spot}.", **due, **spot)

    def options(self, table: Table, task: tasks.PaySpot) -> tuple[actions.Discard, ...]:
        spot, hand = _spot_of(table, task), table.heroes[task.seat].hand
        needs, total = spot.cost[task.paid :], spot.total - task.total
        return payments(table.content.playbook, hand, needs, total)

    def answer(self, table: Table, task: tasks.PaySpot, action: actions.Discard) -> None:
        """CG-HERO-7: the cost is discarded. CG-HERO-8: that earns no rage."""
        discard(table, task.seat, action.card, "CG-HERO-7")
        _keep_paying(table, _after_paying(table, task, action.card))

    def follows(self, table: Table, task: tasks.PaySpot) -> bool:
        return True

    def why_not(self, table: Table, task: tasks.PaySpot, action: BaseAction) -> Refusal | None:
        if not isinstance(action, actions.Discard):
            return refuse("cost_unpaid", "CG-R-12", "Finish paying for the spot first.")
        if action.card not in table.heroes[task.seat].hand:
            return not_in_hand(table, task.seat, action.card, "CG-R-12")
        needs, card = _spot_of(table, task).cost[task.paid :], named_card(table, action.card)
        if needs and action.card in table.content.playbook.payers[needs[0]]:
            said = say(
                "{card} is needed for a later part of the cost.", card=card, reason="needed_later"
            )
        else:
            said = say(
                "This part of the cost is {need}, and {card} does not pay it.",
                card=card,
                reason="unfit",
                **_due(table, task),
            )
        return refuse("wrong_payment", "CG-R-12", said)


def _due(table: Table, task: tasks.PaySpot) -> dict[str, Detail | Phrase]:
    """The part of a cost that is to be paid next, and what is left of its total."""
    spot = _spot_of(table, task)
    total = spot.total - task.total
    if task.paid < len(spot.cost):
        need = spot.cost[task.paid]
        return {"need": Phrase(need.value, need_text(need)), "total": total}
    return {
        "need": Phrase("total", f"numbers worth {total}{' more' * (task.total > 0)}"),
        "total": total,
    }


def _after_paying(table: Table, task: tasks.PaySpot, card: str) -> tasks.PaySpot:
    """CG-R-12: a card pays the next requirement, or else counts towards the total."""
    paid, total = task.paid, task.total
    if paid < len(_spot_of(table, task).cost):
        paid += 1
    else:
        total += table.content.playbook.worth[card]
    return _pay_spot(task.seat, task.at, task.spot, paid, total)


def _keep_paying(table: Table, task: tasks.PaySpot) -> None:
    """CG-HERO-7: a spot's effect happens once its whole cost is paid."""
    spot = _spot_of(table, task)
    if task.paid < len(spot.cost) or task.total < spot.total:
        table.queue(task)
        return
    player, position = table.heroes[task.seat].id, table.layout().positions[task.at]
    table.tell(
        events.Interacted, player=player, position=position, name=spot.name, rule="CG-HERO-7"
    )
    queue_effects(
        table, spot.effects, task.seat, task.at, "CG-HERO-7", by_face(table.layout(), task.at)
    )
    wake(table, Hook.INTERACTION, task.seat)
    table.queue(CLOSE_EVENT)


HANDLERS = (
    Automatic(tasks.BeginTurn, begin_turn),
    TakingTurn(),
    Paying(),
    Automatic(tasks.DiscardPlayed, discard_played),
)
