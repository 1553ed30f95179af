"""The positions, tasks and content that the board game's proofs range over."""

from types import SimpleNamespace
from typing import Any

from gowrules.games.board_game.content import components as parts
from gowrules.games.board_game.content import effects as fx
from gowrules.games.board_game.content import keywords as words
from gowrules.games.board_game.content.keywords import BOSS, HEROES, Group, Symbol, ZoneId
from gowrules.games.board_game.content.map import Map, Tile
from gowrules.games.board_game.content.scenarios import Quest, Scenario, Token
from gowrules.games.board_game.figures import MONSTER_GROUPS, Count, Hero, Monster, Slot, Stage
from gowrules.games.board_game.state import Table
from gowrules.games.board_game.tasks import Fallen
from gowrules.kernel.shapes import Ref
from properties.proofs.domains import (
    AnyOf,
    Depends,
    Domain,
    Ints,
    Lookup,
    Names,
    OneOf,
    Record,
    Row,
    Tuples,
    entries,
    exactly,
)
from properties.proofs.lazy import Name
from properties.proofs.model import Bounded
from properties.proofs.solver import untraced
from properties.proofs.world import World


def _is_played(table: Table, seat: int) -> bool:
    return seat == 0 or not table.content.solo


class _Enemies(OneOf):
    """Enemy IDs. Every numbered Monster's is a member, though only the listed ones are made."""

    def admits(self, world: World, value: Any) -> bool:
        numbered = type(value) is str and value[:1] in MONSTER_GROUPS and value[1:].isdigit()
        return numbered or super().admits(world, value)


class _ZoneList(tuple[Name, ...]):
    def __contains__(self, zone: object) -> bool:
        with untraced():
            return isinstance(zone, Name) and zone.kind == "Zone"


class _Zones(Domain):
    """A map's Zones. Every Zone is among them, but a loop over them meets only two."""

    def make(self, world: World, place: str) -> Any:
        return _ZoneList(world.make(ZoneId, place) for _ in range(2))

    def __str__(self) -> str:
        return "any number, of which a loop meets two"


class _DrawnRow(_Zones):
    """A row of a map's drawing, which names every Zone."""

    def make(self, world: World, place: str) -> Any:
        return SimpleNamespace(split=_ZoneList)


class _Rules(Domain):
    """The rules by owner. One of the two Bonus cards has none."""

    def make(self, world: World, place: str) -> Any:
        owners = ("kind_a", "kind_b", "giant", "scenario", "marker", "card_1")
        return {owner: (world.make(parts.Rule, place),) for owner in owners}

    def __str__(self) -> str:
        return "one for each Enemy, the Scenario, the marker and one Bonus card"


EMPTY = OneOf(())
SEAT = OneOf(0, 1, where=_is_played)
HERO_TYPE = OneOf(0, 1)
MONSTER = _Enemies("a1", "b1")
ENEMY = _Enemies("a1", "b1", BOSS)
FIGURE = AnyOf(OneOf(*HEROES, where=lambda t, hero: _is_played(t, HEROES.index(hero))), ENEMY)
SEATS = OneOf((), (0,), (1,), (0, 1), where=lambda t, seats: _is_played(t, max((0, *seats))))
OWNER = OneOf("kind_a", "kind_b", "giant", "scenario")
CARRIER = AnyOf(OWNER, OneOf("marker", "card_1"))
ONE, TWO = OneOf("card_1"), OneOf("card_2")
ONE_CARD = entries(parts.BonusCard, "card_1")

DOMAINS: Bounded = {
    words.Seat: SEAT,
    "Source.dealer": AnyOf(OneOf(None), HERO_TYPE),
    "DamageEnemies.dealer": HERO_TYPE,
    "ResolveFallen.dealer": HERO_TYPE,
    "Source.enemy": AnyOf(OneOf(None), ENEMY),
    "Monster.id": MONSTER,
    "Fallen.enemy": ENEMY,
    "DamageEnemies.enemies": Tuples(ENEMY),
    "RemoveMarks.enemy": ENEMY,
    "PickFigure.figures": Tuples(ENEMY),
    "PickVictim.figure": ENEMY,
    "Approach.figure": ENEMY,
    "Strike.figure": ENEMY,
    "Defend.figure": ENEMY,
    "Land.enemy": ENEMY,
    "ClearMarkers.figure": ENEMY,
    "Laid.figure": AnyOf(OneOf(None), FIGURE),
    "FireCards.cards": Tuples(AnyOf(words.CardId, words.AttackId)),
    "Shove.figure": FIGURE,
    "Stun.figure": FIGURE,
    "UseObject.target": AnyOf(words.TokenId, MONSTER),
    "SpawnMonsters.group": OneOf(*MONSTER_GROUPS),
    "NextActivation.planned": Ints(2, 3),
    ZoneId: Names("Zone"),
    words.Rune: Names("rune"),
    "ModifierCard.rune": words.Rune,
    "Skill.id": words.SkillId,
    words.HeroId: OneOf(*HEROES),
    words.CardId: OneOf("card_1", "card_2"),
    words.AttackId: OneOf("axe", "bow"),
    words.TreeId: OneOf("tree"),
    words.SkillId: OneOf("skill_1", "skill_2"),
    words.AbilityId: OneOf("ability"),
    words.MonsterKind: OneOf("kind_a", "kind_b"),
    words.BossKind: OneOf("giant"),
    words.BehaviorId: OneOf("behavior"),
    words.ModifierId: OneOf("modifier"),
    words.ChestId: OneOf("chest"),
    words.TokenId: OneOf("token"),
    words.QuestId: OneOf("quest_1", "quest_2"),
    words.MarkerId: OneOf("marker"),
    words.ScenarioId: OneOf("scenario"),
    Ref("owners"): OWNER,
    Ref("entries with rules"): CARRIER,
    Ref("faces"): OneOf("reward", "synergy"),
}


def monster(figure: str) -> Record:
    """Any Monster with this ID, of its group's kind."""
    return Record(Monster, id=OneOf(figure), kind=OneOf(f"kind_{figure[0]}"))


def slots(count: int, least: int = 1) -> Row:
    """Finishing Move slots. Which cards fit is left open, so their colours need only differ."""
    return Row(*(Record(Slot, needs=OneOf(needs)) for needs in [*Symbol][:count]), least=least)


def _heroes(table: Table, _: object) -> Domain:
    return exactly(*(Record(Hero, id=OneOf(hero)) for hero in table.content.players))


def _own_attack(_: Table, hero: Hero) -> Domain:
    return Row(OneOf("axe" if hero.id == HEROES[0] else "bow"))


_DISTANCES = Lookup(Lookup(Ints(0)))
_ADJACENT = Lookup(Tuples(ZoneId, most=2))

_CONTENT: Bounded = {
    "Content.solo": OneOf(False, True),
    "Content.heroes": entries(parts.HeroCard, *HEROES, solo=Record(parts.SoloDashboard)),
    "Content.abilities": entries(parts.Ability, "ability"),
    "Content.cards": entries(parts.BonusCard, "card_1", "card_2"),
    "Content.attacks": exactly(
        Record(parts.AttackCard, id=OneOf("axe"), owner=OneOf(HEROES[0])),
        Record(parts.AttackCard, id=OneOf("bow"), owner=OneOf(HEROES[1])),
    ),
    "Content.trees": entries(parts.SkillTree, "tree"),
    "Content.skills": exactly(
        Record(parts.Skill, id=OneOf("skill_1"), requires=OneOf(None)),
        Record(parts.Skill, id=OneOf("skill_2"), requires=OneOf("skill_1")),
    ),
    "Content.monsters": entries(parts.MonsterCard, "kind_a", "kind_b"),
    "Content.bosses": entries(parts.BossCard, "giant"),
    "Content.behaviors": entries(parts.BehaviorCard, "behavior", copies=OneOf(2)),
    "Content.modifiers": entries(parts.ModifierCard, "modifier", copies=OneOf(2)),
    "Content.reward_die": entries(parts.Face, "reward", copies=OneOf(1)),
    "Content.synergy_die": entries(parts.Face, "synergy", copies=OneOf(1)),
    "Content.chests": entries(parts.Face, "chest", copies=OneOf(1)),
    "Content.quests": entries(Quest, "quest_1", solo=OneOf(True)),
    words.QuestId: OneOf("quest_1"),
    "Content.markers": entries(parts.Marker, "marker"),
    "Content.maps": exactly(Map),
    "Content.scenarios": entries(Scenario, "scenario"),
    "Scenario.tokens": entries(Token, "token"),
    "Scenario.objective": exactly(OneOf("quest_1")),
    "MenaceMilestone.group": OneOf(*MONSTER_GROUPS),
    "Options.open_hands": OneOf(True),
    # Tables that content derives: any values at all stand in for the real ones.
    "Map.zones": _Zones(),
    "Map.tiles": exactly(Record(Tile, rows=exactly(_DrawnRow()))),
    "Map.distances": _DISTANCES,
    "Map._neighbours": _ADJACENT,
    "Map._exits": _ADJACENT,
    "Content.ranges": _DISTANCES,
    "Content.tokens_near": Lookup(Tuples(words.TokenId)),
    "Content.quests_on": Lookup(Row(exactly(words.QuestId, parts.Cue))),
    "Content.rules_on": Lookup(Row(exactly(OWNER, OneOf(0)))),
    "Content.rules_of": _Rules(),
    "FireRule.index": OneOf(0),
}

# Only the checks that are about these open them.
_PLAIN: Bounded = {
    **dict.fromkeys(("Table.markers", "Table.altered", "Table.moved", "Table.dice"), EMPTY),
    **dict.fromkeys(("Content.cued", "Content.counted"), OneOf(frozenset())),
    **dict.fromkeys(("Behaviors.seen", "Modifiers.seen", "Cue.zone", "Cue.only_if"), OneOf(None)),
    "OpenAttack.deferred": EMPTY,
    "EnemyAttack.ignores": EMPTY,
    "Table.aside": EMPTY,
}

BOUNDS: Bounded = {
    **_CONTENT,
    **_PLAIN,
    "Table.heroes": Depends("one Hero a player, in seat order", _heroes),
    "Table.monsters": Row(monster("a1"), monster("b1")),
    "Table.kinds": exactly(OneOf("kind_a"), OneOf("kind_b")),
    "Table.supply": exactly(Count, Count),
    "Table.quests": exactly(Count),
    "Table.sitting_out": Tuples(ENEMY),
    "Table.used": Row(OneOf("skill_1", "ability", "scenario:0")),
    "Table.deck": Row(ONE),
    "Table.discard": Row(TWO),
    "Table.upgraded": Row(TWO),
    "Table.deck_top": Row(OneOf(None, "card_1")),
    "Hero.hand": Row(ONE, words.CardId),
    "Hero.attacks": Depends("their one Attack card, or none", _own_attack),
    "Hero.attack_deck": Depends("their one Attack card, or none", _own_attack),
    "Hero.skills": Row(OneOf("skill_1"), OneOf("skill_2")),
    "Boss.kind": OneOf("giant"),
    "Boss.zone": Depends(
        "any Zone while active or downed, and else none",
        lambda _, boss: ZoneId if boss.stage in (Stage.ACTIVE, Stage.DOWNED) else OneOf(None),
    ),
    "Boss.slots": slots(1),
    "Slot.card": OneOf(None, "card_2"),
    "ResolveFallen.fallen": Tuples(Fallen, most=2),
}

IN_WORDS = (
    "Every number is any that its annotation allows: health, power, amounts, limits, track ends "
    "and distances. The game is solo or co-op. Lists are short: a hand has at most 2 cards, of 2 "
    "kinds, any other pile or list at most 1 item, and the map at most 2 Monsters, unless a task's "
    "proof says otherwise. The map is any in which a Zone has at most 2 neighbours. Outside "
    "set-up, the 2 Monster kinds and the Boss have been drawn. The Finishing Move has up to 2 "
    "slots, and hands are open. Markers, lasting rules, seen cards and dice that lie are only in "
    "the proofs that are about them. Some proofs fix further fields, which the report lists."
)

FEW_GROUPS: Bounded = {"Source.group": OneOf(None, Group.A)}
"""For code that only passes a source's group on, or compares it with a figure's."""

PLAIN_EFFECTS: Bounded = {fx.Effect: AnyOf(fx.RaiseMenace)}
"""For code that compares or joins lists of effects, but only to pass them on."""
