"""Why a special or an ability cannot be used, in words that quote its card."""

from gowrules.games.card_game.actions import PlayCard, UseAbility, UseRage
from gowrules.games.card_game.content.cards import CardType, Moment, Power
from gowrules.games.card_game.events import Phase
from gowrules.games.card_game.mechanics.powers import ability_named
from gowrules.games.card_game.mechanics.refusals import why_not_play
from gowrules.games.card_game.mechanics.sets import mode_of
from gowrules.games.card_game.state import Table
from gowrules.games.card_game.text.cards import moment_text
from gowrules.games.card_game.text.effects import condition_text
from gowrules.kernel.errors import Refusal
from gowrules.kernel.records import BaseAction
from gowrules.kernel.refusals import refuse
from gowrules.kernel.words import listed, sentence


def why_not_use(table: Table, seat: int, moment: Moment, action: BaseAction) -> Refusal | None:
    """CG-CARD-7: what keeps a hero from using a card, their rage or a companion at a moment."""
    if isinstance(action, PlayCard):
        if unplayable := why_not_play(table, seat, action):
            return unplayable
        mode = mode_of(table.content, action)
        if mode.kind is CardType.NUMBER:
            return refuse("number_alone", "CG-R-6", "A number can only be added to a set.")
        if mode.kind is not CardType.SPECIAL:
            when = "when you are hit" if mode.kind is CardType.DEFENSE else "in your hero step"
            return refuse("wrong_step", "CG-CARD-6", f"A {mode.kind} card is played {when}.")
        power = Power(name="that card", effects=(), windows=mode.windows, needs=mode.needs)
        return _mistimed(power, moment, "CG-CARD-7")
    if isinstance(action, UseRage):
        return _why_not_rage(table, seat, moment, action)
    if isinstance(action, UseAbility):
        ability = ability_named(table.content, action.ability)
        if ability is None or not 0 <= action.option < len(ability.options):
            return refuse("no_such_ability", "CG-SOLO-3", "No companion in play has that ability.")
        if ability.id in table.spent:
            return refuse("ability_spent", "CG-SOLO-4", "That ability is spent.")
        return _mistimed(ability.options[action.option], moment, "CG-R-29")
    return None


def _why_not_rage(table: Table, seat: int, moment: Moment, action: UseRage) -> Refusal | None:
    hero, dashboard = table.heroes[seat], table.content.dashboards[seat]
    if action.player != hero.id or seat != table.active:
        return refuse("not_own_turn", "CG-RAGE-4", "A hero uses rage only in their own turn.")
    if hero.rage < dashboard.rage:
        message = f"Your ability needs {dashboard.rage} rage, and you have {hero.rage}."
        return refuse("rage_not_full", "CG-RAGE-3", message)
    if table.phase is not Phase.HERO_STEP and not table.content.options.rage_in_scene_step:
        return refuse("wrong_moment", "CG-R-11", "In this game, rage is not used in a scene step.")
    return _mistimed(dashboard.ability, moment, "CG-RAGE-4")


def _mistimed(power: Power, moment: Moment, rule: str) -> Refusal | None:
    if moment not in power.windows:
        when = listed(map(moment_text, power.windows), "or", "as part of a set")
        return refuse("wrong_moment", rule, sentence(f"{power.name} is used only {when}"))
    if power.needs is not None:
        message = sentence(f"{power.name} is used only if {condition_text(power.needs)}")
        return refuse("condition_not_met", rule, message)
    return None
