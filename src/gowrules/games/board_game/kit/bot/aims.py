"""What a Scenario asks of the Heroes, read from its quests, tokens and special rules."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from gowrules.games.board_game import Content, printed
from gowrules.games.board_game.printed import (
    Token,
)


class Aims(NamedTuple):
    """What a Scenario asks for: for each quest that the objective needs, how to advance it."""

    tokens: Mapping[str, Sequence[Token]]
    zones: Mapping[str, Sequence[str]]


def _nested(
    effects: tuple[printed.Effect, ...], zones: tuple[str, ...] = ()
) -> Iterator[tuple[printed.Effect, tuple[str, ...]]]:
    """Each effect within these, with the Zones that a Hero must hold for it to happen."""
    for effect in effects:
        yield effect, zones
        if isinstance(effect, printed.If):
            held = (effect.condition.zone,) if type(effect.condition) is printed.HeroIn else ()
            yield from _nested(effect.then, zones + held)
            yield from _nested(effect.otherwise, zones)
        elif isinstance(effect, printed.ChooseOne):
            for branch in effect.branches:
                yield from _nested(branch, zones)


def _advancing(effects: tuple[printed.Effect, ...], quest: str) -> list[tuple[str, ...]]:
    return [
        zones
        for effect, zones in _nested(effects)
        if isinstance(effect, printed.AdvanceQuest | printed.CompleteQuest)
        and effect.quest == quest
    ]


@lru_cache(maxsize=64)
def aims_of(content: Content) -> Aims:
    """Work back from the objective, through whatever its tokens require."""
    tokens: dict[str, list[Token]] = {}
    zones: dict[str, list[str]] = {}
    quests, rules = list(content.scenario.objective), content.rules_of[content.scenario.id]
    for quest in quests:
        wanted = tokens[quest] = [t for t in content.token.values() if _advancing(t.effects, quest)]
        for token in wanted:
            for need in token.requires:
                if isinstance(need, printed.QuestDone) and need.quest not in quests:
                    quests.append(need.quest)
                elif isinstance(need, printed.TokenGone):
                    wanted += {content.token[need.token]}.difference(wanted)
        ways = [way for rule in rules for way in _advancing(rule.effects, quest)]
        zones[quest] = [zone for way in ways for zone in way]
    return Aims(tokens, zones)
