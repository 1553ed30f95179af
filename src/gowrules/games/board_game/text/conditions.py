"""Conditions and tallies in words."""

from typing import Final

from gowrules.games.board_game.content import conditions
from gowrules.games.board_game.content.conditions import Condition, Has, Limit, Tally
from gowrules.games.board_game.content.keywords import Counted, Group, Which, Who
from gowrules.games.board_game.text.wording import WHO, Card, within
from gowrules.kernel.words import listed

_TRACKS: Final = {Counted.MENACE: "Menace", Counted.SYNERGY: "Synergy", Counted.ROUND: "the round"}
_OF_FIGURES: Final = (Counted.FIGURES, Counted.STUNNED)
_BORNE: Final = (Counted.WOUNDS, Counted.HEALTH, Counted.MARKERS, Counted.RAGE, Counted.CARDS)


def clause(condition: Condition, card: Card) -> str:
    """A condition, as a clause."""
    names = card.names
    match condition:
        case conditions.ZoneClear():
            return f"no Enemy is in {names.zone(condition.zone) if condition.zone else 'the Zone'}"
        case conditions.HeroIn():
            return f"a Hero is in {names.zone(condition.zone)}"
        case conditions.QuestDone():
            return f"{names(condition.quest)} is complete"
        case conditions.TokenGone():
            return f"{names(condition.token)} is gone"
        case conditions.MenaceAtLeast():
            return f"Menace is {condition.space} or more"
        case Has():
            return _has(condition, card)
        case conditions.Not():
            return f"it is not so that {_part(condition.condition, card)}"
        case conditions.All() | conditions.Any():
            joiner = "and" if isinstance(condition, conditions.All) else "or"
            return listed((_part(it, card) for it in condition.conditions), joiner)


def _part(condition: Condition, card: Card) -> str:
    is_compound = isinstance(condition, conditions.All | conditions.Any | conditions.Not)
    return f"({clause(condition, card)})" if is_compound else clause(condition, card)


def each(tally: Tally, card: Card) -> str:
    """One of the things that a tally counts, to follow `for each`."""
    unit, whose = _unit(tally, card, several=False), _whose(tally, card)
    if tally.count in _BORNE:
        return f"{unit} that {whose}{_place(tally, card)} {_verb('has', whose)}"
    return unit + _place(tally, card)


def _has(has: Has, card: Card) -> str:
    count, whose, place = has.count, _whose(has, card), _place(has, card)
    limits, several = _limits(has, card)
    if count in _TRACKS:
        return f"{_TRACKS[count]} is {limits}"
    if count in _BORNE:
        verb = "together " * (whose.startswith("all ") and limits != "no") + _verb("has", whose)
        return f"{whose}{place} {verb} {limits} {_unit(has, card, several=several)}"
    if limits in ("at least 1", "no") and (count is Counted.ATTACK or _is_one_figure(has, card)):
        subject = "the Attack card" if count is Counted.ATTACK else whose
        states = (has.colour, "stunned" * (count is Counted.STUNNED), _kind(has, card), place[1:])
        state = " and ".join(filter(None, states)) or "in play"
        return f"{subject} {_verb('is', subject)}{' not' * (limits == 'no')} {state}"
    unit = _unit(has, card, several=several)
    place = place or " on the map" * (count in _OF_FIGURES)
    return f"there {'are' if several else 'is'} {limits} {unit}{place}"


def _limits(has: Has, card: Card) -> tuple[str, bool]:
    """The words that lead a number's unit, and whether that is then a plural."""
    least, most = has.at_least, has.at_most
    if least is None and most is None:
        least = 1
    if most == 0:
        return "no", has.count in _BORNE
    if least == most:
        return f"exactly {_limit(least, card)}", least != 1
    ends = {"at least": least, "at most": most}
    said = (f"{words} {_limit(it, card)}" for words, it in ends.items() if it is not None)
    return " and ".join(said), (least if most is None else most) != 1


def _limit(limit: Limit, card: Card) -> str:
    if not isinstance(limit, Tally):
        return str(limit)
    return _TRACKS.get(limit.count) or f"(1 for each {each(limit, card)})"


def _verb(verb: str, subject: str) -> str:
    is_plural = subject == "you" or subject.startswith("all ")
    return {"has": "have", "is": "are"}[verb] if is_plural else verb


def _is_one_figure(tally: Tally, card: Card) -> bool:
    return tally.count in _OF_FIGURES and not _whose(tally, card).startswith("all ")


def _kind(tally: Tally, card: Card) -> str:
    """What a target must be, to count."""
    if tally.which is not Which.TARGET or tally.among is None:
        return ""
    return card.quantified("a", tally.among).replace("a Enemy", "an Enemy")


def _whose(tally: Tally, card: Card) -> str:
    """The figures over which it is added up."""
    if tally.which is Which.TARGET:
        return card.target
    if tally.is_of_enemies:
        group = tally.among or Group.ENEMIES
        return "the Boss" if card.noun_for(group) == "Boss" else f"all {card.nouns_for(group)}"
    if tally.who is Who.TARGET:
        return card.victim
    return "all Heroes" if tally.who in (Who.ALL, Who.ONE) else WHO[tally.who or Who.SELF]


def _place(tally: Tally, card: Card) -> str:
    near = within(tally.within)
    if tally.around == "target":
        near = f"{near} of {card.target}" if tally.within else f" in the Zone of {card.target}"
    elif tally.within == 0:
        near = " in this Zone"
    return (f" in {card.names.zone(tally.zone)}" if tally.zone else "") + near


def _unit(tally: Tally, card: Card, *, several: bool) -> str:
    s, colour = "s" * several, f"{tally.colour} " if tally.colour else ""
    marker = f"{card.names(tally.marker)} marker{s}" if tally.marker else f"marker{s}"
    group = tally.among or Group.ENEMIES
    enemy = card.nouns_for(group) if several else card.noun_for(group)
    figure = enemy if tally.is_of_enemies else f"Hero{'es' * several}"
    if _is_one_figure(tally, card):
        figure += f" that is {_whose(tally, card)}"
    return {
        Counted.FIGURES: figure,
        Counted.STUNNED: f"stunned {figure}",
        Counted.WOUNDS: f"{'mark' if tally.is_of_enemies else 'wound'}{s}",
        Counted.HEALTH: "health left",
        Counted.MARKERS: marker,
        Counted.RAGE: "Rage",
        Counted.CARDS: f"card{s} in hand",
        Counted.ZONE_MARKERS: f"{marker} on the ground",
        Counted.ATTACK: f"{colour}Attack card{s} in use",
        Counted.PLACED: f"{colour}card{s} in the attack",
        Counted.DISCARDS: f"{colour}card{s} in the discard pile",
        Counted.MENACE: "point of Menace",
        Counted.SYNERGY: "point of Synergy",
        Counted.ROUND: "round so far",
    }[tally.count]
