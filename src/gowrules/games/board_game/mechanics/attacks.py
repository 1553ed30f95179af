"""What the cards on an Attack card come to."""

from collections.abc import Iterator

from gowrules.games.board_game.content.components import AttackCard
from gowrules.games.board_game.content.effects import Effects
from gowrules.games.board_game.content.in_play import Content
from gowrules.games.board_game.mechanics.colours import covers
from gowrules.games.board_game.state import OpenAttack, Table


def cards_on(table: Table, seat: int, attack: str) -> tuple[str, ...]:
    """The cards that lie on an Attack card, in the order placed."""
    return tuple([placed.card for placed in table.heroes[seat].placed if placed.holder == attack])


def opened(table: Table, attack: str, cards: tuple[str, ...], more_range: int) -> OpenAttack:
    """BG-ATTACK-5: before any effect, an attack has its cards' power and its printed range."""
    content = table.content
    power = sum([content.card[card].power for card in cards])
    return OpenAttack(attack, power, max(0, content.attack[attack].range + more_range))


def lessened(damage: int, reduction: int) -> tuple[int, int]:
    """BG-R-42: an attack's damage, and what a reduction takes off it. One below 0 adds to it."""
    damage = max(0, damage - min(0, reduction))
    return damage, min(damage, max(0, reduction))


def fires_special(content: Content, attack: AttackCard, cards: tuple[str, ...]) -> bool:
    """BG-ATTACK-8: an Attack card's special effect fires if the cards cover its requirement."""
    return bool(attack.special) and covers(content, cards, attack.requires)


def effects_of(
    content: Content, attack: AttackCard, cards: tuple[str, ...]
) -> Iterator[tuple[Effects, str, str]]:
    """BG-ATTACK-3, BG-R-14: an attack's effects in order, each with its rule and its card.

    BG-ATTACK-7, BG-ATTACK-9: the passive always fires, and the special may, each once. Then every
    placed card's own effect fires.
    """
    if attack.passive:
        yield attack.passive, "BG-ATTACK-7", attack.id
    if fires_special(content, attack, cards):
        yield attack.special, "BG-ATTACK-8", attack.id
    for card in cards:
        if effects := content.card[card].effects:
            yield effects, "BG-ATTACK-3", card
