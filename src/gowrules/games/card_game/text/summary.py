"""A position as plain text."""

from gowrules.games.card_game.text.cards import face_lines, goal_text, hindrance_text
from gowrules.games.card_game.text.effects import change_text
from gowrules.games.card_game.text.events import ending_text
from gowrules.games.card_game.text.names import Names, spoken
from gowrules.games.card_game.view import HeroView, SceneCardView, View
from gowrules.kernel.words import counted, sentence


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
        ready = (names.ability(it.id) for it in view.content.abilities if it.id not in view.spent)
        lines.append(f"Companion abilities ready: {'; '.join(ready) or 'none'}")
    lines.append(f"Display: {display_text(view)}")
    return "\n".join(lines)
