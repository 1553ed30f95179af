"""The card game's quest, and its scene as a grid with the standees below."""

from collections.abc import Iterator

from rich import box
from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from gowrules.cli.terminal import text
from gowrules.games.card_game import View
from gowrules.games.card_game.actions import Slot
from gowrules.games.card_game.kit.terminal.heroes import painted, seat_style
from gowrules.games.card_game.text.cards import face_lines, goal_text, hindrance_text
from gowrules.games.card_game.text.names import Names, spoken
from gowrules.games.card_game.text.summary import card_status, heading
from gowrules.games.card_game.view import SceneCardView
from gowrules.kernel.words import sentence

_NARROWEST_CELL = 14
_ENEMY = "bold magenta"
_RUNE_STYLES = ("red", "cyan", "yellow", "green", "blue", "magenta")


def quest(seen: View) -> Iterator[Text]:
    """Where the game stands, how the quest is won and lost, and the hindrances."""
    yield text(heading(seen), "bold")
    if seen.quest is not None:
        briefing = seen.content.briefing[seen.quest]
        if briefing.text and not seen.round:
            yield text(briefing.text, "italic")
        yield text(sentence(goal_text(briefing)), "dim")
    for hindrance in seen.hindrances:
        yield Text.assemble(("Hindrance: ", "bold"), text(hindrance_text(hindrance), "magenta"))


def scene(seen: View, width: int) -> Iterator[RenderableType]:
    """A grid if it fits, or else one column after another. Then the attack that is under way."""
    columns: dict[int, list[SceneCardView]] = {}
    for card in seen.scene:
        columns.setdefault(card.column, []).append(card)
    cells = {
        f"Column {number}": [
            *(Group(*_card(seen, card)) for card in cards),
            Group(*_standees(seen, number)),
        ]
        for number, cards in columns.items()
    }
    if cells and (width - 1) // len(cells) > _NARROWEST_CELL:
        grid = Table(box=box.SQUARE, show_lines=True, expand=True, padding=0, border_style="dim")
        for title in cells:
            grid.add_column(title, ratio=1, overflow="fold", header_style="dim")
        for row in zip(*cells.values(), strict=True):
            grid.add_row(*row)
        yield grid
    else:
        for title, column in cells.items():
            yield Text(title, "dim")
            yield Padding(Group(*column), (0, 0, 0, 2))
    yield from _under_way(seen)


def _card(seen: View, card: SceneCardView) -> Iterator[Text]:
    face, dead = card.face, card.tokens.dead
    style = "dim" if dead else _ENEMY if face.enemy else "bold green" if face.spots else "italic"
    yield Text.assemble(text(face.name, style), text(f" {card.position}", "dim"))
    if status := card_status(card):
        yield text(", ".join(status), "dim" if dead else "bold")
    for rune, line in () if dead else face_lines(face):
        words = painted(line)
        if rune is not None:
            colour = _RUNE_STYLES[seen.content.runes.index(rune) % len(_RUNE_STYLES)]
            words.highlight_words([rune], colour)
        yield words


def _standees(seen: View, column: int) -> Iterator[Text]:
    for slot in Slot:
        for seat, hero in enumerate(seen.heroes):
            for standee in hero.standees:
                if (standee.column, standee.slot) == (column, slot):
                    name = text(Names(seen).standee(standee.id), f"reverse {seat_style(seat)}")
                    yield Text.assemble((f"{spoken(slot)} ", "dim"), name, " down" * hero.down)


def _under_way(seen: View) -> Iterator[Text]:
    if strike := seen.strike:
        hero, enemy = seen.heroes[strike.seat].name, seen.scene[strike.at].face.name
        roll = "" if strike.roll is None else f", and the die shows {strike.roll}"
        blow = f"{hero} on {enemy}, with strength {strike.strength}{roll}"
        yield text(f"Under way: an attack by {blow}.", "bold")
    if hit := seen.hit:
        hero, enemy = seen.heroes[hit.seat].name, hit.name or seen.scene[hit.at].face.name
        yield text(f"Under way: an attack by {enemy} on {hero}.", "bold red")
