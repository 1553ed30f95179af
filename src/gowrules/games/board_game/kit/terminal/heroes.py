"""The board game's Heroes: dashboards, Attack cards and hands."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from rich.columns import Columns
from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from gowrules.cli.terminal import text
from gowrules.games.board_game import View
from gowrules.games.board_game.content.components import Dashboard
from gowrules.games.board_game.content.in_play import Content
from gowrules.games.board_game.text.names import Names
from gowrules.games.board_game.text.summary import traits
from gowrules.games.board_game.view import HeroView
from gowrules.kernel.words import counted

COLOURS = {"red": "bright_red", "blue": "bright_blue", "yellow": "yellow"}
HERO_STYLES = {"kratos": "bold bright_red", "atreus": "bold bright_cyan"}

_NARROWEST_COLUMN = 38


def heroes(seen: View, width: int) -> RenderableType:
    """The Heroes, side by side if there is room. In solo play, Atreus is his abilities."""
    boards = zip(seen.heroes, seen.content.dashboards, strict=True)
    columns = [Group(*_hero(seen, hero, dashboard)) for hero, dashboard in boards]
    if seen.content.solo:
        columns.append(Group(*_abilities(seen)))
    if width < 2 * _NARROWEST_COLUMN + 2:
        return Group(Text(), *columns)
    grid = Table.grid(padding=(0, 2), expand=True)
    for _ in columns:
        grid.add_column(ratio=1)
    grid.add_row(*columns)
    return Group(Text(), grid)


def _hero(seen: View, hero: HeroView, dashboard: Dashboard) -> Iterator[RenderableType]:
    content = seen.content
    marks = {"stunned": hero.stunned, "passed": hero.passed, f"guard {hero.guard}": hero.guard}
    status = "".join(f", {mark}" for mark, holds in marks.items() if holds)
    name = text(content.hero[hero.id].name, HERO_STYLES[hero.id])
    yield Text.assemble(name, text(f" in {hero.zone}{status}"))
    yield Text(
        f"Wounds {hero.wounds}/{hero.health}  Rage {hero.rage}/{hero.rage_top}"
        f"  Hand limit {hero.hand_limit}"
    )
    rows = Table.grid(padding=(0, 1))
    rows.add_column(style="dim", no_wrap=True)
    rows.add_column(overflow="fold")
    hand = _cards(content, hero.hand or ())
    unseen = counted(hero.hand_size, "hidden card") if hero.hand_size else "empty"
    rows.add_row("Hand", Columns(hand, padding=(0, 2)) if hand else Text(unseen, "dim"))
    for index, card in enumerate(content.attack[one] for one in hero.attacks):
        line = Text.assemble(text(f"{card.name} "), _colours(card.colours))
        line.append(f" range {card.range}" if card.range else "", "dim")
        rows.add_row("" if index else "Attack", line + _placed(content, hero, card.id))
    for index, slot in enumerate(dashboard.coop_slots):
        line = Text.assemble(text(f"{slot.name} "), _colours([slot.colour]))
        rows.add_row("" if index else "Co-op", line + _placed(content, hero, slot.id))
    if hero.skills:
        skills = (_limited(content.skill[one].name, one in seen.used) for one in hero.skills)
        rows.add_row("Skills", Text(", ").join(skills))
    if markers := traits(seen, hero, Names(seen)):
        rows.add_row("Bears", text(", ".join(markers)))
    yield rows


def _abilities(seen: View) -> Iterator[Text]:
    yield Text.assemble(
        text(seen.content.hero["atreus"].name, HERO_STYLES["atreus"]), "'s abilities"
    )
    for ability in seen.content.abilities:
        locked = ability.locked and not seen.unlocked
        cost = Text("locked", "dim") if locked else _colours(ability.cost, " + ")
        yield Text.assemble(_limited(ability.name, ability.id in seen.used), " ", cost)


def _limited(name: str, used: bool) -> Text:
    return text(f"{name} (used)", "dim") if used else text(name)


def _placed(content: Content, hero: HeroView, holder: str) -> Text:
    cards = [placed.card for placed in hero.placed if placed.holder == holder]
    return Text.assemble(" [", Text(", ").join(_cards(content, cards)), "]") if cards else Text()


def _cards(content: Content, cards: Iterable[str]) -> list[Text]:
    """Each kind of card once, with its count."""
    return [
        Text.assemble(f"{count}x " if count > 1 else "", _card(content, card))
        for card, count in Counter(cards).items()
    ]


def _card(content: Content, card_id: str) -> Text:
    card = content.card[card_id]
    face = Text.assemble(_colours(card.colours), f" {card.power}") if card.colours else "special"
    return Text.assemble(text(card.name), " (", face, ")")


def _colours(colours: Sequence[str], between: str = "/") -> Text:
    return Text(between).join(Text(str(one), COLOURS.get(one, "")) for one in colours)
