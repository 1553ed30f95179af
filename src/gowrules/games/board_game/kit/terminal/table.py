"""The board game's table: the tracks, the map, the Enemies, the quests and the Heroes."""

from collections import defaultdict
from collections.abc import Iterator

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from gowrules.cli.terminal import text
from gowrules.games.board_game import View, events
from gowrules.games.board_game.content.keywords import BOSS_SPACE, SPLIT_SPACE, SYNERGY_TOP
from gowrules.games.board_game.figures import Enemy, Stage, group_of
from gowrules.games.board_game.kit.terminal.heroes import COLOURS, HERO_STYLES, heroes
from gowrules.games.board_game.kit.terminal.map import (
    ASCII,
    BOXES,
    NARROWEST_CELL,
    draw_map,
    size_of,
)
from gowrules.games.board_game.text.names import Names
from gowrules.games.board_game.text.summary import loose_pieces, traits
from gowrules.games.board_game.view import Profile
from gowrules.kernel.words import listed

_WIDEST_CELL = 11
_CELL_BESIDE_TEXT = 9
_TEXT_BESIDE_MAP = 38

ENEMY = "bold magenta"
_TOKEN = "green"
_TOKEN_SIGNS = {"chest": "$", "vase": "v", "quest": "!", "special": "*", "tile": "*"}
_MARKER_SIGN = "%"
_PRIZE_SIGNS = {"card": "c", "upgrade": "u", "hand_limit": "h"}


def whole_table(seen: View, width: int, ascii_only: bool) -> RenderableType:
    """The tracks, then the map with the facts beside it if they fit, then the Heroes."""
    columns, _ = size_of(seen.content.map)
    beside = (width - _TEXT_BESIDE_MAP - 3) // columns >= _CELL_BESIDE_TEXT
    tokens, loose = _tokens(seen, "\n" if beside else "  "), loose_pieces(seen, Names(seen))
    facts = Group(*_enemies(seen), *_quests(seen), *tokens, *map(text, loose))
    cell = min(_WIDEST_CELL, (width - 1 - beside * (_TEXT_BESIDE_MAP + 2)) // columns)
    standing = _standing(seen)
    if cell < NARROWEST_CELL:
        board: RenderableType = Group(*_zone_list(seen, standing))
    else:
        board = draw_map(seen.ground.map, standing, cell, ASCII if ascii_only else BOXES)
    middle = Table.grid(padding=(0, 2))
    for row in [(board, facts)] if beside else [(board,), (facts,)]:
        middle.add_row(*row)
    if beside:
        middle.columns[0].width = columns * cell + 1
    return Group(_heading(seen), _tracks(seen), middle, heroes(seen, width))


def _heading(seen: View) -> Text:
    phase = (
        "set-up" if seen.phase is events.Phase.SETUP else f"round {seen.round}, {seen.phase} phase"
    )
    piles = f"   deck {seen.deck_size}, discards {len(seen.discard)}"
    return Text.assemble(text(f"{seen.content.scenario.name}: {phase}", "bold"), (piles, "dim"))


def _tracks(seen: View) -> Table:
    menace, synergy = seen.content.menace, seen.content.synergy
    threats = {menace.third_activation: "3", **{m.space: m.group.value for m in menace.milestones}}
    prizes = {SPLIT_SPACE: "s", **{m.space: _PRIZE_SIGNS[m.prize] for m in synergy.milestones}}
    tracks = Table.grid(padding=(0, 1))
    tracks.add_row(
        "Menace",
        f"{seen.menace:>2}/{menace.final}",
        _track(seen.menace, menace.final, threats | {BOSS_SPACE: "B"}, "red"),
        Text("a or b acts, 3rd activation, Boss", "dim"),
    )
    tracks.add_row(
        "Synergy",
        f"{seen.synergy:>2}/{SYNERGY_TOP}",
        _track(seen.synergy, SYNERGY_TOP, prizes, "cyan"),
        Text("card, upgrade, hand limit, split cards", "dim"),
    )
    return tracks


def _track(space: int, last: int, milestones: dict[int, str], style: str) -> Text:
    ahead = "".join(milestones.get(one, ".") for one in range(space + 1, last + 1))
    return Text.assemble(("#" * space, style), ahead)


def _standing(seen: View) -> dict[str, list[Text]]:
    """The marks in each Zone, most important first."""
    marks: dict[str, list[Text]] = defaultdict(list)
    for hero in seen.heroes:
        marks[hero.zone].append(text(hero.id[0].upper(), f"reverse {HERO_STYLES[hero.id]}"))
    if seen.boss.zone is not None and seen.boss.stage is not Stage.DEFEATED:
        marks[seen.boss.zone].append(text("BOSS", f"reverse {ENEMY}"))
    for monster in seen.monsters:
        marks[monster.zone].append(text(monster.id, ENEMY))
    for token in (seen.ground.token[one] for one in seen.tokens):
        marks[token.zone].append(text(_TOKEN_SIGNS[token.kind], f"bold {_TOKEN}"))
    for zone in dict.fromkeys(it.zone for it in seen.markers if it.zone is not None):
        marks[zone].append(text(_MARKER_SIGN, f"bold {_TOKEN}"))
    return marks


def _zone_list(seen: View, standing: dict[str, list[Text]]) -> Iterator[Text]:
    """The map in words, for a terminal that is too narrow to draw it."""
    board = seen.ground.map
    for zone in board.zones:
        exits = text(f" to {', '.join(board.exits(zone))}", "dim")
        yield Text(" ").join([text(f"{zone}:"), *standing.get(zone, ())]) + exits


def _enemies(seen: View) -> Iterator[Text]:
    """Each card's numbers come first in `profiles`. A figure's own are shown with that figure."""
    for profile in seen.profiles[: len(seen.kinds) + (seen.boss.kind is not None)]:
        if profile.group == seen.boss.id:
            yield from _boss(seen, profile)
            continue
        yield _profile(f"{profile.group}: {profile.name}", profile)
        states = [
            Text.assemble((monster.id, ENEMY), " ", _state(seen, monster))
            for monster in seen.monsters
            if group_of(monster.id) == profile.group
        ]
        if states:
            yield Text("  ") + Text(", ").join(states)


def _boss(seen: View, profile: Profile) -> Iterator[Text]:
    boss, title = seen.boss, f"Boss: {profile.name}"
    if boss.stage in (Stage.WAITING, Stage.DEFEATED):
        yield Text.assemble(text(title, "magenta"), (f" ({boss.stage})", "dim"))
        return
    yield _profile(title, profile)
    yield Text.assemble("  ", _state(seen, boss), ", enraged" * boss.enraged)
    if boss.stage is Stage.DOWNED:
        slots = (
            Text("[filled]", "dim")
            if slot.card
            else Text(f"[{slot.needs}]", COLOURS.get(slot.needs, ""))
            for slot in boss.slots
        )
        yield Text("  Downed. Finish it: ") + Text(" ").join(slots)


def _profile(title: str, profile: Profile) -> Text:
    figures = f" damage {profile.damage}, range {profile.range}"
    reduction = f", reduction {profile.reduction}" if profile.reduction else ""
    return Text.assemble(text(title, "magenta"), (figures + reduction, "dim"))


def _state(seen: View, enemy: Enemy) -> Text:
    health, own = seen.profile(enemy).health, ", ".join(traits(seen, enemy, Names(seen)))
    left = max(0, health - enemy.marks.total)
    return text(f"{enemy.zone} {left}/{health}{' stunned' * enemy.stunned}{own and f' ({own})'}")


def _quests(seen: View) -> Iterator[Text]:
    side = []
    for quest in seen.quests:
        card, done = seen.content.quest[quest.id], quest.progress >= quest.goal
        progress = "done" if done else f"{quest.progress}/{quest.goal}"
        line = text(f"{card.name} {progress}", "green" if done else "")
        if quest.objective:
            how = text("" if done else f" {card.text}", "dim")
            yield Text.assemble(("Objective: ", "bold"), line, how)
        else:
            side.append(line)
    if side:
        yield Text.assemble(("Quests: ", "bold"), Text(", ").join(side))


def _tokens(seen: View, between: str) -> Iterator[Text]:
    names: dict[str, dict[str, None]] = defaultdict(dict)
    for token in (seen.content.token[one] for one in seen.tokens):
        names[_TOKEN_SIGNS[token.kind]][token.name] = None
    if any(it.zone for it in seen.markers):
        names[_MARKER_SIGN]["Markers"] = None
    if names:
        keys = (
            Text.assemble((sign, _TOKEN), text(f" {listed(of)}", "dim"))
            for sign, of in names.items()
        )
        yield Text(between).join(keys)
    for one, other in seen.content.map.passages:
        yield text(f"A passage joins {one} and {other}.", "dim")
