"""Components that are missing, share an ID, or contradict themselves."""

import re
from collections import ChainMap
from collections.abc import Iterable, Iterator, MutableMapping
from typing import Final, TypeAlias

from gowrules.games.board_game.content.box import Box
from gowrules.games.board_game.content.components import Dashboard, MenaceTrack, Skill
from gowrules.games.board_game.content.keywords import BOSS, HEROES, Group, TokenKind
from gowrules.kernel.errors import Fault

NAMED_SECTIONS: Final = (
    *("heroes", "abilities", "cards", "attacks", "trees", "skills", "monsters", "bosses"),
    *("behaviors", "modifiers", "reward_die", "synergy_die", "chests", "quests", "scenarios"),
    "markers",
)
"""The sections whose entries `describe` finds by ID alone."""

_FIGURE: Final = re.compile(rf"{BOSS}|[ab][0-9]+")
_NEEDED: Final = (
    ("monsters", 2, "BG-SETUP-6: a game needs at least two kinds of Monster."),
    ("bosses", 1, "BG-SETUP-7: a game needs at least one Boss."),
    ("modifiers", 1, "BG-ENEMY-2: a game needs at least one Modifier card."),
    ("reward_die", 1, "BG-REWARD-1: the die needs at least one face."),
    ("synergy_die", 1, "BG-REWARD-2: the die needs at least one face."),
    ("scenarios", 1, "BG-SETUP-5: a game needs at least one Scenario."),
)

_Claim: TypeAlias = tuple[str, str, str]
"""An ID, with the entry and the field that use it."""


def faults(box: Box) -> Iterator[Fault]:
    """Whatever stops a game from being set up, or makes an ID mean two things."""
    if sorted(box.ids("heroes")) != sorted(HEROES):
        cause = "BG-SETUP-3: there must be exactly two Heroes, 'kratos' and 'atreus'."
        yield Fault(entry="heroes", cause=cause)
    for section, least, cause in _NEEDED:
        if len(getattr(box, section)) < least:
            yield Fault(entry=section, cause=cause)
    yield from _shared_ids(box)
    for kind in box.monsters:
        if kind.starting > kind.figures:
            cause = f"{kind.starting} cannot start on the map: it has {kind.figures} figures."
            yield Fault(entry=f"monsters.{kind.id}", field="starting", cause=cause)
    yield from _prerequisites({skill.id: skill for skill in box.skills})
    yield from _menace(box.menace, "menace", "")
    yield from _scenarios(box)


def _shared_ids(box: Box) -> Iterator[Fault]:
    """What is never in play together may share an ID: two Scenarios' tokens, or two sides."""
    taken: dict[str, str] = {}
    entries = ((name, entry.id) for name in NAMED_SECTIONS for entry in getattr(box, name))
    yield from _claim(taken, ((id_, f"{name}.{id_}", "") for name, id_ in entries))
    coop: dict[str, str] = {}
    solo: dict[str, str] = {}
    for hero in box.heroes:
        yield from _claim(ChainMap(coop, taken), _on_dashboard(hero, hero.id, ""))
        if hero.solo is not None:
            yield from _claim(ChainMap(solo, taken), _on_dashboard(hero.solo, hero.id, "solo."))
    for scenario in box.scenarios:
        tokens = ((t.id, f"scenarios.{scenario.id}", f"tokens.{t.id}") for t in scenario.tokens)
        yield from _claim(ChainMap({}, taken, coop, solo), tokens)


def _on_dashboard(side: Dashboard, hero: str, prefix: str) -> Iterator[_Claim]:
    for name in ("rage_effects", "coop_slots"):
        for part in getattr(side, name):
            yield part.id, f"heroes.{hero}", f"{prefix}{name}.{part.id}"


def _claim(taken: MutableMapping[str, str], claims: Iterable[_Claim]) -> Iterator[Fault]:
    for id_, entry, field in claims:
        if _FIGURE.fullmatch(id_):
            cause = f"The ID {id_!r} is kept for a figure on the map, as 'boss', 'a1' and 'b2' are."
            yield Fault(entry=entry, field=field, cause=cause)
        elif id_ in taken:
            cause = f"The ID {id_!r} is already that of {taken[id_]}."
            yield Fault(entry=entry, field=field, cause=cause, clashes_with=taken[id_])
        else:
            taken[id_] = f"{entry}.{field}" if field else entry


def _prerequisites(skills: dict[str, Skill]) -> Iterator[Fault]:
    """BG-UPGRADE-4: following `requires` leftward stays in one tree, and comes to an end."""
    reached_from: dict[str, str] = {}
    for skill in skills.values():
        if skill.requires is not None and skills[skill.requires].tree != skill.tree:
            cause = f"{skill.requires!r} is not in this skill's tree, {skill.tree!r}."
            yield Fault(entry=f"skills.{skill.id}", field="requires", cause=cause)
        at: str | None = skill.id
        while at is not None and at not in reached_from:
            reached_from[at] = skill.id
            at = skills[at].requires
            if at is not None and reached_from.get(at) == skill.id:
                cause = "Its prerequisites lead back to it, so it can never be bought."
                yield Fault(entry=f"skills.{at}", field="requires", cause=cause)


def _menace(track: MenaceTrack, entry: str, prefix: str) -> Iterator[Fault]:
    """BG-MENACE-1, BG-MENACE-2: a milestone lies after the first space and before the last."""
    span = f"Menace starts at {track.start}, and the game is lost at {track.final}."
    for index, milestone in enumerate(track.milestones):
        field = f"{prefix}milestones[{index}]"
        if not track.start < milestone.space < track.final:
            cause = f"A milestone at {milestone.space} would never fire: {span}"
            yield Fault(entry=entry, field=f"{field}.space", cause=cause)
        if milestone.group not in (Group.A, Group.B):
            cause = f"A milestone activates 'a' or 'b', not '{milestone.group}'."
            yield Fault(entry=entry, field=f"{field}.group", cause=cause)
    if not track.start < track.third_activation <= track.final:
        cause = (
            f"A milestone at {track.third_activation} would never fire: {span} "
            f"To have no third activation, give {track.final}."
        )
        yield Fault(entry=entry, field=f"{prefix}third_activation", cause=cause)


def _scenarios(box: Box) -> Iterator[Fault]:
    faces = sum(face.copies for face in box.chests)
    coop_only = {quest.id for quest in box.quests if not quest.solo}
    for scenario in box.scenarios:
        entry = f"scenarios.{scenario.id}"
        if scenario.monsters is not None and scenario.monsters[0] == scenario.monsters[1]:
            cause = f"A and B must be different kinds, not both {scenario.monsters[0]!r}."
            yield Fault(entry=entry, field="monsters", cause=cause)
        chests = sum(token.kind is TokenKind.CHEST for token in scenario.tokens)
        if chests > faces:
            cause = f"Each chest needs a face: it has {chests}, and `chests` holds {faces}."
            yield Fault(entry=entry, field="tokens", cause=cause)
        if coop_only.issuperset(scenario.objective):
            cause = "All its quests have `solo = false`, which leaves solo play no objective."
            yield Fault(entry=entry, field="objective", cause=cause)
        if scenario.menace is not None:
            yield from _menace(scenario.menace, entry, "menace.")
