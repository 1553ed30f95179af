"""What a Scenario asks of the Heroes, read from its quests, tokens and special rules."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import NamedTuple

from gowrules.games.board_game import Content, printed
from gowrules.games.board_game.content.conditions import Condition
from gowrules.games.board_game.content.effects import Effects, lists_in
from gowrules.games.board_game.printed import Token

_Needs = tuple[Condition, ...]


class _Way(NamedTuple):
    """A token to use or a Zone to be in, and what must hold first."""

    place: Token | str
    needs: _Needs


def _parts(*conditions: Condition | None) -> _Needs:
    """The conditions that must each hold, for all of these to."""
    return tuple(
        part
        for it in conditions
        if it is not None
        for part in (_parts(*it.conditions) if isinstance(it, printed.All) else (it,))
    )


def _nested(effects: Effects, needs: _Needs) -> Iterator[tuple[printed.Effect, _Needs]]:
    """Each effect within these, with what must hold for it to happen."""
    for effect in effects:
        yield effect, needs
        for name, inner in lists_in(effect):
            tested = effect.condition if isinstance(effect, printed.If) and name == "then" else None
            yield from _nested(inner, needs + _parts(tested))


def _in_zones(zone: str | None, needs: _Needs) -> Iterator[_Way]:
    held = [need.zone for need in needs if isinstance(need, printed.HeroIn)]
    return (_Way(it, needs) for it in (zone, *held) if it is not None)


def _ways(content: Content, helps: Callable[[printed.Effect], bool]) -> Iterator[_Way]:
    """The ways to bring about an effect: by a token, or by a rule of the Scenario."""
    for token in content.token.values():
        for effect, needs in _nested(token.effects, _parts(*token.requires)):
            if helps(effect):
                yield _Way(token, needs)
    for rule in content.rules_of[content.scenario.id]:
        for effect, needs in _nested(rule.effects, _parts(rule.only_if)):
            if helps(effect):
                yield from _in_zones(rule.zone, needs)


def _ways_to(content: Content, need: Condition) -> Iterator[_Way]:
    """The ways to meet a need: to finish a quest, to use a token up, or to pick a thing up."""
    match need:
        case printed.QuestDone(quest=quest):
            advancing = printed.AdvanceQuest, printed.CompleteQuest
            yield from _ways(content, lambda it: isinstance(it, advancing) and it.quest == quest)
            if quest in content.quest and (cue := content.quest[quest].counts) is not None:
                yield from _in_zones(cue.zone, _parts(cue.only_if))
        case printed.TokenGone():
            token = content.token[need.token]
            yield _Way(token, _parts(*token.requires))
        case printed.Has(marker=marker):
            yield from _ways(content, lambda it: _gives(it, marker))


def _gives(effect: printed.Effect, marker: str | None) -> bool:
    return isinstance(effect, printed.HeroMarker) and effect.marker == marker and effect.amount > 0


def _is_to_carry(need: printed.Has) -> bool:
    return need.count is printed.Counted.MARKERS and not need.is_of_enemies and need.at_most is None


@lru_cache(maxsize=4096)
def errands(
    ground: Content, tokens: tuple[str, ...], quests: tuple[int, ...], carried: tuple[str, ...]
) -> tuple[tuple[Token, ...], tuple[str, ...]]:
    """The tokens to use next and the Zones to be in, working back from the objective.

    `tokens` and `quests` are the state's, and `carried` are the markers on the Hero.
    """
    progress = zip(ground.quests, quests, strict=True)
    unfinished = [quest.id for quest, reached in progress if reached < quest.goal]

    def is_unmet(need: Condition) -> bool:
        match need:
            case printed.QuestDone():
                return need.quest in unfinished
            case printed.TokenGone():
                return need.token in tokens
            case printed.Has(marker=str(marker), at_least=int() | None as least):
                return _is_to_carry(need) and carried.count(marker) < (least or 1)
        return False

    goals: list[Condition] = [printed.QuestDone(quest=it) for it in ground.scenario.objective]
    places: list[Token | str] = []
    for goal in goals:
        for place, needs in _ways_to(ground, goal) if is_unmet(goal) else ():
            if isinstance(place, str) or place.id in tokens:
                unmet = [need for need in needs if is_unmet(need)]
                goals += [need for need in unmet if need not in goals]
                places += [] if unmet else [place]
    return (
        tuple(it for it in places if not isinstance(it, str)),
        tuple(it if isinstance(it, str) else it.zone for it in places),
    )


@lru_cache(maxsize=64)
def things_to_carry(content: Content) -> frozenset[str | None]:
    """The markers that the objective's quests ask a Hero to bring."""
    return frozenset(
        need.marker
        for quest in content.scenario.objective
        for way in _ways_to(content, printed.QuestDone(quest=quest))
        for need in way.needs
        if isinstance(need, printed.Has) and _is_to_carry(need)
    )
