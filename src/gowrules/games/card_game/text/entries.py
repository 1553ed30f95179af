"""All that is printed on the thing with an ID, and what its keywords mean."""

from collections.abc import Iterator

from gowrules.games.card_game.content import effects as fx
from gowrules.games.card_game.content.cards import Mode
from gowrules.games.card_game.content.effects import Supply
from gowrules.games.card_game.content.scenes import (
    MOST_COLUMNS,
    EnemyAttack,
    Face,
    positions_of,
)
from gowrules.games.card_game.content.walking import every
from gowrules.games.card_game.text.cards import (
    armor_text,
    box_text,
    card_text,
    face_lines,
    goal_text,
    hindrance_text,
    power_text,
)
from gowrules.games.card_game.text.names import Names, column_id, rage_id, spoken
from gowrules.kernel.arguments import known
from gowrules.kernel.content import by_id
from gowrules.kernel.words import listed, meaning_of, sentences

_SUPPLY_CARDS = {
    Supply.STUN: "a stun card goes on top of a hero's deck, and wastes the draw",
    Supply.POISON: "a poison card goes on top of a hero's deck, and deals 1 damage when drawn",
    Supply.CRYSTAL: "a crystal card goes on top of a hero's deck, and is kept until the quest ends",
}
_SHOT = "a shot hits the farthest occupied column"
_NEEDS_DAMAGE = "stun and poison need the hit to do damage"
_STUNNED = "a stunned enemy skips its next activation"
_RAGE_ICON = "a rage icon gives 1 rage when the card is played"
_ARMOR = "intact armor stops all damage"
_BREAKS = f"{_ARMOR}, and one attack as strong as it breaks it"
_MEANINGS = {
    "armor": [_BREAKS],
    "carried": ["a carried hero rides on an ally, and has no hero step"],
    "crystal": [_SUPPLY_CARDS[Supply.CRYSTAL]],
    "pair": ["a pair has two standees, with one hand, health, rage and move"],
    "poison": [_SUPPLY_CARDS[Supply.POISON], _NEEDS_DAMAGE],
    "rage": [
        "each attack gives its hero 1 rage",
        _RAGE_ICON,
        "a hero whose rage is full may spend it all on their rage ability",
    ],
    "rage icon": [_RAGE_ICON],
    "shot": [_SHOT],
    "stun": [_STUNNED, _SUPPLY_CARDS[Supply.STUN]],
    "unbreakable": [f"{_ARMOR}, and no attack breaks this kind"],
}
_COLUMNS = {column_id(column): column for column in range(1, MOST_COLUMNS + 1)}


def id_text(given: str, names: Names) -> str:
    """What a card, quest, position, column, hero, standee, ability or keyword is."""
    printed, lines = _entry(given, names)
    meanings = [line for part in every(printed, object) for line in _keywords(part)]
    if given in names.content.supply_of:  # Its ID may hide the keyword.
        meanings += _MEANINGS.get(given, ())
    return sentences(*lines, *dict.fromkeys(meanings))


def _entry(given: str, names: Names) -> tuple[object, list[str]]:
    """What is printed, and its sentences. An ID that two kinds share means the first."""
    content, abilities = names.content, by_id(names.content.abilities)
    positions = names.faces or positions_of(MOST_COLUMNS)
    entries = [*content.card, *content.briefing, *positions, *content.players, *abilities]
    if given not in entries and given in content.standees:
        owner = next(hero.id for hero in content.heroes if given in hero.standees)
        printed, (title, *lines) = _entry(owner, names)
        return printed, [f"{names.standee(given)}, a standee of {title}", *lines]
    if given not in entries and given in _COLUMNS:
        return None, [f"column {_COLUMNS[given]}"]
    boards = dict(zip(map(rage_id, content.players), content.dashboards, strict=True))
    if given not in entries and (board := boards.get(given)):
        return board.ability, [f"for {board.rage} rage, {power_text(board.ability)}"]
    if given not in entries and (meaning := meaning_of(given, _MEANINGS)):
        return None, [meaning]
    known("card", given, entries)
    if given in content.card:
        card = names.card(given)
        return (card, content.supply_of.get(given)), [card_text(card)]
    if given in content.briefing:
        quest, back = names.quest(given), names.hindrances.get(given)
        hindrance = "" if back is None else f"its hindrance is {hindrance_text(back)}"
        return (quest, back), [f"{quest.name}: {goal_text(quest)}", quest.text, hindrance]
    if face := names.face(given):
        title = f"{names.at(given)}{_numbers(face, len(content.heroes))}"
        return face, [title, *(line for _, line in face_lines(face)), face.text]
    if given in positions:
        return None, [f"{spoken(given)} is empty until a scene is laid out"]
    if given in content.players:
        return content.dashboards[names.seat(given)], _hero(given, names)
    ability = abilities[given]
    options = "; or ".join(map(power_text, ability.options))
    return ability, [f"{ability.companion}'s ability, once a quest", options]


def _hero(player: str, names: Names) -> list[str]:
    seat = names.seat(player)
    sheet, board = names.content.heroes[seat], names.content.dashboards[seat]
    return [
        names.hero(player) + ("" if board.health is None else f": {board.health} health"),
        sheet.text,
        f"for {board.rage} rage, {power_text(board.ability)}",
        *map(box_text, board.passives),
        *_MEANINGS.get(sheet.form, ()),
    ]


def _numbers(face: Face, heroes: int) -> str:
    if face.enemy is None:
        return ""
    armors = (armor_text(face, index) for index in range(len(face.armor)))
    return f": {listed([f'{face.health + face.health_per_hero * heroes} health', *armors])}"


def _keywords(part: object) -> Iterator[str]:
    """The meaning of each keyword that one record's own words use."""
    if isinstance(part, Supply):
        yield _SUPPLY_CARDS[part]
    if isinstance(part, EnemyAttack):
        if part.ranged:
            yield _SHOT
        if part.stun or part.poison:
            yield _NEEDS_DAMAGE
        yield from [_SUPPLY_CARDS[Supply.STUN]] * part.stun
        yield from [_SUPPLY_CARDS[Supply.POISON]] * part.poison
    if isinstance(part, fx.StunEnemy) or (isinstance(part, Mode) and part.stun):
        yield _STUNNED
    if isinstance(part, Mode) and part.rage:
        yield _RAGE_ICON
    if isinstance(part, Face) and part.armor:
        yield _ARMOR if part.unbreakable else _BREAKS
