"""One line of English for each action, event, card and question."""

from typing import assert_never

from gowrules.games.fateforge import tasks
from gowrules.games.fateforge.actions import Action
from gowrules.games.fateforge.content.campaign import Listed
from gowrules.games.fateforge.content.records import (
    Band,
    Card,
    CorruptionCard,
    HeroCard,
    Scene,
    Skill,
)
from gowrules.games.fateforge.events import Event
from gowrules.games.fateforge.state import Table
from gowrules.games.fateforge.text.actions import Names, action_text
from gowrules.games.fateforge.text.events import event_text
from gowrules.games.fateforge.view import View
from gowrules.kernel.arguments import known
from gowrules.kernel.words import counted, listed, sentence

_PROMPTS: dict[type, str] = {
    tasks.Shop: "{hero} has {purse} gold for level I and II skills. Buy one, or finish?",
    tasks.Story: "Which scene is next? Enter any purchases and story awards first.",
    tasks.OfferReplay: "A mandatory scene was failed. Pay 1 fate token of {fate} to replay it?",
    tasks.DrawCorruption: "Which Corruption card came up?",
    tasks.Upkeep: "Pay 1 energy to keep {spell}?",
    tasks.Prepare: "Round {round}: enter any change of player order, then start the Action Phase.",
    tasks.Turn: "What does {hero} do?",
    tasks.SpellHits: "What damage does {spell} deal, after armour?",
    tasks.Henchmen: "Which henchman acts?",
    tasks.LastReactions: "The turn of {hero} is over. Does an enemy still react?",
    tasks.EnemyTurns: "Which enemy acts?",
    tasks.EndRound: "Round {round} is over. Is the scene won, failed or going on?",
    tasks.Walk: "Where does {actor} step? It has {steps} left.",
    tasks.Approach: "Which shortest path does {actor} take?",
    tasks.PickWander: "Which way does chance send {actor}?",
    tasks.PickRide: "Which way does chance have {actor} ride on?",
    tasks.HenchmanStrike: "Whom does {actor} attack, and for what damage after armour?",
    tasks.EnemyStrike: "Whom does {actor} attack, and for what damage after armour?",
    tasks.ThrowNet: "Whom does {actor} net?",
}


def prompt(table: Table, task: tasks.Task) -> str:
    """The question that a task asks."""
    name, act = Names(table.content), table.activation
    return _PROMPTS[type(task)].format(
        hero=name(table.turn or ""),
        purse=sum(hero.purse for hero in table.heroes if hero.id == table.turn),
        fate=table.fate,
        round=table.round,
        spell=name(table.spell.skill) if table.spell else "",
        actor=act.figure if act else "",
        steps=counted(act.steps if act else 0, "step"),
    )


def describe(thing: Action | Event | str, state: Table | View) -> str:
    """One line for an action, an event, or the ID of anything in the pack or the scene."""
    name = Names(state.content)
    if isinstance(thing, str):
        return sentence(_card_text(_listed(thing, state), name))
    if isinstance(thing, Action):
        return sentence(action_text(thing, name))
    text = event_text(thing, name)
    return text if text.endswith(".") else f"{text}."


def _listed(wanted: str, state: Table | View) -> Listed:
    found = dict(state.content.by_id)
    if state.scene is not None:
        found = {state.scene.id: state.scene} | found | {it.id: it for it in state.scene.cards}
    found |= {figure.id: found[figure.card] for figure in state.figures}
    return found[known("card", wanted, found)]


def _card_text(card: Listed, name: Names) -> str:
    match card:
        case HeroCard():
            return f"{card.name}: a hero with {card.health} health and {card.energy} energy"
        case Skill():
            kind = f"spell on a {card.spell}" if card.spell else "skill"
            head = f"{card.name}: {name(card.owner)}'s level {card.level} {kind}, {card.cost} gold"
            return _with_text(head, card.text)
        case CorruptionCard():
            return f"{card.name}: a Corruption card"
        case Scene():
            head = f"{card.name}: {'a mandatory' if card.mandatory else 'an optional'} scene"
            return _with_text(
                head + (f", {bonus_text(card)}" if card.bonus_gold else ""), card.text
            )
        case Card():
            return _figure_card_text(card)
    assert_never(card)


def _with_text(head: str, text: str) -> str:
    return f"{head}. {' '.join(text.split())}" if text.strip() else head


def bonus_text(scene: Scene) -> str:
    """A scene's bonus, in a few words."""
    return f"{scene.bonus_gold} gold for defeating all {listed(scene.bonus_colours)} enemies"


def _figure_card_text(card: Card) -> str:
    traits = [
        f"{card.health} health",
        f"{card.armour} armour",
        f"{card.toughness} toughness",
        *([f"rides {card.mount}"] if card.mount else []),
        *(["fast"] if card.fast or card.mount else []),
        *(["net"] if card.net else []),
    ]
    parts = [
        f"{card.name}: {card.colour} {card.role}, {', '.join(traits)}",
        *(f"action {_band_text(band)}" for band in card.actions),
        *(f"reaction {_band_text(band)}" for band in card.reactions),
        *(f"ability {it.name} ({it.when.replace('_', ' ')})" for it in card.abilities),
    ]
    return "; ".join(parts)


def _band_text(band: Band) -> str:
    reach = f" at range {band.reach}" if band.reach else " in melee"
    aim = " preferring the pinned" if band.pinned_target else ""
    parts = (
        (band.moves, "step", ""),
        (band.random_moves, "random step", ""),
        (band.attacks, "attack", reach + aim),
        (band.onward, "step", " onward"),
        (band.random_onward, "random step", " onward"),
    )
    done = [counted(count, noun) + rest for count, noun, rest in parts if count]
    return f"{band.name} ({', '.join(done) or 'nothing'})"
