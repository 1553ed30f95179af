"""A scene with each card on one side, and the look-up tables that follow from that."""

from collections.abc import Mapping
from functools import lru_cache

from attrs import frozen

from gowrules.games.card_game.content.scenes import (
    Face,
    Hook,
    Quest,
    SceneCard,
    Side,
    Trigger,
    positions_of,
)


@frozen(kw_only=True, eq=False)
class Layout:
    """The faces that show. Cards are numbered from 0 in reading order, and so are columns.

    Attributes:
        backs: Whether each card shows its back.
        foes: For each column, the cards that show an enemy, top first.
        enemies: The cards that show each enemy.
        parts: For each card, all that show its enemy.
        bearers: The cards whose damage tokens count for each enemy.
        woken: The cards that show each rune.
        spots: For each column, its spots as (card, index).
        hooks: The boxes that are not rewards or woken by runes, as (card, index).
        areas: The cards with each marked area.
        auras: The cards with an aura.
    """

    columns: int
    positions: tuple[str, ...]
    cards: tuple[SceneCard, ...]
    backs: tuple[bool, ...]
    faces: tuple[Face, ...]
    foes: tuple[tuple[int, ...], ...]
    enemies: Mapping[str, tuple[int, ...]]
    parts: tuple[tuple[int, ...], ...]
    bearers: Mapping[str, tuple[int, ...]]
    woken: Mapping[str, tuple[int, ...]]
    spots: tuple[tuple[tuple[int, int], ...], ...]
    hooks: Mapping[Hook, tuple[tuple[int, int], ...]]
    areas: Mapping[str, tuple[int, ...]]
    auras: tuple[int, ...]


@frozen(eq=False)
class Scenery:
    """A quest's cards in reading order, and which start on their backs. A cheap key for caches."""

    cards: tuple[SceneCard, ...]
    backs: tuple[bool, ...]


NO_SCENERY = Scenery((), ())


def scenery_of(quest: Quest) -> Scenery:
    """CG-SETUP-7: the cards are dealt in reading order."""
    order = positions_of(len(quest.scene) // 2)
    cards = tuple(sorted(quest.scene, key=lambda card: order.index(card.id)))
    return Scenery(cards, tuple(card.starts is Side.BACK for card in cards))


def runes_on(face: Face) -> tuple[str, ...]:
    """Every rune that a face shows, once each."""
    runes = [attack.rune for attack in face.attacks]
    runes += [box.rune for box in face.boxes if box.on is Hook.RUNE and box.rune]
    runes += [flip.rune for flip in face.flips if flip.on is Trigger.RUNE and flip.rune]
    return tuple(dict.fromkeys(runes))


@lru_cache(maxsize=4096)
def lay_out(scenery: Scenery, backs: tuple[bool, ...]) -> Layout:
    """The layout in which these cards show their backs."""
    columns = len(backs) // 2
    faces: list[Face] = []
    enemies: dict[str, tuple[int, ...]] = {}
    bearers: dict[str, tuple[int, ...]] = {}
    areas: dict[str, tuple[int, ...]] = {}
    woken: dict[str, tuple[int, ...]] = {}
    hooks: dict[Hook, tuple[tuple[int, int], ...]] = {}
    spots: list[tuple[tuple[int, int], ...]] = [()] * columns
    for at, card in enumerate(scenery.cards):
        face, other = card.front, card.back or card.front
        if backs[at]:
            face, other = other, face
        faces.append(face)
        if face.enemy:
            enemies[face.enemy] = (*enemies.get(face.enemy, ()), at)
        if owner := face.enemy or face.tracks or other.enemy or other.tracks:
            bearers[owner] = (*bearers.get(owner, ()), at)
        if face.counter:
            areas[face.counter] = (*areas.get(face.counter, ()), at)
        for rune in runes_on(face):
            woken[rune] = (*woken.get(rune, ()), at)
        for index, box in enumerate(face.boxes):
            if box.on not in (Hook.RUNE, Hook.REWARD):
                hooks[box.on] = (*hooks.get(box.on, ()), (at, index))
        spots[at % columns] += tuple((at, index) for index in range(len(face.spots)))
    return Layout(
        columns=columns,
        positions=positions_of(columns),
        cards=scenery.cards,
        backs=backs,
        faces=tuple(faces),
        foes=tuple(tuple(at for at in (n, n + columns) if faces[at].enemy) for n in range(columns)),
        enemies=enemies,
        parts=tuple(enemies[face.enemy] if face.enemy else () for face in faces),
        bearers=bearers,
        woken=woken,
        spots=tuple(spots),
        hooks=hooks,
        areas=areas,
        auras=tuple(at for at, face in enumerate(faces) if face.auras),
    )
