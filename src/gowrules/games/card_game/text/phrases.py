"""The parts of prompts and refusals: each a detail for programs, with its words."""

from collections.abc import Iterator

import attrs

from gowrules.games.card_game.content.effects import Condition, Effect, Stat
from gowrules.games.card_game.mechanics.causes import by_hit
from gowrules.games.card_game.mechanics.modifiers import bonus
from gowrules.games.card_game.state import Table
from gowrules.games.card_game.tasks import Cause
from gowrules.games.card_game.text.effects import condition_text, effect_text
from gowrules.games.card_game.text.names import Names
from gowrules.kernel.escaping import quoted
from gowrules.kernel.records import Tagged, tag_of
from gowrules.kernel.saying import Phrase, Said, say
from gowrules.kernel.words import listed, shortened


def unmatched(given: str) -> Phrase:
    """An ID that matches nothing, quoted."""
    return Phrase(given, quoted(shortened(given, 60)))


def named_hero(table: Table, seat: int) -> Phrase:
    """The hero in a seat."""
    return Phrase(table.players[seat], Names(table).hero(table.players[seat]))


def named_standee(table: Table, standee: str) -> Phrase:
    """A standee, which need not exist."""
    known = standee in table.content.standees
    return Phrase(standee, Names(table).standee(standee)) if known else unmatched(standee)


def named_card(table: Table, card: str) -> Phrase:
    """A card, which need not exist."""
    known = card in table.content.card
    return Phrase(card, Names(table).card(card).name) if known else unmatched(card)


def named_quest(table: Table, quest: str) -> Phrase:
    """A quest or a boss, which need not exist."""
    known = quest in table.content.quest
    return Phrase(quest, Names(table).quest(quest).name) if known else unmatched(quest)


def named_face(table: Table, at: int) -> Phrase:
    """A scene card, by its position and the face that it shows."""
    position = table.layout().positions[at]
    return Phrase(position, Names(table).at(position))


def named_cause(table: Table, cause: Cause) -> Phrase:
    """What bears the effect that is being carried out."""
    return Phrase(cause.id, Names(table).cause(cause.id, cause.name))


def stated_effect(effect: Effect) -> Phrase:
    """An effect. Its detail is its type and then its fields, such as `("heal", 3, "chosen")`."""
    return Phrase((*_flat(effect),), effect_text(effect))


def stated_condition(condition: Condition) -> Phrase:
    """A condition, with a detail like an effect's."""
    return Phrase((*_flat(condition),), condition_text(condition))


def _flat(part: object) -> Iterator[int | str]:
    if isinstance(part, Tagged):
        yield tag_of(type(part))
    if attrs.has(record := type(part)):
        part = tuple(getattr(part, field.name) for field in attrs.fields(record))
    if isinstance(part, tuple):
        for item in part:
            yield from _flat(item)
    elif part is not None:
        yield part if isinstance(part, int) else str(part)


def hit_said(table: Table) -> Said:
    """The enemy's hit that is under way."""
    hit = table.hits[0]
    enemy = by_hit(table, hit)
    extras = ("stun",) * hit.attack.stun + ("poison",) * hit.attack.poison
    return say(
        "An attack from {position} hits {defender} with strength {strength}{extras}.",
        position=Phrase(enemy.id, enemy.name),
        defender=named_hero(table, hit.seat),
        strength=max(0, hit.attack.strength + bonus(table, hit.seat, Stat.ENEMY_STRENGTH)),
        extras=Phrase(extras, f", and can {listed(extras)}" if extras else ""),
    )
