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
from gowrules.kernel.pickling import growing
from gowrules.kernel.shapes import Bounds, Ref, Since


@growing
@frozen(kw_only=True)
class Token(Interaction):
    """An object on the map. Interacting removes it, unless it is `reusable` or a `tile`.

    Attributes:
        id: What effects, conditions and actions call it.
        name: What players see.
        kind: What it is, which decides what Interacting does before its `effects`.
        zone: Where it lies, until an effect moves it.
        reusable: Whether a quest or special token stays on the map after an Interact.
        aside: Whether it begins off the map, until an effect places it.
    """

    id: str
    name: Name
    kind: TokenKind
    zone: ZoneId
    reusable: bool = False
    aside: Annotated[bool, Since(2)] = False


@frozen(kw_only=True)
class Quest(Entry):
    """A quest: complete when its progress reaches `goal`.

    Attributes:
        text: What to do, in words. It is only shown.
        goal: The progress at which it is complete.
        counts: A moment that advances it by 1. Effects can advance it too.
        reward: What the Hero who completes it gets.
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
        number: Its place among the Scenarios. The lowest is the default.
        text: Its story and special rules, in words. It is only shown.
        map: Its map's ID.
        start: The Heroes' start Zone.
        a_starts: The numbered start Zones of Monsters A, in order; `b_starts` likewise.
        b_starts: The numbered start Zones of Monsters B, in order.
        yellow_spawn: The Zone of the yellow spawn point.
        blue_spawn: The Zone of the blue spawn point.
        boss_spawn: The Zone in which the Boss arrives.
        tokens: The objects on its map.
        objective: The quests that make up the objective.
        side_quests: The other quests in play.
        victory: What wins it.
        monsters: The kinds A and B, if it dictates them; `boss` likewise.
        boss: The Boss, if it dictates one.
        menace: A Menace track in place of the pack's.
        setup: Extra set-up steps; `solo_setup` follows them in solo play.
        rules: Its special rules; `solo_rules` are added in solo play.
        solo_setup: Further set-up steps in solo play, after those of `setup`.
        solo_rules: Further rules in solo play.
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
