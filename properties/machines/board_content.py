"""Generated packs for the board game.

A pack has fixed IDs, and each of its parts grows from a seed of its own. Seed 0 gives a part with
no effects, so shrinking strips a pack of whatever a failure does not need. Effects are also put
where `gowrules check` would call them pointless, since a save may hold such content.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from random import Random
from typing import Any

from hypothesis import strategies as st

from gowrules.games.board_game.content import components as parts
from gowrules.games.board_game.content import conditions
from gowrules.games.board_game.content import effects as fx
from gowrules.games.board_game.content.checks.loops import leading_back
from gowrules.games.board_game.content.keywords import (
    HEROES,
    Colour,
    Group,
    Pile,
    TokenKind,
    Trigger,
)
from gowrules.games.board_game.content.map import Map, Tile
from gowrules.games.board_game.content.packs import BoardGamePack
from gowrules.games.board_game.content.scenarios import Quest, Scenario, Token
from gowrules.kernel.shapes import Ref
from gowrules.verify.inventing import Inventor

_IDS: Mapping[str, Sequence[str]] = {
    "heroes": HEROES,
    "zones": ("v", "w", "x", "y", "z"),
    "monsters": ("imp", "wolf", "wisp"),
    "bosses": ("ogre", "drake"),
    "runes": ("sun", "moon"),
    "quests": ("main", "side"),
    "markers": ("hex", "ward"),
    "cards": ("card_0", "card_1", "relic"),
    "scenarios": ("tale",),
    "tokens": tuple(f"{kind}_token" for kind in TokenKind),
}
_DRAWINGS = (("v w x y z",), ("v w x", "y z z"), ("v v w", "z # w", "y y x"), ("v w x", "y z ."))
_NESTING = (
    *(fx.Activate, fx.EnemyAttack, fx.ChooseOne, fx.OnRune, fx.If, fx.ForEach, fx.Pay),
    *(conditions.Not, conditions.All, conditions.Any),
)
_IN_ATTACKS = (
    *(fx.ExtraPower, fx.ExtraRange, fx.Pierce, fx.StunEnemy, fx.Push, fx.HealEnemy),
    *(fx.If, fx.ForEach, fx.EnemyMarker, fx.ZoneMarker),
)
_ON_BEHAVIORS = (fx.Activate, fx.Activate, fx.OnRune, fx.Spawn, fx.HealEnemy)
_ON_SPECIALS = (fx.MoveCards, fx.Peek, fx.Pay, fx.Ready, fx.HeroMarker)
_ON_CUE: Mapping[Trigger, Sequence[type]] = {
    Trigger.ATTACK: _IN_ATTACKS,
    Trigger.BLOCK: (fx.ExtraBlock,),
    Trigger.ROLL: (fx.Reroll,),
    Trigger.ALWAYS: (fx.Modify, fx.Ignore),
}
_CUES = (*Trigger, *_ON_CUE, *[Trigger.ALWAYS] * 3)
_CUES_OF_CARDS = (Trigger.HIT, Trigger.KILL, Trigger.DOWNING, Trigger.BLOCK)


class _Maker(Inventor):
    def __init__(self, seed: int) -> None:
        super().__init__(Random(seed))
        self._plain = seed == 0
        self._barred: Sequence[type] = ()
        self._favoured: Sequence[type] = ()

    def word(self, marks: Sequence[object]) -> str:
        kinds = [mark.kind for mark in marks if isinstance(mark, Ref)]
        return self.random.choice(_IDS[kinds[0]]) if kinds else "Invented"

    def value(self, shape: Any) -> Any:
        return () if self._plain and shape == fx.Effects else super().value(shape)

    def member(self, shapes: Sequence[Any]) -> Any:
        barred = (*self._barred, *(_NESTING if self.depth > 3 else ()))
        favoured = [it for it in self._favoured if it in shapes and it not in barred]
        if favoured and self.random.random() < 0.4:
            shapes = favoured
        return super().member([it for it in shapes if it not in barred])

    def record(self, cls: Any, /, **given: Any) -> Any:
        if cls is fx.MoveCards and self._barred:
            given["out_of"] = Pile.HAND
        if issubclass(cls, fx.HeroMarker | fx.EnemyMarker | fx.ZoneMarker):
            given["amount"] = self.random.choice((1, 1, 1, 2, 0, -1, -2))
        return super().record(cls, **given)

    def _bar(self, repeatable: bool, *more: type) -> None:
        """BG-INV-16: a chain of effects ends if what can be repeated never draws or spawns."""
        self._barred = (fx.DrawCards, fx.Spawn, *more) if repeatable else ()

    def make(
        self, cls: Any, *, repeatable: bool = False, favoured: Sequence[type] = (), **given: Any
    ) -> Any:
        """An entry. Effects that are `favoured` make sense there, and come up more often."""
        self._bar(repeatable)
        self._favoured = favoured
        return self.record(cls, **given)

    def effects(
        self,
        *,
        repeatable: bool = False,
        favoured: Sequence[type] = (),
        barred: Iterable[type] = (),
    ) -> fx.Effects:
        """One or two effects. If they are repeatable, none is `barred`."""
        self._bar(repeatable, *barred)
        self._favoured = favoured
        count = 0 if self._plain else self.random.randint(1, 2)
        return tuple(self.value(fx.Effect) for _ in range(count))

    def rule(self, cls: Any = parts.Rule, cues: Sequence[Trigger] = _CUES, **given: Any) -> Any:
        """A special rule or a skill. One with no limit of uses is repeatable."""
        when = self.random.choice(cues)
        uses = self.random.choice((1, 2) if when is Trigger.TURN else (None, 1, 2))
        effects = self.effects(
            repeatable=uses is None, favoured=_ON_CUE.get(when, ()), barred=leading_back(when)
        )
        if self.random.random() < 0.7:
            given |= dict.fromkeys(("by", "among", "zone", "only_if"))
        return self.make(cls, when=when, uses=uses, effects=effects, **given)

    def rules(self, cues: Sequence[Trigger] = _CUES) -> tuple[parts.Rule, ...]:
        """Up to two special rules."""
        return tuple(self.rule(cues=cues) for _ in range(self.random.randint(0, 2)))


def _dashboard(maker: _Maker, name: str) -> dict[str, Any]:
    rage = [maker.make(parts.RageEffect, repeatable=True, id=f"{name}_rage_{n}") for n in (1, 2)]
    slot = maker.make(parts.CoopSlot, id=f"{name}_slot", effects=maker.effects())
    return {
        "health": maker.random.choice((4, 15, 40)),
        "hand_limit": maker.random.randint(1, 5),
        "rage_effects": tuple(rage),
        "coop_slots": (slot,),
    }


def _heroes(maker: _Maker) -> dict[str, Any]:
    solo = maker.make(parts.SoloDashboard, **_dashboard(maker, "solo"))
    heroes = (
        maker.make(parts.HeroCard, id=hero, solo=side, **_dashboard(maker, hero))
        for hero, side in zip(HEROES, (solo, None), strict=True)
    )
    free = maker.make(parts.Ability, id="free", cost=(), locked=True)
    paid = maker.make(parts.Ability, repeatable=True, id="paid", locked=False)
    return {"heroes": tuple(heroes), "abilities": (free, paid)}


def _cards(maker: _Maker) -> dict[str, Any]:
    cards = (
        maker.make(
            parts.BonusCard,
            id=f"card_{n}" if n < 8 else "relic",
            scenario=None if n < 8 else "tale",
            rules=maker.rules(_CUES_OF_CARDS) if n % 3 == 1 else (),
            starting=n < 5,
            colours=tuple(maker.random.sample(list(Colour), maker.random.choice((0, 1, 1, 2)))),
            power=maker.random.randint(0, 3),
            effects=maker.effects(favoured=_IN_ATTACKS) if n % 2 else (),
            special=() if n % 2 else maker.effects(repeatable=True, favoured=_ON_SPECIALS),
        )
        for n in range(9)
    )
    markers = (maker.make(parts.Marker, id=kind, rules=maker.rules()) for kind in _IDS["markers"])
    return {"cards": tuple(cards), "markers": tuple(markers)}


def _attacks(maker: _Maker) -> dict[str, Any]:
    attacks = (
        maker.make(
            parts.AttackCard,
            favoured=_IN_ATTACKS,
            id=f"{hero}_attack_{n}",
            owner=hero,
            starting=n < 2,
            solo=n == 2 and hero == HEROES[0],
            rules=maker.rules(_CUES_OF_CARDS) if n % 2 else (),
        )
        for hero in HEROES
        for n in range(4)
    )
    return {"attacks": tuple(attacks)}


def _skills(maker: _Maker) -> dict[str, Any]:
    trees = [
        parts.SkillTree(id=f"{hero}_tree_{n}", name="Tree", owner=hero)
        for hero in HEROES
        for n in range(maker.random.randint(1, 3))
    ]
    skills = (
        maker.rule(parts.Skill, id=f"{tree.id}_{side}", tree=tree.id, requires=needs)
        for tree in trees
        for side, needs in (("left", None), ("right", f"{tree.id}_left"))
    )
    return {"trees": tuple(trees), "skills": tuple(skills)}


def _enemies(maker: _Maker) -> dict[str, Any]:
    monsters = (
        maker.make(
            parts.MonsterCard,
            repeatable=True,
            id=kind,
            health=maker.random.randint(1, 4),
            figures=maker.random.randint(2, 4),
            rules=maker.rules(),
        )
        for kind in _IDS["monsters"]
    )
    bosses = (
        maker.make(
            parts.BossCard,
            id=kind,
            health=maker.random.randint(1, 6),
            rules=maker.rules(),
            enraged=maker.make(parts.Enraged, rules=maker.rules()),
        )
        for kind in _IDS["bosses"]
    )
    return {"monsters": tuple(monsters), "bosses": tuple(bosses)}


def _behaviors(maker: _Maker) -> dict[str, Any]:
    clock = parts.BehaviorCard(id="clock", name="Clock", owner="tale", effects=(fx.RaiseMenace(),))
    cards = (
        maker.make(
            parts.BehaviorCard,
            id=f"{owner}_{n}",
            owner=owner,
            effects=maker.effects(favoured=_ON_BEHAVIORS),
        )
        for owner in ("tale", *_IDS["monsters"], *_IDS["bosses"])
        for n in range(maker.random.randint(0, 2))
    )
    runes = (maker.make(parts.ModifierCard, id=rune, rune=rune) for rune in _IDS["runes"])
    return {"behaviors": (clock, *cards), "modifiers": tuple(runes)}


def _luck(maker: _Maker) -> dict[str, Any]:
    return {
        name: tuple(
            maker.make(
                parts.Face, id=f"{name}_{n}", effects=maker.effects(repeatable=name != "chests")
            )
            for n in range(3)
        )
        for name in ("reward_die", "synergy_die", "chests")
    }


def _tracks(maker: _Maker) -> dict[str, Any]:
    random = maker.random
    start, final = random.randint(0, 13), random.randint(15, 30)
    between = range(start + 1, final)
    menace = parts.MenaceTrack(
        start=start,
        final=final,
        third_activation=random.choice(between),
        milestones=tuple(
            parts.MenaceMilestone(space=space, group=random.choice((Group.A, Group.B)))
            for space in random.choices(between, k=3)
        ),
    )
    prizes = (maker.make(parts.SynergyMilestone, space=random.randint(1, 20)) for _ in range(10))
    return {"menace": menace, "synergy": parts.SynergyTrack(milestones=tuple(prizes))}


def _map(maker: _Maker) -> dict[str, Any]:
    tiles = (Tile(rows=maker.random.choice(_DRAWINGS)),)
    bare = Map(id="land", tiles=tiles)
    borders = [(a, b) for a in bare.zones for b in bare.neighbours(a) if a < b]
    hindrances = maker.random.sample(borders, maker.random.randint(0, 2))
    return {"maps": (Map(id="land", tiles=tiles, hindrances=tuple(hindrances)),)}


def _scenario(maker: _Maker) -> dict[str, Any]:
    quests = (maker.make(Quest, id="main", solo=True), maker.make(Quest, id="side"))
    advance = (fx.AdvanceQuest(quest="main"),)
    tokens = (
        maker.make(Token, id=token, kind=kind, effects=advance + maker.effects(repeatable=True))
        for token, kind in zip(_IDS["tokens"], TokenKind, strict=True)
    )
    # Some games begin far along the Synergy track, to reach its top.
    head_start = fx.GainSynergy(amount=maker.random.choice((1, 9, 16, 22)))
    scenario = maker.make(
        Scenario,
        id="tale",
        map="land",
        tokens=tuple(tokens),
        objective=("main",),
        side_quests=("side",),
        monsters=None,
        menace=None,
        setup=(*maker.effects(), head_start),
        rules=maker.rules(),
        solo_rules=maker.rules(),
    )
    return {"quests": quests, "scenarios": (scenario,)}


_PARTS: Sequence[Callable[[_Maker], dict[str, Any]]] = (
    *(_heroes, _cards, _attacks, _skills, _enemies),
    *(_behaviors, _luck, _tracks, _map, _scenario),
)


def board_pack(seeds: Sequence[int]) -> BoardGamePack:
    """The pack that one seed for each part gives."""
    fields: dict[str, Any] = {}
    for number, (part, seed) in enumerate(zip(_PARTS, seeds, strict=True), start=1):
        fields |= part(_Maker(seed * number))
    return BoardGamePack(name="Generated", allow_endless=True, **fields)


BOARD_PACKS = st.tuples(*[st.integers(0, 2**32 - 1)] * len(_PARTS)).map(board_pack)
