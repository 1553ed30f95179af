"""A Hero's turn: what they may do with it, paying for that, and why not something else."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Final, TypeAlias, assert_never

from gowrules.games.board_game import actions, events, tasks
from gowrules.games.board_game.content.keywords import BOSS, HEROES, LEAD, Trigger
from gowrules.games.board_game.events import Area
from gowrules.games.board_game.figures import DOWNED, Hero, Placed, evolve_hero
from gowrules.games.board_game.mechanics import (
    hands,
    interactions,
    lasting,
    listeners,
    moments,
    reach,
)
from gowrules.games.board_game.mechanics.colours import colours_of, fits_attack, matches
from gowrules.games.board_game.mechanics.menus import Menu, menu_for
from gowrules.games.board_game.mechanics.questions import (
    HeroChoice,
)
from gowrules.games.board_game.mechanics.refusals import not_offered
from gowrules.games.board_game.source import shared_source
from gowrules.games.board_game.state import Table
from gowrules.games.board_game.text import refusals
from gowrules.games.board_game.text.effects import cue_text
from gowrules.games.board_game.text.names import (
    Names,
    named,
    named_hero,
)
from gowrules.games.board_game.text.saying import colours
from gowrules.kernel.errors import Refusal
from gowrules.kernel.handlers import Automatic
from gowrules.kernel.piles import distinct, with_card, without
from gowrules.kernel.records import BaseAction
from gowrules.kernel.refusals import refuse
from gowrules.kernel.saying import Phrase, Said, joined, say
from gowrules.kernel.words import one_line

TurnAction: TypeAlias = (
    actions.Attack
    | actions.Move
    | actions.Interact
    | actions.Rage
    | actions.Coop
    | actions.Special
    | actions.StandUp
    | actions.UseSkill
    | actions.UseAbility
    | actions.Pass
)
_Discard: TypeAlias = actions.Interact | actions.Special | actions.Move

_PASS: Final = actions.Pass()
_TURNS = (tasks.Turn(0), tasks.Turn(1))
_PHASE_ENDS = (tasks.Sweep("BG-DECK-3"), tasks.BeginEnemyPhase())
_TOO_SOON: Final[dict[type, Said]] = {
    actions.StepTo: say("Before any step, discard a card to Move.", reason="no_move"),
    actions.Place: say("Before placing cards, pick an Attack card.", reason="no_attack"),
    actions.PickEnemy: say(
        "Before the target, pick an Attack card and place cards.", reason="no_cards"
    ),
    actions.Block: say("No Enemy is attacking.", reason="no_block"),
    actions.Done: say(
        "No action is under way. To stop for this round, Pass.", reason="nothing_begun"
    ),
}


class TakingTurn(HeroChoice[tasks.Turn, TurnAction]):
    """BG-HERO-5: a turn is one of Move, Interact, Attack, Rage, Co-op, Special and Pass."""

    task, kind, rule, always = tasks.Turn, "turn", "BG-HERO-5", True
    first = "That is not something to do with a turn."

    def prompt(self, table: Table, task: tasks.Turn) -> Said:
        return say("{hero}'s turn.", hero=named_hero(table, task.seat))

    def options(self, table: Table, task: tasks.Turn) -> tuple[TurnAction, ...]:
        """BG-STUN-1, BG-SOLO-16, BG-R-20, BG-R-34: a stunned Hero may only stand up or Pass."""
        seat = task.seat
        hero = table.heroes[seat]
        if hero.stunned:
            return (*(actions.StandUp(card=card) for card in distinct(hero.hand)), _PASS)
        paid_for = _paid_for(table, seat, hero) if hero.hand else ()
        return (*paid_for, *_rages(table, seat, hero), *_free_actions(table, seat), _PASS)

    def answer(self, table: Table, task: tasks.Turn, action: TurnAction) -> None:
        """Carry out a turn's action, and queue whatever follows the turn."""
        seat = task.seat
        match action:
            case actions.Move():
                _move(table, seat, action.card)
            case actions.Pass():
                _pass(table, seat)
            case actions.Attack():
                hands.show_hand(table)
                table.queue(tasks.PlaceCards(seat, action.attack))
            case actions.Coop():
                _coop(table, seat, action)
            case actions.Interact():
                _interact(table, seat, action)
            case actions.Special():
                _special(table, seat, action.card)
            case actions.Rage():
                _rage(table, seat, action.effect)
            case actions.StandUp():
                _stand_up(table, seat, action.card)
            case actions.UseSkill() | actions.UseAbility():
                _free_action(table, task, action)
                return
            case _:
                assert_never(action)
        _next_turn(table, seat)

    def explain(self, table: Table, task: tasks.Turn, action: BaseAction) -> Refusal:
        if isinstance(action, TurnAction):
            return _explain(table, task.seat, action)
        if isinstance(action, actions.FillSlot):
            is_downed = table.boss.stage is DOWNED
            return not_offered(
                self, (refusals.how_to_finish if is_downed else refusals.not_downed)(table)
            )
        if type(action) in _TOO_SOON:
            return not_offered(self, _TOO_SOON[type(action)])
        return super().explain(table, task, action)


def _paid_for(table: Table, seat: int, hero: Hero) -> tuple[TurnAction, ...]:
    """BG-ATTACK-1, BG-COOP-2: an Attack card or a Co-op slot that holds a card cannot be used."""
    menu, cards = menu_for(table.content, seat), distinct(hero.hand)
    attacks = _reaching(table, seat, menu)
    coops = [coop for card in cards for coop in menu.coops[card]]
    if hero.placed:
        occupied = [placed.holder for placed in hero.placed]
        attacks = [action for action in attacks if action.attack not in occupied]
        coops = [action for action in coops if action.slot not in occupied]
    abilities = _abilities(table, hero, menu) if table.content.abilities else ()
    return (*attacks, *_discards(table, seat, menu, cards), *coops, *abilities)


def _reaching(table: Table, seat: int, menu: Menu) -> list[actions.Attack]:
    """BG-R-15: the attacks that can reach an Enemy, with some of the cards in hand that fit."""
    hero = table.heroes[seat]
    found: list[actions.Attack] = []
    distance = reach.nearest_enemy(table, seat)
    if distance is None:
        return found
    # Quick bounds spare most of the exact tests.
    is_plain = not (menu.can_lose_reach or reach.may_be_altered(table))
    at_least = distance if is_plain else 0
    for entry_id in hero.hand + hero.skills:
        at_least -= menu.granted[entry_id]
    for attack in hero.attacks:
        entry = menu.attacks[attack]
        if entry.farthest >= at_least:
            cards = tuple(filter(entry.places.__contains__, hero.hand))
            if cards and (
                (is_plain and distance <= entry.card.range)
                or reach.can_reach(table, seat, entry.card, (), cards, distance)
            ):
                found.append(entry.action)
    return found


def _discards(table: Table, seat: int, menu: Menu, cards: tuple[str, ...]) -> list[_Discard]:
    """What one card from the hand pays for."""
    found: list[_Discard] = []
    for target in interactions.objects_near(table, table.heroes[seat].zone):
        for paid in interactions.cards_to_interact(table, seat, target):
            found.append(_interaction(paid, target))
    for card in cards:
        if card in menu.specials:
            found.append(menu.specials[card])
    for card in cards:
        found.append(menu.moves[card])
    return found


def _abilities(table: Table, hero: Hero, menu: Menu) -> list[actions.UseAbility]:
    """BG-SOLO-8: the abilities whose cost the hand can pay."""
    content = table.content
    colours = colours_of(content, hero.hand)
    return [
        menu.abilities[ability.id]
        for ability in content.abilities
        if not ability.locked and matches(colours, ability.cost) == len(ability.cost)
    ]


@lru_cache(maxsize=4096)
def _interaction(card: str | None, target: str) -> actions.Interact:
    return actions.Interact(card=card, target=target)


def _rages(table: Table, seat: int, hero: Hero) -> Sequence[actions.Rage]:
    """BG-RAGE-1: a full Rage track allows the Rage action, for no card."""
    dashboard = table.content.dashboards[seat]
    if hero.rage < dashboard.rage_top:
        return ()
    return [actions.Rage(effect=effect.id) for effect in dashboard.rage_effects]


def _free_actions(table: Table, seat: int) -> list[actions.UseSkill | actions.UseAbility]:
    content = table.content
    found: list[actions.UseSkill | actions.UseAbility] = []
    for skill_id in table.heroes[seat].skills:
        skill = content.skill[skill_id]
        if (
            skill.when is Trigger.TURN
            and listeners.has_uses(table, skill_id, skill)
            and listeners.is_met(table, skill, shared_source("BG-UPGRADE-6", seat, seat))
        ):
            found.append(actions.UseSkill(skill=skill_id))
    if table.unlocked:
        found += _unlocked(table)
    return found


def _unlocked(table: Table) -> list[actions.UseAbility]:
    """BG-SOLO-14: once unlocked, the locked ability is a free action, once a round."""
    locked = [it.id for it in table.content.abilities if it.locked]
    return [actions.UseAbility(ability=it) for it in locked if it not in table.used]


def _next_turn(table: Table, seat: int) -> None:
    """BG-HERO-5, BG-HERO-7: Heroes alternate, until one has passed and the other takes every turn.

    BG-HERO-8: the phase ends when both have passed.
    """
    other = len(table.heroes) - 1 - seat
    if not table.heroes[other].passed:
        table.queue(_TURNS[other])
    elif not table.heroes[seat].passed:
        table.queue(_TURNS[seat])
    else:
        moments.announce(table, Trigger.PHASE_END)
        table.queue(*_PHASE_ENDS)


def _pass(table: Table, seat: int) -> None:
    """BG-HERO-6: passing ends a Hero's actions for the round."""
    table.put(seat, evolve_hero(table.heroes[seat], passed=True))
    table.tell(events.Passed, hero=HEROES[seat], rule="BG-HERO-6")


def _move(table: Table, seat: int, card: str) -> None:
    """BG-MOVE-1: discard any card, then take at most 2 steps."""
    hands.discard(table, seat, card, "BG-MOVE-1")
    table.queue(tasks.Walk(seat, lasting.move_steps(table, seat), True, card))


def _interact(table: Table, seat: int, action: actions.Interact) -> None:
    """BG-INTERACT-1: discard any card, and resolve one object's interaction."""
    hands.show_hand(table)
    if action.card is not None:
        hands.discard(table, seat, action.card, "BG-INTERACT-1")
    table.tell(events.Interacted, hero=HEROES[seat], target=action.target, rule="BG-INTERACT-1")
    enemy = None if action.target in table.tokens else action.target
    if action.target == BOSS:
        table.queue(tasks.FinishBoss(seat, action.card))
    else:
        table.queue(tasks.UseObject(seat, action.target))
    table.queue(tasks.Announce(Trigger.INTERACT, shared_source("BG-INTERACT-1", seat, seat, enemy)))


def _coop(table: Table, seat: int, action: actions.Coop) -> None:
    """BG-COOP-1, BG-R-36: put a card in a slot, and resolve its effect wherever the partner is."""
    placed = Placed(holder=action.slot, card=action.card)
    hands.place(table, seat, placed, Area.COOP_SLOT, "BG-COOP-1")
    slot = next(s for s in table.content.dashboards[seat].coop_slots if s.id == action.slot)
    table.queue(tasks.Resolve(slot.effects, shared_source("BG-COOP-1", seat, seat, cause=slot.id)))


def _special(table: Table, seat: int, card: str) -> None:
    """BG-SPECIAL-1, BG-R-9: resolve a Special card's text, and only then discard it."""
    hands.play(table, seat, card, Area.RESOLVING, "BG-SPECIAL-1")
    table.resolving = with_card(table.resolving, card)
    text = tasks.Resolve(
        table.content.card[card].special, shared_source("BG-SPECIAL-1", seat, seat, cause=card)
    )
    table.queue(text, tasks.DiscardSpecial(card))


def discard_special(table: Table, task: tasks.DiscardSpecial) -> None:
    """Discard a Special card that has resolved."""
    if task.card in table.resolving:
        table.resolving = without(table.resolving, task.card)
        table.discard = with_card(table.discard, task.card)
        table.tell(
            events.CardMoved,
            card=task.card,
            origin=Area.RESOLVING,
            destination=Area.DISCARD,
            rule="BG-SPECIAL-1",
        )


def _rage(table: Table, seat: int, picked: str) -> None:
    """BG-RAGE-2: resolve the one Rage effect that the player picked."""
    effect = next(e for e in table.content.dashboards[seat].rage_effects if e.id == picked)
    table.tell(events.Used, hero=HEROES[seat], entry=picked, rule="BG-RAGE-2")
    source = shared_source("BG-RAGE-2", seat, seat, cause=picked)
    table.queue(tasks.Resolve(effect.effects, source), tasks.ResetRage(seat))


def reset_rage(table: Table, task: tasks.ResetRage) -> None:
    """BG-RAGE-3, BG-R-5: the track resets afterwards, so Rage gained meanwhile is lost."""
    table.put(task.seat, evolve_hero(table.heroes[task.seat], rage=0))
    table.tell(events.RageReset, hero=HEROES[task.seat], rule="BG-RAGE-3")
    moments.announce(table, Trigger.RAGE, task.seat)


def _stand_up(table: Table, seat: int, card: str) -> None:
    """BG-STUN-1, BG-STUN-3, BG-SOLO-17: one discard ends the stun, and takes the turn."""
    hands.discard(table, seat, card, "BG-STUN-1")
    table.put(seat, evolve_hero(table.heroes[seat], stunned=False))
    table.tell(events.StunChanged, figure=HEROES[seat], stunned=False, rule="BG-STUN-1")


def _free_action(
    table: Table, turn: tasks.Turn, action: actions.UseSkill | actions.UseAbility
) -> None:
    """BG-SOLO-9, BG-R-34: a skill or an ability comes between actions, and the turn goes on."""
    if isinstance(action, actions.UseSkill):
        listeners.use_skill(table, turn.seat, action.skill, shared_source("BG-UPGRADE-6"))
    else:
        table.queue(tasks.PayForAbility(action.ability))
    table.queue(turn)


def _explain(table: Table, seat: int, action: TurnAction) -> Refusal:
    hero, who = table.heroes[seat], named_hero(table, seat)
    if hero.stunned and not isinstance(action, actions.StandUp):
        said = say("{hero} is stunned, and can only stand up or Pass.", hero=who)
        return refuse("stunned", "BG-STUN-1", said)
    card = getattr(action, "card", None)
    if card is not None and card not in hero.hand:
        return refusals.not_in_hand(table, seat, card)
    match action:
        case actions.Attack():
            return _explain_attack(table, seat, action.attack)
        case actions.Interact() if action.target == BOSS:
            obstacle = interactions.obstacle_to_finish(table, seat, card)
            assert obstacle is not None
            return refusals.cannot_finish(table, seat, obstacle)
        case actions.Interact():
            return refusals.cannot_interact(table, seat, action.target, card)
        case actions.Coop():
            return _explain_coop(table, seat, action)
        case actions.Rage():
            return _explain_rage(table, seat, action.effect)
        case actions.Special():
            said = say("{card} is not a Special card.", card=named(table, action.card))
            return refuse("not_special", "BG-SPECIAL-1", said)
        case actions.StandUp():
            return refuse("not_stunned", "BG-STUN-1", say("{hero} is not stunned.", hero=who))
        case actions.UseSkill():
            return _explain_skill(table, seat, action.skill)
    assert isinstance(action, actions.UseAbility), "a Move with a held card and Pass are listed"
    return _explain_ability(table, action.ability)


def _explain_attack(table: Table, seat: int, attack: str) -> Refusal:
    hero, content = table.heroes[seat], table.content
    parts = {"hero": named_hero(table, seat), "attack": named(table, attack)}
    if attack not in hero.attacks:
        said = say("{hero} has no Attack card called {attack}.", **parts)
        return refuse("no_such_attack", "BG-ATTACK-1", said)
    if any(placed.holder == attack for placed in hero.placed):
        said = say("{hero} has already used {attack} this round.", **parts)
        return refuse("attack_used", "BG-ATTACK-1", said)
    if not any(fits_attack(content.card[card], content.attack[attack]) for card in hero.hand):
        template = "{attack} takes {needs} cards, and {hero} holds none."
        needs = colours(content.attack[attack].colours, "or")
        said = say(template, needs=needs, reason="attack", **parts)
        return refuse("no_card_fits", "BG-ATTACK-2", said)
    return refusals.out_of_reach(table, seat, attack)


def _explain_coop(table: Table, seat: int, action: actions.Coop) -> Refusal:
    slots, name = table.content.dashboards[seat].coop_slots, named(table, action.slot)
    slot = next((it for it in slots if it.id == action.slot), None)
    if slot is None:
        said = say(
            "{hero} has no Co-op slot called {slot}.", hero=named_hero(table, seat), slot=name
        )
        return refuse("no_such_slot", "BG-COOP-1", said)
    if any(placed.holder == slot.id for placed in table.heroes[seat].placed):
        said = say("{slot} holds a card until the Hero Phase ends.", slot=name)
        return refuse("slot_occupied", "BG-COOP-2", said)
    said = say(
        "{slot} needs a {needs} card,", slot=name, needs=colours((slot.colour,)), reason="coop"
    )
    return refuse("wrong_colour", "BG-COOP-1", joined(said, refusals.colour_of(table, action.card)))


def _explain_rage(table: Table, seat: int, effect: str) -> Refusal:
    rage, top = table.heroes[seat].rage, table.content.dashboards[seat].rage_top
    hero = named_hero(table, seat)
    if rage < top:
        said = say("{hero} has {rage} Rage, and needs {top}.", hero=hero, rage=rage, top=top)
        return refuse("rage_not_full", "BG-RAGE-1", said)
    return refusals.no_such_effect(table, seat, effect)


def _explain_skill(table: Table, seat: int, skill: str) -> Refusal:
    name, hero = named(table, skill), named_hero(table, seat)
    if skill not in table.heroes[seat].skills:
        said = say("{hero} has no skill called {skill}.", hero=hero, skill=name, reason="not_owned")
    elif (printed := table.content.skill[skill]).when is not Trigger.TURN:
        when = Phrase(printed.when.value, one_line(cue_text(printed, Names(table))))
        said = say(
            "{skill} is no free action: it is used {when}.", skill=name, when=when, reason="cued"
        )
    elif printed.only_if is not None and listeners.has_uses(table, skill, printed):
        said = refusals.only_when(table, name, printed.only_if)
        return refuse("condition_not_met", "BG-R-43", said)
    else:
        return refusals.spent(table, skill)
    return refuse("no_such_skill", "BG-UPGRADE-2", said)


def _explain_ability(table: Table, picked: str) -> Refusal:
    ability, name = table.content.ability.get(picked), named(table, picked)
    if ability is None:
        said = say("Atreus has no ability called {ability} in this game.", ability=name)
        return refuse("no_such_ability", "BG-SOLO-8", said)
    if not ability.locked:
        template = "{ability} costs {needs}, which {hero}'s hand cannot pay."
        said = say(
            template, ability=name, needs=colours(ability.cost), hero=named_hero(table, LEAD)
        )
        return refuse("cannot_pay", "BG-SOLO-8", said)
    if not table.unlocked:
        said = say("{ability} is still locked.", ability=name)
        return refuse("ability_locked", "BG-SOLO-13", said)
    said = say("{ability} is spent for this round.", ability=name, reason="ability")
    return refuse("no_uses_left", "BG-SOLO-14", said)


HANDLERS = (
    TakingTurn(),
    Automatic(tasks.DiscardSpecial, discard_special),
    Automatic(tasks.ResetRage, reset_rage),
)
