"""The card game's heroes: dashboards, hands and abilities, and the upgrades that they may take."""

from collections import Counter
from collections.abc import Iterable, Iterator

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from gowrules.cli.terminal import text
from gowrules.games.card_game import View
from gowrules.games.card_game.content.cards import CardType, Power
from gowrules.games.card_game.text.cards import box_text, card_text
from gowrules.games.card_game.text.effects import effects_text
from gowrules.games.card_game.text.summary import hero_status
from gowrules.kernel.words import capitalised

_SEAT_STYLES = ("bold bright_red", "bold bright_cyan", "bold bright_green", "bold bright_yellow")
_TYPE_STYLES = {
    CardType.MELEE: "bright_red",
    CardType.RANGED: "bright_blue",
    CardType.DEFENSE: "green",
    CardType.SPECIAL: "bright_magenta",
    CardType.NUMBER: "yellow",
}
_NARROWEST_COLUMN = 38


def seat_style(seat: int) -> str:
    """The colour of a hero's name, and of their standees."""
    return _SEAT_STYLES[seat % len(_SEAT_STYLES)]


def painted(line: str) -> Text:
    """A line in which each type of card has its colour."""
    words = text(line)
    for kind, style in _TYPE_STYLES.items():
        words.highlight_regex(rf"\b{kind}\b(?: \d+)?", style)
    return words


def heroes(seen: View, width: int) -> Iterator[RenderableType]:
    """The heroes, two abreast if there is room, then their companions and the display."""
    boards = [Group(*_hero(seen, seat)) for seat in range(len(seen.heroes))]
    if seen.content.abilities:
        boards.append(Group(*_companions(seen)))
    across = 2 if width >= 2 * _NARROWEST_COLUMN + 2 else 1
    for first in range(0, len(boards), across):
        grid = Table.grid(padding=(0, 2), expand=True)
        for _ in range(across):
            grid.add_column(ratio=1)
        grid.add_row(*boards[first : first + across])
        yield Text()
        yield grid
    if seen.display:
        yield Text()
        yield _rows({"Display": _cards(seen, seen.display)})


def _hero(seen: View, seat: int) -> Iterator[RenderableType]:
    hero, dashboard = seen.heroes[seat], seen.content.dashboards[seat]
    yield text(hero.name, seat_style(seat))
    yield text(capitalised(", ".join([*hero_status(seen, hero), f"hand limit {hero.hand_limit}"])))
    yield _rows(
        {
            "Hand": _cards(seen, hero.hand) or [Text("empty", "dim")],
            "Played": _cards(seen, hero.played),
            "Rage": [_power(dashboard.ability)],
            "Always": [text(box_text(box)) for box in dashboard.passives],
        }
    )


def _companions(seen: View) -> Iterator[RenderableType]:
    yield Text("Companions", "bold")
    rows: dict[str, list[Text]] = {}
    for ability in seen.content.abilities:
        if ability.id in seen.spent:
            line = text(f"{' or '.join(power.name for power in ability.options)} (spent)", "dim")
        else:
            line = Text("; or ").join(map(_power, ability.options))
        rows.setdefault(ability.companion, []).append(line)
    yield _rows(rows)


def _power(power: Power) -> Text:
    return Text.assemble(text(power.name), text(f": {effects_text(power.effects)}", "dim"))


def _cards(seen: View, cards: Iterable[str]) -> list[Text]:
    """Each kind of card once, with its count."""
    return [
        painted(f"{count}x " * (count > 1) + card_text(seen.content.card[card]))
        for card, count in Counter(cards).items()
    ]


def _rows(lines: dict[str, list[Text]]) -> Table:
    """Lines under their headings. A heading with none is left out."""
    rows = Table.grid(padding=(0, 1))
    rows.add_column(style="dim", overflow="fold")
    rows.add_column(overflow="fold")
    for heading, under in lines.items():
        if under:
            rows.add_row(text(heading), Group(*under))
    return rows
