"""`describe`, and a view as plain text."""

from typing import assert_never

from gowrules.games.card_game import actions as ac
from gowrules.games.card_game.content.scenes import Briefing, Hindrance
from gowrules.games.card_game.events import Event
from gowrules.games.card_game.names import Names, check_index
from gowrules.games.card_game.narration import ending_text, event_text
from gowrules.games.card_game.state import Table
from gowrules.games.card_game.view import HeroView, SceneCardView, View
from gowrules.games.card_game.wording import (
    box_text,
    card_text,
    change_text,
    condition_text,
    cost_text,
    effect_text,
    effects_text,
    face_lines,
    mode_text,
    spoken,
)
from gowrules.kernel.arguments import known
from gowrules.kernel.words import counted, listed, sentence


def describe(thing: ac.Action | Event | str, source: Table | View) -> str:
    """One line for an action, an event, or the ID of a card, quest or scene position."""
    names = Names(source)
    if isinstance(thing, str):
        text = _card_text(thing, names)
    else:
        text = (
            _action_text(thing, names) if isinstance(thing, ac.Action) else event_text(thing, names)
        )
    return sentence(" ".join(text.split()))


def _card_text(card: str, names: Names) -> str:
    content = names.content
    known("card", card, [*content.card, *content.briefing, *names.faces])
    if card in content.card:
        return card_text(content.card[card])
    if card in content.briefing:
        return f"{content.briefing[card].name}: {goal_text(content.briefing[card])}"
    lines = "; ".join(line for _, line in face_lines(names.faces[card]))
    return f"{names.at(card)}: {lines}" if lines else names.at(card)


def goal_text(quest: Briefing) -> str:
    """A quest's win and loss conditions, and its special rules."""
    parts = [f"win when {condition_text(quest.win)}"]
    if quest.loss is not None:
        parts.append(f"lose when {condition_text(quest.loss)}")
    return "; ".join(parts + [box_text(box) for box in quest.boxes])


def hindrance_text(hindrance: Hindrance) -> str:
    """A hindrance's name, and what it does."""
    parts = [*map(effect_text, hindrance.effects), *map(box_text, hindrance.boxes)]
    return f"{hindrance.name}: {'; '.join(parts) or 'nothing'}"


def _action_text(action: ac.Action, names: Names) -> str:
    match action:
        case ac.Move():
            who = names.standee(action.standee)
            return f"put {who} at the {action.slot} of column {action.column}"
        case ac.Swap():
            return f"trade {names.standee(action.standee)}'s slot with the other in the column"
        case ac.PlayCard():
            card = names.card(action.card)
            mode = card.modes[check_index(action.mode, len(card.modes), "mode")]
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
            power = options[check_index(action.option, len(options), "option")]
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


def heading(view: View) -> str:
    """The quest, the round and the phase, or else how the game ended."""
    quest = "" if view.quest is None else f": {view.content.briefing[view.quest].name}"
    if view.outcome is not None:
        return f"{spoken(view.stage).capitalize()}{quest}. {sentence(ending_text(view.outcome))}"
    whose = "" if view.active is None else f"{Names(view).hero(view.active)}'s "
    when = f"Round {view.round}, " if view.round else ""
    return (
        f"{spoken(view.stage).capitalize()}{quest}. {sentence(when + whose + spoken(view.phase))}"
    )


def card_status(card: SceneCardView) -> list[str]:
    """The numbers and tokens of a scene card."""
    face, tokens = card.face, card.tokens
    if tokens.dead:
        return ["defeated"]
    status = [f"damage {card.damage}/{card.health}"] if face.enemy else []
    if face.tracks and not face.enemy:
        status.append(f"damage {card.damage}")
    for index, value in enumerate(face.armor):
        intact = "unbreakable armor" if face.unbreakable else f"armor {value}"
        status.append(intact if index in card.intact else "broken armor")
    if face.counter:
        status.append(f"{spoken(face.counter)} {tokens.counters}")
    return status + ["stunned"] * tokens.stunned


def hero_status(view: View, hero: HeroView) -> list[str]:
    """The numbers and tokens of a hero."""
    status = ["down"] * hero.down + ["leader"] * (hero.id == view.leader and len(view.heroes) > 1)
    if hero.health is not None:
        status.append(f"damage {hero.damage}/{hero.health}")
    status.append(f"rage {hero.rage}/{hero.most_rage}")
    if hero.tokens:
        status.append(counted(hero.tokens, "token"))
    if hero.carrier:
        status.append(f"carried by {Names(view).hero(hero.carrier)}")
    own = (m for m in view.modifiers if view.heroes[m.seat] is hero)
    status += [change_text(m.stat, m.amount, m.duration) for m in own]
    return [*status, f"deck {hero.deck}", f"discard {len(hero.discard)}"]


def cards_text(view: View, cards: tuple[str, ...]) -> str:
    """Cards by name, with identical ones counted."""
    parts = []
    for card in dict.fromkeys(cards):
        copies = cards.count(card)
        parts.append(view.content.card[card].name + (f" x{copies}" if copies > 1 else ""))
    return ", ".join(parts) or "none"


def display_text(view: View) -> str:
    """The display, each card with its rune."""
    cards = (view.content.card[card] for card in view.display)
    return ", ".join(f"{card.name} ({card.rune})" for card in cards) or "empty"


def summary(view: View) -> str:
    """A view as plain text."""
    names, lines = Names(view), [heading(view)]
    if view.quest is not None:
        quest = view.content.briefing[view.quest]
        lines.append(f"{quest.text} {sentence(goal_text(quest))}".strip())
    lines += [f"Hindrance. {sentence(hindrance_text(hindrance))}" for hindrance in view.hindrances]
    for card in view.scene:
        status = ", ".join(card_status(card))
        lines.append(f"{spoken(card.position)}: {card.face.name}" + f" [{status}]" * bool(status))
        if said := "; ".join(line for _, line in face_lines(card.face)):
            lines += [] if card.tokens.dead else [f"    {said}"]
    for hero in view.heroes:
        places = [
            f"{names.standee(s.id) + ' ' if hero.standees[1:] else ''}column {s.column} {s.slot}"
            for s in hero.standees
            if s.column is not None
        ]
        lines.append(f"{hero.name}: {', '.join(places + hero_status(view, hero))}")
        played = f"; in play: {cards_text(view, hero.played)}" if hero.played else ""
        lines.append(f"    hand: {cards_text(view, hero.hand)}{played}")
    if view.content.abilities:
        ready = (
            f"{one.companion}'s {listed((power.name for power in one.options), 'or')}"
            for one in view.content.abilities
            if one.id not in view.spent
        )
        lines.append(f"Companion abilities ready: {'; '.join(ready) or 'none'}")
    lines.append(f"Display: {display_text(view)}")
    return "\n".join(lines)
