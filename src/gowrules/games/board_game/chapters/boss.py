"""The Boss's arrival, its rage, and the Finishing Move."""

from gowrules.games.board_game import actions, events, tasks
from gowrules.games.board_game.content.keywords import BOSS, BOSS_SPACE, Group, Trigger
from gowrules.games.board_game.content.options import FinisherCost
from gowrules.games.board_game.events import Area
from gowrules.games.board_game.figures import Slot, Stage
from gowrules.games.board_game.mechanics import enemies, goals, hands, interactions, offers
from gowrules.games.board_game.mechanics.questions import HeroChoice
from gowrules.games.board_game.source import Source
from gowrules.games.board_game.state import Behaviors, Modifiers, Table
from gowrules.games.board_game.text import refusals
from gowrules.games.board_game.text.names import (
    named,
    named_hero,
)
from gowrules.games.board_game.text.saying import colours
from gowrules.kernel.copying import evolve
from gowrules.kernel.errors import Refusal
from gowrules.kernel.handlers import Automatic
from gowrules.kernel.piles import distinct, replaced, with_card
from gowrules.kernel.records import BaseAction
from gowrules.kernel.refusals import refuse
from gowrules.kernel.saying import Said, amount, joined, say


def spawn(table: Table, task: tasks.SpawnBoss) -> None:
    """BG-MENACE-3, BG-BOSS-1: Menace 14 or the objective spawns the Boss, only if it is waiting.

    BG-BOSS-2, BG-BOSS-5, BG-R-26: it appears in its Zone, the decks are rebuilt, and its Battlecry
    fires.
    """
    boss, content = table.boss, table.content
    if boss.stage is not Stage.WAITING or boss.kind is None:
        return
    if table.menace < BOSS_SPACE and not goals.objective_is_complete(table):
        return
    zone = content.scenario.boss_spawn
    table.boss = evolve(boss, stage=Stage.ACTIVE, zone=zone)
    table.tell(events.BossAdvanced, stage=Stage.ACTIVE, zone=zone, rule=task.rule)
    rebuild_decks(table)
    table.tell(events.BossTextFired, stage=Stage.ACTIVE, rule="BG-BOSS-5")
    source = Source("BG-BOSS-5", enemy=BOSS, group=Group.BOSS)
    battlecry = tasks.Resolve(content.boss[boss.kind].battlecry, evolve(source, cause=boss.kind))
    table.queue(battlecry, tasks.Announce(Trigger.BOSS_ARRIVAL, source))


def rebuild_decks(table: Table) -> None:
    """BG-BOSS-3: the Behavior cards are gathered, less one a Monster kind, and with the Boss's.

    BG-BOSS-4: all Modifier cards are reshuffled. BG-R-26: those being resolved go in too.
    """
    content = table.content
    deck = content.behaviors_of(content.scenario.id, *table.kinds, table.boss.kind)
    table.behaviors = Behaviors(deck, short=_with_cards(table))
    table.modifiers = Modifiers(content.all_modifiers)
    table.tell(events.BehaviorDeckBuilt, size=table.behaviors.deck_size, rule="BG-BOSS-3")


def _with_cards(table: Table) -> tuple[str, ...]:
    return tuple(kind for kind in table.kinds if table.content.behaviors_of(kind))


def enrage(table: Table, task: tasks.EnrageBoss) -> None:
    """BG-MENACE-4: from 14 a Boss on the map is enraged."""
    boss = table.boss
    if table.menace >= BOSS_SPACE and boss.zone is not None and not boss.enraged:
        table.boss = evolve(boss, enraged=True)
        table.tell(events.BossEnraged, rule="BG-MENACE-4")
        table.queue(tasks.Announce(Trigger.ENRAGING, Source("BG-MENACE-4", enemy=BOSS)))


class Finishing(HeroChoice[tasks.FinishBoss, actions.FillSlot | actions.Done]):
    """BG-BOSS-9, BG-R-27: in a downed Boss's Zone, fill one slot or more; by option, just one."""

    task, kind, rule, always = tasks.FinishBoss, "finish", "BG-BOSS-9", True
    first = "The Finishing Move must be made first."

    def prompt(self, table: Table, task: tasks.FinishBoss) -> Said:
        template = "{hero}: put cards in the Finishing Move's empty slots ({needs})."
        return say(template, hero=named_hero(table, task.seat), needs=refusals.empty_slots(table))

    def options(
        self, table: Table, task: tasks.FinishBoss
    ) -> tuple[actions.FillSlot | actions.Done, ...]:
        hero = table.heroes[task.seat]
        if table.boss.stage is not Stage.DOWNED or table.boss.zone != hero.zone:
            return ()
        if task.filled and table.content.options.finisher_cost is FinisherCost.ONE_CARD:
            return (offers.DONE,)
        fills = tuple(
            actions.FillSlot(slot=slot, card=card)
            for card in distinct(hero.hand)
            for slot in interactions.slots_for(table, card)
        )
        return (*fills, offers.DONE) if task.filled else fills

    def answer(
        self, table: Table, task: tasks.FinishBoss, action: actions.FillSlot | actions.Done
    ) -> None:
        """BG-R-28: a slot takes one card, from either Hero, and keeps it across rounds."""
        if isinstance(action, actions.Done):
            return
        hands.play(
            table, task.seat, action.card, Area.FINISHING_SLOT, "BG-BOSS-9", str(action.slot)
        )
        filled = Slot(needs=table.boss.slots[action.slot].needs, card=action.card)
        table.boss = evolve(table.boss, slots=replaced(table.boss.slots, action.slot, filled))
        if all(slot.card is not None for slot in table.boss.slots):
            _defeat(table, task.seat)
        else:
            table.queue(tasks.FinishBoss(task.seat, task.card, (*task.filled, action.slot)))

    def draft(self, table: Table, task: tasks.FinishBoss) -> tuple[actions.Action, ...]:
        cards = ((slot, table.boss.slots[slot].card) for slot in task.filled)
        fills = (actions.FillSlot(slot=slot, card=card) for slot, card in cards if card is not None)
        return (actions.Interact(card=task.card, target=BOSS), *fills)

    def explain(self, table: Table, task: tasks.FinishBoss, action: BaseAction) -> Refusal:
        if isinstance(action, actions.Done):
            return refuse("needs_card", "BG-R-27", say("Fill at least one slot.", reason="slots"))
        if not isinstance(action, actions.FillSlot):
            return super().explain(table, task, action)
        if action.card not in table.heroes[task.seat].hand:
            return refusals.not_in_hand(table, task.seat, action.card)
        if action.slot in interactions.slots_for(table, action.card):
            return refuse(
                "one_card_only", "BG-R-27", "In this game, an action fills only one slot."
            )
        return refuse("slot_does_not_fit", "BG-R-28", _misfit(table, action))


def _misfit(table: Table, action: actions.FillSlot) -> Said:
    slots = table.boss.slots
    if action.slot not in range(len(slots)):
        count = amount(len(slots), "slot")
        return say("The Finishing Move has only {slots}.", slots=count, reason="no_slot")
    slot = slots[action.slot]
    # Actions count slots from 0, and people from 1.
    which = {"slot": action.slot, "number": action.slot + 1}
    if slot.card is not None:
        held = named(table, slot.card)
        return say("Slot {number} already holds {card}.", card=held, reason="full", **which)
    said = say(
        "Slot {number} needs a {needs} card,",
        needs=colours((slot.needs,)),
        reason="colour",
        **which,
    )
    return joined(said, refusals.colour_of(table, action.card))


def _defeat(table: Table, seat: int) -> None:
    """BG-BOSS-10, BG-R-28: the last slot defeats and removes the Boss, and the cards are discarded.

    If play goes on, the finisher rolls the Reward die only.
    """
    boss = table.boss
    zone = enemies.zone_of(boss)
    table.tell(events.BossAdvanced, stage=Stage.DEFEATED, zone=zone, rule="BG-BOSS-10")
    for index, slot in enumerate(boss.slots):
        assert slot.card is not None
        table.discard = with_card(table.discard, slot.card)
        table.tell(
            events.CardMoved,
            card=slot.card,
            origin=Area.FINISHING_SLOT,
            destination=Area.DISCARD,
            holder=str(index),
            rule="BG-R-28",
        )
    empty = tuple(Slot(needs=slot.needs) for slot in boss.slots)
    table.boss = evolve(boss, stage=Stage.DEFEATED, zone=None, slots=empty)
    goals.check_for_win(table)
    table.queue(tasks.RollReward(seat, False))


HANDLERS = (Automatic(tasks.SpawnBoss, spawn), Automatic(tasks.EnrageBoss, enrage), Finishing())
