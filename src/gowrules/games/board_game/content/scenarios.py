"""Scenarios, with their tokens and quests."""

from typing import Annotated

from attrs import frozen

from gowrules.games.board_game.content.components import Cue, Entry, Interaction, MenaceTrack, Rule
from gowrules.games.board_game.content.effects import Effects
from gowrules.games.board_game.content.keywords import (
    Amount,
    BossKind,
    MonsterKind,
    Name,
    QuestId,
    Text,
    TokenKind,
    Victory,
    ZoneId,
)
from gowrules.kernel.shapes import Bounds, Ref


@frozen(kw_only=True)
class Token(Interaction):
    """An object on the map. Interacting removes it, unless it is `reusable` or a `tile`."""

    id: str
    name: Name
    kind: TokenKind
    zone: ZoneId
    reusable: bool = False


@frozen(kw_only=True)
class Quest(Entry):
    """A quest: complete when its progress reaches `goal`.

    Attributes:
        counts: A moment that advances it by 1. Effects can advance it too.
        solo: Whether it is used in solo play (BG-SOLO-2).
    """

    text: Text = ""
    goal: Amount = 1
    counts: Cue | None = None
    reward: Effects = ()
    solo: bool = True


@frozen(kw_only=True)
class Scenario(Entry):
    """A Scenario (BG-SETUP-5).

    Attributes:
        start: The Heroes' start Zone.
        a_starts: The numbered start Zones of Monsters A, in order; `b_starts` likewise.
        objective: The quests that make up the objective.
        side_quests: The other quests in play.
        monsters: The kinds A and B, if it dictates them; `boss` likewise.
        menace: A Menace track in place of the pack's.
        setup: Extra set-up steps; `solo_setup` follows them in solo play.
        rules: Its special rules; `solo_rules` are added in solo play.
    """

    number: Amount
    text: Text = ""
    map: Annotated[str, Ref("maps")]
    start: ZoneId
    a_starts: Annotated[tuple[ZoneId, ...], Bounds(1, 99)]
    b_starts: Annotated[tuple[ZoneId, ...], Bounds(1, 99)]
    yellow_spawn: ZoneId
    blue_spawn: ZoneId
    boss_spawn: ZoneId
    tokens: tuple[Token, ...] = ()
    objective: Annotated[tuple[QuestId, ...], Bounds(1, 99)]
    side_quests: tuple[QuestId, ...] = ()
    victory: Victory = Victory.OBJECTIVE_AND_BOSS
    monsters: tuple[MonsterKind, MonsterKind] | None = None
    boss: BossKind | None = None
    menace: MenaceTrack | None = None
    setup: Effects = ()
    rules: tuple[Rule, ...] = ()
    solo_setup: Effects = ()
    solo_rules: tuple[Rule, ...] = ()
