"""Actions in plain English."""

from typing import assert_never

from attrs import evolve

from gowrules.games.card_game import actions as ac
from gowrules.games.card_game.content.cards import Card, Power
from gowrules.games.card_game.text.cards import (
    armor_text,
    card_text,
    goal_text,
    mode_text,
    spot_name,
    terms_text,
)
from gowrules.games.card_game.text.effects import effect_text, effects_text
from gowrules.games.card_game.text.names import Names
from gowrules.kernel.errors import SetupError
from gowrules.kernel.words import numbered


def action_text(action: ac.Action, names: Names) -> str:
    """An action as a clause."""
    match action:
        case ac.Move():
            who = names.standee(action.standee)
            return f"put {who} at the {action.slot} of column {action.column}"
        case ac.Swap():
            return f"swap {names.standee(action.standee)} with the other standee in the column"
        case ac.PlayCard():
            card = names.card(action.card)
            _check_index(action.mode, len(card.modes), "mode")
            return f"play {card.name} ({played_as(card, action.mode)})"
        case ac.Attack():
            return f"attack {names.at(action.position)}{_armor_text(action, names)}"
        case ac.Interact():
            face = names.face(action.position)
            if face is None or not 0 <= action.spot < len(face.spots):
                return interaction_text(action, names)
            return f"{interaction_text(action, names)}, {terms_text(face.spots[action.spot])}"
        case ac.Discard():
            return f"discard {card_text(names.card(action.card))}"
        case ac.UseRage():
            power = power_of(action, names)
            return f"spend rage on {power.name}: {effects_text(power.effects)}"
        case ac.UseAbility():
            power = power_of(action, names)
            return f"use {power.name}: {effects_text(power.effects)}"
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
            return f"refresh {names.ability(action.ability)}"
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


def played_as(card: Card, mode: int) -> str:
    """One way to play a card, told apart from its others."""
    return numbered(dict(enumerate(map(mode_text, card.modes))))[mode]


def interaction_text(action: ac.Interact, names: Names) -> str:
    """Which spot is used, and where."""
    face = names.face(action.position)
    if face is None or not 0 <= action.spot < len(face.spots):
        return f"interact with {names.at(action.position)}"
    return f"use {spot_name(face, action.spot)} at {names.at(action.position)}"


def power_of(action: ac.UseRage | ac.UseAbility, names: Names) -> Power:
    """The power that an action uses. A companion's is named with its owner."""
    if isinstance(action, ac.UseRage):
        return names.content.dashboards[names.seat(action.player)].ability
    _, options = names.options(action.ability)
    power = options[_check_index(action.option, len(options), "option")]
    everyones = {
        (ability.id, index): f"{ability.companion}'s {option.name}"
        for ability in names.content.abilities
        for index, option in enumerate(ability.options)
    }
    return evolve(power, name=numbered(everyones)[action.ability, action.option])


def _armor_text(action: ac.Attack, names: Names) -> str:
    face = names.face(action.position)
    if action.armor is None or face is None or not 0 <= action.armor < len(face.armor):
        return ""
    return f", against {armor_text(face, action.armor)}"


def _check_index(index: int, size: int, what: str) -> int:
    """The index, if there are that many."""
    if not 0 <= index < size:
        raise SetupError(f"There is no {what} {index}: they are numbered 0 to {size - 1}.")
    return index
