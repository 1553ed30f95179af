"""Effects that move Bonus cards from place to place."""

from collections.abc import Sequence

from gowrules.games.board_game import actions, events, tasks
from gowrules.games.board_game.content.keywords import HEROES, Pile, Who
from gowrules.games.board_game.events import Area
from gowrules.games.board_game.figures import evolve_hero
from gowrules.games.board_game.mechanics import costs, hands, selectors
from gowrules.games.board_game.mechanics.questions import Drawing, HeroChoice
from gowrules.games.board_game.state import Table
from gowrules.games.board_game.text.effects import effects_text
from gowrules.games.board_game.text.names import Names, named, named_hero
from gowrules.games.board_game.text.saying import sourced
from gowrules.kernel.copying import evolve
from gowrules.kernel.errors import Refusal
from gowrules.kernel.handlers import Automatic
from gowrules.kernel.piles import distinct, with_card, without
from gowrules.kernel.records import BaseAction
from gowrules.kernel.refusals import refuse
from gowrules.kernel.saying import Phrase, Said, say
from gowrules.kernel.words import one_line

_AREAS = {pile: Area(pile) for pile in Pile}


class PickingCard(HeroChoice[tasks.PickCardToMove, actions.PickCard]):
    """BG-R-44: the Hero whom the effect reaches picks each card."""

    task, kind, rule = tasks.PickCardToMove, "effect_card", "BG-R-44"

    def prompt(self, table: Table, task: tasks.PickCardToMove) -> Said:
        return _prompt(table, "{hero}: {effect}.", task)

    def options(self, table: Table, task: tasks.PickCardToMove) -> tuple[actions.PickCard, ...]:
        cards = distinct(costs.spare(table, task))
        return tuple(actions.PickCard(card=card) for card in cards)

    def answer(self, table: Table, task: tasks.PickCardToMove, action: actions.PickCard) -> None:
        _move(table, task, action.card)

    def explain(self, table: Table, task: tasks.PickCardToMove, action: BaseAction) -> Refusal:
        movable = costs.movable(table, task.seat, task.effect)
        if not (isinstance(action, actions.PickCard) and action.card in movable):
            return super().explain(table, task, action)
        card = named(table, action.card)
        said = say("{card} is needed for the rest of the cost.", card=card, reason="owed")
        return refuse("not_offered", "BG-R-45", said)

    def rank(self, table: Table, action: actions.PickCard) -> str | None:
        """The order of one effect's cards matters only on the deck."""
        task = table.agenda[0]
        assert isinstance(task, tasks.PickCardToMove)
        is_first = task.left == task.effect.amount
        return None if is_first or task.effect.into is Pile.DECK else action.card

    def follows(self, table: Table, task: tasks.PickCardToMove) -> bool:
        return task.source.hero is not None


class PickingHiddenCard(PickingCard):
    """BG-R-33: a closed hand's Hero is always asked, or all would know that it gave no choice."""

    task, always = tasks.PickHiddenCard, True


class DrawingCard(Drawing[tasks.DrawCardToMove]):
    """BG-R-44: or else chance does."""

    task, kind, rule = tasks.DrawCardToMove, "draw_moved", "BG-R-44"

    def prompt(self, table: Table, task: tasks.DrawCardToMove) -> Said:
        return _prompt(table, "{hero}: {effect}. Which is it?", task)

    def urn(self, table: Table, task: tasks.DrawCardToMove) -> Sequence[str]:
        return costs.spare(table, task)

    def answer(self, table: Table, task: tasks.DrawCardToMove, card: str) -> None:
        _move(table, task, card)


def _prompt(table: Table, template: str, task: tasks.PickCardToMove | tasks.DrawCardToMove) -> Said:
    effect = task.effect
    rest = evolve(effect, who=Who.SELF, within=None, amount=task.left)
    words = Phrase("move_cards", one_line(effects_text((rest,), Names(table))))
    details = {"amount": task.left, "out_of": effect.out_of.value, "into": effect.into.value}
    said = say(template, hero=named_hero(table, task.seat), effect=words, **details)
    return sourced(table, task.source, said)


def _move(table: Table, task: tasks.PickCardToMove | tasks.DrawCardToMove, card: str) -> None:
    """BG-R-44: the card moves face up. It may take a hand above its limit."""
    seat, effect = task.seat, task.effect
    _take(table, seat, effect.out_of, card)
    _give(table, seat, effect.into, card)
    table.tell(
        events.CardMoved,
        card=card,
        origin=_AREAS[effect.out_of],
        destination=_AREAS[effect.into],
        hero=HEROES[seat],
        rule="BG-R-44",
        cause=task.source.cause,
    )
    if task.left > 1:
        table.queue(evolve(task, left=task.left - 1))


def _take(table: Table, seat: int, pile: Pile, card: str) -> None:
    if pile is Pile.DISCARD:
        table.discard = without(table.discard, card)
    elif pile is Pile.ASIDE:
        table.aside = without(table.aside, card)
    else:
        hands.show_hand(table)
        table.put(
            seat, evolve_hero(table.heroes[seat], hand=without(table.heroes[seat].hand, card))
        )


def _give(table: Table, seat: int, pile: Pile, card: str) -> None:
    if pile is Pile.DISCARD:
        table.discard = with_card(table.discard, card)
    elif pile is Pile.ASIDE:
        table.aside = with_card(table.aside, card)
    elif pile is Pile.DECK:
        table.deck_top = (card, *table.deck_top)
    else:
        seat = seat if pile is Pile.HAND else selectors.seat_of(table, 1 - seat)
        table.put(
            seat, evolve_hero(table.heroes[seat], hand=with_card(table.heroes[seat].hand, card))
        )


class Readying(HeroChoice[tasks.PickCardToReady, actions.PickCard]):
    """BG-R-44: a used Attack card is readied once a round at most, and not in its own attack."""

    task, kind, rule = tasks.PickCardToReady, "ready", "BG-R-44"

    def prompt(self, table: Table, task: tasks.PickCardToReady) -> Said:
        said = say("{hero}: ready an Attack card.", hero=named_hero(table, task.seat))
        return sourced(table, task.source, said)

    def options(self, table: Table, task: tasks.PickCardToReady) -> tuple[actions.PickCard, ...]:
        return tuple(actions.PickCard(card=card) for card in _used_attacks(table, task.seat))

    def answer(self, table: Table, task: tasks.PickCardToReady, action: actions.PickCard) -> None:
        table.used = with_card(table.used, action.card)
        table.queue(tasks.Unload(task.seat, action.card, task.source))

    def follows(self, table: Table, task: tasks.PickCardToReady) -> bool:
        return task.source.hero is not None


def _used_attacks(table: Table, seat: int) -> list[str]:
    hero, in_use = table.heroes[seat], table.attack and table.attack.attack
    holders = [placed.holder for placed in hero.placed]
    return [it for it in hero.attacks if it in holders and it not in table.used and it != in_use]


def unload(table: Table, task: tasks.Unload) -> None:
    """BG-R-44: the cards on a readied Attack card are discarded."""
    hero = table.heroes[task.seat]
    placed = next((it for it in hero.placed if it.holder == task.attack), None)
    if placed is not None:
        table.put(task.seat, evolve_hero(hero, placed=without(hero.placed, placed)))
        table.discard = with_card(table.discard, placed.card)
        table.tell(
            events.CardMoved,
            card=placed.card,
            origin=Area.ATTACK_CARD,
            destination=Area.DISCARD,
            hero=hero.id,
            holder=task.attack,
            rule="BG-R-44",
            cause=task.source.cause,
        )
        table.queue(task)


HANDLERS = (
    PickingCard(),
    PickingHiddenCard(),
    DrawingCard(),
    Readying(),
    Automatic(tasks.Unload, unload),
)
