"""What can be wrong with a pack, beyond types, bounds and references."""

from collections.abc import Collection, Iterator, Mapping
from typing import TypeAlias

import attrs

from gowrules.games.card_game.content.cards import (
    Ability,
    Card,
    CardType,
    Form,
    HeroSheet,
    Mode,
    Supplies,
)
from gowrules.games.card_game.content.effects import (
    AddCounters,
    Counted,
    Defeated,
    EnemyEffect,
    FlipCards,
    Showing,
    Which,
)
from gowrules.games.card_game.content.scenes import (
    Box,
    EnemyAttack,
    Face,
    Flip,
    Hook,
    Quest,
    SceneCard,
    Side,
    Trigger,
    positions_of,
)
from gowrules.kernel.arguments import did_you_mean
from gowrules.kernel.content import Identified, id_clashes
from gowrules.kernel.errors import Fault

Found: TypeAlias = Iterator[tuple[str, str]]
"""Each fault of one entry, as its field and its cause."""
Names: TypeAlias = Mapping[str, Collection[str]]
"""What a scene offers to refer to: its enemies, counters, positions and two-sided cards."""


def component_faults(
    cards: tuple[Card, ...],
    heroes: tuple[HeroSheet, ...],
    abilities: tuple[Ability, ...],
    supplies: Supplies,
) -> Iterator[Fault]:
    """The faults of everything but the quests and bosses."""
    stocked = [stock.card for stock in (supplies.stun, supplies.poison, supplies.crystal)]
    if len(set(stocked)) < len(stocked):
        yield Fault(entry="supplies", cause="each supply needs a card of its own")
    for card in cards:
        yield from _faults("cards", card, _card(card, stocked))
    yield from _shared_standees(heroes)
    for hero in heroes:
        yield from _faults("heroes", hero, _hero(hero, stocked))
    for ability in abilities:
        yield from _faults("abilities", ability, _parts(ability, None))


def quest_faults(quests: tuple[Quest, ...], bosses: tuple[Quest, ...]) -> Iterator[Fault]:
    """The faults of the quests and bosses."""
    for kind, entries in (("quests", quests), ("bosses", bosses)):
        for quest in entries:
            yield from _faults(kind, quest, _quest(quest))
    yield from id_clashes(quests=quests, bosses=bosses)


def team_faults(heroes: tuple[HeroSheet, ...], quests: tuple[Quest, ...]) -> Iterator[Fault]:
    """Why these heroes cannot play these quests together."""
    standees = sum(len(hero.standees) for hero in heroes)
    if len({hero.id for hero in heroes}) < len(heroes):
        yield Fault(entry="heroes", cause="every player picks a different hero (CG-SETUP-1)")
    if not standees:
        yield Fault(entry="heroes", cause="a carried hero needs someone to carry them (CG-R-30)")
    if len(heroes) == 1 and heroes[0].solo is None:
        cause = f"{heroes[0].name} has no solo dashboard, so cannot play alone (CG-SOLO-1)"
        yield Fault(entry="heroes", cause=cause)
    for quest in quests:
        if len(quest.scene) < standees:
            cause = f"{quest.name} has too few slots for {standees} standees (CG-SETUP-11)"
            yield Fault(entry="heroes", cause=cause)


def _faults(kind: str, entry: Identified, found: Found) -> Iterator[Fault]:
    for field, cause in found:
        yield Fault(entry=f"{kind}.{entry.id}", field=field.lstrip("."), cause=cause)


def _card(card: Card, stocked: list[str]) -> Found:
    if card.id in stocked and card.rune:
        yield "rune", "a supply card is not an upgrade"
    if card.id in stocked[:2] and card.modes:
        yield "modes", "stun and poison cards are never played"
    if card.copies != 1 and not card.rune:
        yield "copies", "only an upgrade, which has a rune, has copies"
    yield from _parts(card, None)


def _shared_standees(heroes: tuple[HeroSheet, ...]) -> Iterator[Fault]:
    cause = "a standee's ID must differ from every other, and from every hero's"
    taken = {hero.id: f"heroes.{hero.id}" for hero in heroes}
    for hero in heroes:
        entry = f"heroes.{hero.id}"
        for name in hero.pair:
            if name in taken:
                yield Fault(entry=entry, field="pair", cause=cause, clashes_with=taken[name])
            taken.setdefault(name, f"{entry}.pair")


def _hero(hero: HeroSheet, stocked: list[str]) -> Found:
    if len(hero.pair) != (2 if hero.form is Form.PAIR else 0):
        yield "pair", 'a hero with form = "pair" names two standees, and no other hero names any'
    if any(card in stocked for card in hero.deck):
        yield "deck", "a starting deck holds no supply cards"
    for field, dashboard in (("dashboard", hero.dashboard), ("solo", hero.solo)):
        if dashboard and (dashboard.health is None) != (hero.form is Form.CARRIED):
            yield f"{field}.health", "every hero but a carried one has health"
    yield from _parts(hero, None)


def _quest(quest: Quest) -> Found:
    positions = positions_of((len(quest.scene) + 1) // 2)
    if sorted(card.id for card in quest.scene) != sorted(positions):
        yield "scene", f"a scene is two full rows; this one needs exactly {', '.join(positions)}"
        return
    faces = [face for card in quest.scene for face in (card.front, card.back) if face]
    names = {
        "position": positions,
        "two-sided card": [card.id for card in quest.scene if card.back],
        "enemy": [face.enemy for face in faces if face.enemy],
        "counter": [face.counter for face in faces if face.counter],
    }
    for field in ("win", "loss", "boxes"):
        yield from _parts(getattr(quest, field), names, field)
    yield from _parts(quest.hindrance, None, "hindrance")
    for card in quest.scene:
        yield from _parts(card, names, f"scene.{card.id}", on_face=True)


def _parts(part: object, names: Names | None, path: str = "", on_face: bool = False) -> Found:
    """The faults of a record and of all within it. Without `names` it meets any scene."""
    if isinstance(part, tuple):
        for index, item in enumerate(part):
            yield from _parts(item, names, f"{path}[{index}]", on_face)
    elif attrs.has(record := type(part)):
        for field, cause in (*_shape(part, on_face), *_references(part, names)):
            yield f"{path}.{field}", cause
        for inner in attrs.fields(record):
            yield from _parts(getattr(part, inner.name), names, f"{path}.{inner.name}", on_face)


def _shape(part: object, on_face: bool) -> Found:
    if isinstance(part, Mode) and part.kind is CardType.NUMBER and part.number is None:
        yield "number", "a number card needs a number"
    if isinstance(part, Box | Flip) and (part.rune is None) == (part.on == Hook.RUNE):
        yield "rune", 'give a rune exactly when on = "rune"'
    if isinstance(part, Box) and not on_face and (part.tied or part.on is Hook.REWARD):
        yield "on", "only a scene card has rewards and tied boxes"
    if isinstance(part, EnemyEffect) and part.which is Which.THIS and not on_face:
        yield "which", 'only a scene card can speak of "this" enemy'
    if isinstance(part, EnemyAttack) and part.ranged and part.columns:
        yield "columns", "a ranged attack marks no columns"
    if isinstance(part, Flip | FlipCards | Showing) and set(part.front) & set(part.back):
        yield "back", "a card cannot be marked both front and back"
    if isinstance(part, SceneCard) and part.starts is Side.BACK and part.back is None:
        yield "starts", "this card has no back"
    if isinstance(part, Face):
        yield from _face(part)


def _face(face: Face) -> Found:
    if face.enemy is None:
        if face.health or face.health_per_hero or face.armor or face.attacks:
            yield "enemy", "a face with health, armor or attacks needs an enemy ID"
        if any(box.tied for box in face.boxes):
            yield "boxes", "a tied box needs an enemy on its face"
        if any(flip.on is not Trigger.RUNE for flip in face.flips):
            yield "flips", "a defeat, attack or armor trigger needs an enemy on its face"
    elif not face.health + face.health_per_hero:
        yield "health", "an enemy needs health"
    elif face.tracks not in (None, face.enemy):
        yield "tracks", "one card cannot hold the damage of two enemies"
    if face.unbreakable and not face.armor:
        yield "unbreakable", "this face has no armor"


def _references(part: object, names: Names | None) -> Found:
    for field, kind, name in _mentions(part):
        if names is None:
            yield field, f"only a quest and its scene can name the {kind} {name!r}"
        elif name not in names[kind]:
            yield field, f"this scene has no {kind} {name!r}.{did_you_mean(name, names[kind])}"
    if isinstance(part, EnemyAttack) and names is not None:
        columns = len(names["position"]) // 2
        if any(column > columns for column in part.columns):
            yield "columns", f"this scene has only {columns} columns"


def _mentions(part: object) -> Iterator[tuple[str, str, str]]:
    if isinstance(part, Flip | FlipCards | Showing):
        yield from (("front", "two-sided card", name) for name in part.front)
        yield from (("back", "two-sided card", name) for name in part.back)
    elif isinstance(part, Defeated):
        yield from (("enemies", "enemy", name) for name in part.enemies)
    elif isinstance(part, Counted | AddCounters):
        yield "counter", "counter", part.counter
    elif isinstance(part, EnemyEffect) and part.enemy is not None:
        yield "enemy", "enemy", part.enemy
    elif isinstance(part, Face) and part.tracks is not None:
        yield "tracks", "enemy", part.tracks
