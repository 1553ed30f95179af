"""Specials, rage abilities and companions: what a hero may use at a moment, and using it."""

from typing import TypeAlias

from gowrules.games.card_game.actions import PlayCard, UseAbility, UseRage
from gowrules.games.card_game.content.cards import Ability, Moment, Power
from gowrules.games.card_game.content.packs import Components
from gowrules.games.card_game.events import Phase, PowerUsed
from gowrules.games.card_game.mechanics.boxes import queue_effects
from gowrules.games.card_game.mechanics.causes import by_card, cause_of
from gowrules.games.card_game.mechanics.conditions import holds
from gowrules.games.card_game.mechanics.hands import play
from gowrules.games.card_game.mechanics.heroes import change_rage, earn_rage_icons, first_seat
from gowrules.games.card_game.mechanics.sets import mode_of
from gowrules.games.card_game.mechanics.shared import (
    CLOSE_EVENT,
    discard_played_task,
    remembered,
    respond_task,
    window_task,
)
from gowrules.games.card_game.state import CLOCKWISE, Table
from gowrules.kernel.piles import with_card

Use: TypeAlias = PlayCard | UseRage | UseAbility

_ALLY_STEP = Moment.ALLY_STEP
_use_rage = remembered(UseRage)


def uses(table: Table, seat: int, moment: Moment) -> tuple[Use, ...]:
    """CG-CARD-7: what a hero may use in a window. CG-R-4: one who is down may use nothing."""
    hero, content = table.heroes[seat], table.content
    found: tuple[Use, ...] = ()
    if hero.down:
        return found
    if not content.special_cards.isdisjoint(hero.hand):
        specials, last = content.specials[moment], None
        for card in hero.hand:
            if card in specials and card != last:
                last = card
                for special, needs in specials[card]:
                    if needs is None or holds(table, needs, seat):
                        found += (special,)
    if hero.rage and seat == table.active and may_rage(table, seat, moment):
        found += (_use_rage(player=hero.id),)
    if content.abilities:
        for ability, options in content.powers[moment]:
            if ability not in table.spent:
                for action, needs in options:
                    if needs is None or holds(table, needs, seat):
                        found += (action,)
    return found


def may_rage(table: Table, seat: int, moment: Moment) -> bool:
    """CG-RAGE-3: the active hero's ability is ready at full rage. CG-R-11 says when."""
    dashboard = table.content.dashboards[seat]
    return (
        table.heroes[seat].rage == dashboard.rage
        and (table.phase is Phase.HERO_STEP or table.content.options.rage_in_scene_step)
        and _allows(table, seat, dashboard.ability, moment)
    )


def _allows(table: Table, seat: int, power: Power, moment: Moment) -> bool:
    return moment in power.windows and (power.needs is None or holds(table, power.needs, seat))


def ability_named(content: Components, name: str) -> Ability | None:
    """The companion ability with an ID, if it is in play."""
    return next((ability for ability in content.abilities if ability.id == name), None)


def use(table: Table, seat: int, action: Use) -> None:
    """CG-R-8: a special or an ability resolves at once, as an event that opens no window."""
    if isinstance(action, PlayCard):
        _play_special(table, seat, action)
    elif isinstance(action, UseRage):
        _rage(table, seat)
    else:
        _call_companion(table, seat, action)
    table.queued += (CLOSE_EVENT,)


def _play_special(table: Table, seat: int, action: PlayCard) -> None:
    """CG-CARD-7: a special is played and resolved. CG-RAGE-2: its rage icon counts."""
    mode = mode_of(table.content, action)
    play(table, seat, action.card, "CG-CARD-7")
    if mode.rage:
        earn_rage_icons(table, seat, 1)
    queue_effects(table, mode.effects, seat, None, "CG-CARD-7", by_card(table, action.card))
    table.queued += (discard_played_task(seat, (action.card,)),)


def _rage(table: Table, seat: int) -> None:
    """CG-RAGE-4: rage drops to 0. CG-R-11: it does so before the effect."""
    hero, power = table.heroes[seat], table.content.dashboards[seat].ability
    table.tell(PowerUsed, player=hero.id, name=power.name, rule="CG-RAGE-4")
    change_rage(table, seat, -hero.rage, "CG-RAGE-4")
    queue_effects(table, power.effects, seat, None, "CG-RAGE-4", cause_of(hero.id, power.name))


def _call_companion(table: Table, seat: int, action: UseAbility) -> None:
    """CG-SOLO-4: an ability works once a quest. CG-R-29: either option spends it."""
    ability = ability_named(table.content, action.ability)
    assert ability is not None
    power, player = ability.options[action.option], table.heroes[seat].id
    table.spent = with_card(table.spent, ability.id)
    table.tell(PowerUsed, player=player, name=power.name, ability=ability.id, rule="CG-SOLO-4")
    queue_effects(table, power.effects, seat, None, "CG-SOLO-4", cause_of(ability.id, power.name))


def open_window(table: Table, moment: Moment) -> None:
    """CG-R-8: a window goes clockwise from the active player, or else from the leader."""
    if moment in table.content.windows:
        table.queued += (window_task(moment, first_seat(table), len(table.heroes)),)


def ask_at_once(table: Table, moment: Moment) -> None:
    """As `open_window`, for a window that opens before anything else can happen."""
    if moment in table.content.windows:
        found = first_responder(table, moment, first_seat(table), len(table.heroes))
        if found is not None:
            table.queued += (respond_task(moment, *found),)


def first_responder(table: Table, moment: Moment, seat: int, left: int) -> tuple[int, int] | None:
    """CG-R-8: skip whoever has nothing to play. Give the first who has, and how many follow.

    CG-H-5: the active hero's part in a hero step's window is their ordinary list of choices.
    """
    heroes, active, specials = table.heroes, table.active, table.content.special_cards
    for candidate in CLOCKWISE[len(heroes)][seat][:left]:
        left -= 1
        if candidate == active:
            if moment is _ALLY_STEP:
                continue
        elif specials.isdisjoint(heroes[candidate].hand) and not table.content.abilities:
            continue  # Most seats are such, and `uses` would take longer to say so.
        if candidate not in table.passing and uses(table, candidate, moment):
            return candidate, left
    return None
