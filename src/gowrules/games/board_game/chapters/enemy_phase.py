"""The Enemy Phase, and its two decks."""

from collections.abc import Sequence

from gowrules.games.board_game import events, tasks
from gowrules.games.board_game.content.keywords import EnemyDeck, Trigger
from gowrules.games.board_game.content.options import ActivationTiming
from gowrules.games.board_game.events import Phase
from gowrules.games.board_game.mechanics import decks, listeners, moments, runes
from gowrules.games.board_game.mechanics.questions import Drawing
from gowrules.games.board_game.source import Source, shared_source
from gowrules.games.board_game.state import Behaviors, Modifiers, Table
from gowrules.kernel.handlers import Automatic
from gowrules.kernel.piles import with_card

_PHASE_BEGINS = tasks.Announce(Trigger.ENEMY_PHASE, Source("BG-HERO-1"))
_ACTIVATION = (tasks.RevealBehavior(), tasks.RevealModifier(), tasks.EndActivation())
_PHASE_ENDS = (tasks.Sweep("BG-DECK-4"), tasks.BeginRound())


def begin(table: Table, task: tasks.BeginEnemyPhase) -> None:
    """BG-HERO-1, BG-R-1: the Enemy Phase follows, then a new round. Neither raises Menace."""
    table.phase = Phase.ENEMY
    table.tell(events.PhaseBegan, round=table.round, phase=Phase.ENEMY, rule="BG-HERO-1")
    table.queue(_PHASE_BEGINS, tasks.NextActivation(0, table.activations), *_PHASE_ENDS)


def next_activation(table: Table, task: tasks.NextActivation) -> None:
    """BG-ENEMY-1: the phase is 2 activations, or 3. BG-R-25: a third unlocked now applies now.

    BG-ENEMY-2: each reveals a Behavior card, then a Modifier card.
    """
    at_once = table.content.options.extra_activation is ActivationTiming.IMMEDIATE
    due = (table.activations if at_once else task.planned) + (1 if table.extra_activation else 0)
    if task.done < due:
        table.queue(*_ACTIVATION, tasks.NextActivation(task.done + 1, task.planned))
    else:
        moments.announce(table, Trigger.PHASE_END)


def add_activation(table: Table, task: tasks.AddActivation) -> None:
    """BG-MENACE-2: a milestone adds a third activation for good. An effect adds one this round."""
    if task.permanent and table.menace >= table.content.menace.third_activation:
        table.activations = 3
    elif task.permanent or table.extra_activation:
        return
    else:
        table.extra_activation = True
    table.tell(events.ActivationAdded, permanent=task.permanent, rule=task.rule, cause=task.cause)


class RevealingBehavior(Drawing[tasks.RevealBehavior]):
    """BG-ENEMY-2: an activation begins by turning up a Behavior card."""

    task, kind, rule = tasks.RevealBehavior, "draw_behavior", "BG-ENEMY-2"

    def prompt(self, table: Table, task: tasks.RevealBehavior) -> str:
        return "Which Behavior card is revealed?"

    def urn(self, table: Table, task: tasks.RevealBehavior) -> Sequence[str]:
        return decks.next_cards(table, table.behaviors)

    def answer(self, table: Table, task: tasks.RevealBehavior, card: str) -> None:
        old = table.behaviors
        deck, seen = decks.less_top(old, card)
        table.behaviors = Behaviors(deck, old.discard, card, old.short, old.removed, seen)
        if table.log is not None:
            table.tell(events.BehaviorRevealed, card=card, rule="BG-ENEMY-2")

    def otherwise(self, table: Table, task: tasks.RevealBehavior) -> None:
        if decks.reshuffle(table, EnemyDeck.BEHAVIOR):
            table.queue(task)


class RevealingModifier(Drawing[tasks.RevealModifier]):
    """BG-ENEMY-2: a Modifier card is turned up next, for its rune."""

    task, kind, rule = tasks.RevealModifier, "draw_modifier", "BG-ENEMY-2"

    def prompt(self, table: Table, task: tasks.RevealModifier) -> str:
        return "Which Modifier card is revealed?"

    def urn(self, table: Table, task: tasks.RevealModifier) -> Sequence[str]:
        return decks.next_cards(table, table.modifiers)

    def answer(self, table: Table, task: tasks.RevealModifier, card: str) -> None:
        """BG-ENEMY-3, BG-ENEMY-4: the Behavior card's instructions run in order, by this rune."""
        content, old = table.content, table.modifiers
        deck, seen = decks.less_top(old, card)
        table.modifiers = Modifiers(deck, old.discard, card, seen)
        if table.behaviors.revealed is None:
            table.tell(events.ModifierRevealed, card=card, rule="BG-ENEMY-2")
            return
        behavior, rune = content.behavior[table.behaviors.revealed], content.modifier[card].rune
        if table.log is not None:
            says = runes.for_rune(behavior.effects, rune)
            table.tell(
                events.ModifierRevealed,
                card=card,
                behavior=behavior.id,
                effects=says,
                rule="BG-ENEMY-2",
            )
        group = listeners.owner_group(table, behavior.owner)
        source = shared_source("BG-ENEMY-4", group=group, rune=rune, cause=behavior.id)
        table.queue(tasks.Resolve(behavior.effects, source))

    def otherwise(self, table: Table, task: tasks.RevealModifier) -> None:
        if decks.reshuffle(table, EnemyDeck.MODIFIER):
            table.queue(task)


def end_activation(table: Table, task: tasks.EndActivation) -> None:
    """BG-R-6, BG-R-26: both cards go to their discards, unless the Boss's arrival took them."""
    cards, modifiers = table.behaviors, table.modifiers
    if cards.revealed is not None:
        discard = with_card(cards.discard, cards.revealed)
        table.behaviors = Behaviors(
            cards.deck, discard, None, cards.short, cards.removed, cards.seen
        )
    if modifiers.revealed is not None:
        discard = with_card(modifiers.discard, modifiers.revealed)
        table.modifiers = Modifiers(modifiers.deck, discard, None, modifiers.seen)
    table.sitting_out = ()
    if table.log is not None:
        table.tell(events.ActivationEnded, rule="BG-R-6")


HANDLERS = (
    Automatic(tasks.BeginEnemyPhase, begin),
    Automatic(tasks.NextActivation, next_activation),
    Automatic(tasks.AddActivation, add_activation),
    RevealingBehavior(),
    RevealingModifier(),
    Automatic(tasks.EndActivation, end_activation),
)
