"""Act cards, endings, champions, aspects and players in words."""

from collections.abc import Iterator
from typing import assert_never

from gowrules.games.godtear.content.cards import Card
from gowrules.games.godtear.content.champions import (
    Champion,
    Effect,
    NewSkill,
    Note,
    Reach,
    SkillChange,
    StatIncrease,
    Unit,
)
from gowrules.games.godtear.content.in_play import Content
from gowrules.games.godtear.reports.briefings import special_rule_text
from gowrules.games.godtear.reports.profiles import reached, skill_text, stat_text
from gowrules.games.godtear.state import Table
from gowrules.games.godtear.view import View
from gowrules.kernel.arguments import known
from gowrules.kernel.words import counted, listed, sentences


def id_text(id_: str, campaign: Table | View) -> str:
    """What an ID stands for. One that a card shares with a player or an aspect means the card."""
    content = campaign.content
    if not any(id_ in it for it in (content.card, content.ending, content.champion)):
        for entrant in campaign.entrants:
            if entrant.name == id_:
                warband = (content.champion[it.champion].name for it in entrant.warband)
                return f"{id_}: a player, with {listed(warband)}."
        aspects = [
            (one, it) for one in content.champion.values() for it in one.aspects if it.id == id_
        ]
        if aspects:
            return f"{aspects[0][1].name}: an aspect of {listed(it.name for it, _ in aspects)}."
    return card_text(id_, content)


def card_text(id_: str, content: Content) -> str:
    """What is printed on the card with an ID, or `SetupError` if there is none."""
    known("card", id_, [*content.card, *content.ending, *content.champion])
    if id_ in content.ending:
        return f"Ending {id_}: {content.ending[id_].story}"
    if id_ in content.champion:
        return sentences(*_champion(content.champion[id_]))
    return sentences(*_act(content.card[id_]))


def _act(card: Card) -> Iterator[str]:
    """Where it leads is left out, so as not to spoil the story."""
    title = f", {card.title}" if card.title else ""
    yield f"Card {card.id}{title}: chapter {card.chapter}, {card.scenario} at {card.location}"
    yield card.story
    yield from (special_rule_text(rule, "its holder") for rule in card.special_rules)


def _champion(champion: Champion) -> Iterator[str]:
    aspects = listed(aspect.name for aspect in champion.aspects)
    yield f"{champion.name}, a champion with the aspects {aspects}"
    yield from _unit(champion)
    if champion.followers is not None:
        yield f"Followers: {champion.followers.name}"
        yield from _unit(champion.followers)
    for aspect in champion.aspects:
        for number, level in enumerate(aspect.levels, 1):
            effects = "; ".join(map(_effect, level.effects)) or "no effect"
            yield f"{aspect.name} {number}, at {counted(level.cost, 'godtear')}: {effects}"


def _unit(unit: Unit) -> list[str]:
    return [", ".join(map(stat_text, unit.stats)), *map(skill_text, unit.skills)]


def _effect(effect: Effect) -> str:
    whom = "" if effect.reaches is Reach.CHAMPION else f"for {reached(effect.reaches)}, "
    match effect:
        case StatIncrease():
            return f"{whom}+{effect.amount} {listed(effect.stats)}"
        case SkillChange():
            values = {"range": effect.range, "damage": effect.damage, "the text": effect.text}
            changed = (f"{name} {it!r}" for name, it in values.items() if it is not None)
            return f"{whom}{effect.skill} gets {listed(changed)}"
        case NewSkill():
            return f"{whom}the new skill {skill_text(effect.skill)}"
        case Note():
            return whom + effect.text
    assert_never(effect)
