"""Actions in plain English."""

from typing import assert_never

from gowrules.games.card_game import actions as ac
from gowrules.games.card_game.text.cards import card_text, cost_text, goal_text, mode_text
from gowrules.games.card_game.text.effects import effect_text, effects_text
from gowrules.games.card_game.text.names import Names
from gowrules.kernel.errors import SetupError
from gowrules.kernel.words import listed


def action_text(action: ac.Action, names: Names) -> str:
    """An action as a clause."""
    match action:
        case ac.Move():
            who = names.standee(action.standee)
            return f"put {who} at the {action.slot} of column {action.column}"
        case ac.Swap():
            return f"trade {names.standee(action.standee)}'s slot with the other in the column"
        case ac.PlayCard():
            card = names.card(action.card)
            mode = card.modes[_check_index(action.mode, len(card.modes), "mode")]
            return f"play {card.name} ({mode_text(mode)})"
        case ac.Attack():
            return f"attack {names.at(action.position)}{_armor_text(action, names)}"
        case ac.Interact():
            face = names.face(action.position)
            if face is None or not 0 <= action.spot < len(face.spots):
                return f"interact with {names.at(action.position)}"
            spot = face.spots[action.spot]
            return f"{spot.name}, for {cost_text(spot)}: {effects_text(spot.effects)}"
        case ac.Discard():
            return f"discard {card_text(names.card(action.card))}"
        case ac.UseRage():
            power = names.content.dashboards[names.seat(action.player)].ability
            return f"spend rage on {power.name}: {effects_text(power.effects)}"
        case ac.UseAbility():
            companion, options = names.options(action.ability)
            power = options[_check_index(action.option, len(options), "option")]
            return f"use {companion}'s {power.name}: {effects_text(power.effects)}"
        case ac.EndHeroStep():
            return "end the hero step"
        case ac.Pass():
            return "pass"
        case ac.PassStep():
            return "pass for the rest of this step"
        case ac.TakeHit():
            return "face the hit with no more cards"
        case ac.TakeUpgrade():
            return f"take {card_text(names.card(action.card))}"
        case ac.Banish():
            return f"banish {card_text(names.card(action.card))}"
        case ac.ChooseQuest():
            return f"face {names.quest(action.quest).name}: {goal_text(names.quest(action.quest))}"
        case ac.ChooseHero():
            return f"choose {names.hero(action.player)}"
        case ac.ChooseEnemy():
            return f"choose {names.at(action.position)}"
        case ac.ChooseColumn():
            return f"choose column {action.column}"
        case ac.ChooseBranch():
            return effects_text(action.effects)
        case ac.RefreshAbility():
            companion, options = names.options(action.ability)
            return f"refresh {companion}'s {listed((power.name for power in options), 'or')}"
        case ac.Apply():
            return effect_text(action.effect)
        case ac.Draw():
            card = names.card(action.card)
            return f"the card is {card.name}" + (f", with the {card.rune} rune" * bool(card.rune))
        case ac.Roll():
            return f"the die shows {action.number}"
        case ac.Deal():
            return f"the card is {names.quest(action.quest).name}"
    assert_never(action)


def _armor_text(action: ac.Attack, names: Names) -> str:
    face = names.face(action.position)
    if action.armor is None or face is None or not 0 <= action.armor < len(face.armor):
        return ""
    which = f" (no. {action.armor + 1})" if len(face.armor) > 1 else ""
    value = "unbreakable armor" if face.unbreakable else f"armor {face.armor[action.armor]}"
    return f", against {value}{which}"


def _check_index(index: int, size: int, what: str) -> int:
    """The index, if there are that many."""
    if not 0 <= index < size:
        raise SetupError(f"There is no {what} {index}: they are numbered 0 to {size - 1}.")
    return index
