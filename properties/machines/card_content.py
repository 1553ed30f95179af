"""Generated packs for the card game. Each part grows from a seed, and seed 0 gives no effects."""

from collections.abc import Sequence
from random import Random
from typing import Any

from hypothesis import strategies as st

from gowrules.games.card_game.content import cards, scenes
from gowrules.games.card_game.content import effects as fx
from gowrules.games.card_game.content.cards import CardType, Form
from gowrules.games.card_game.content.packs import CardGamePack
from gowrules.games.card_game.content.scenes import Hook, Trigger
from gowrules.kernel.shapes import Ref, members
from gowrules.verify.inventing import Inventor

_RUNES = ("sun", "moon")
_ENEMIES = ("troll", "crow")
_STARTING = tuple(f"card_{n}" for n in range(7))
_SUPPLIES = ("stun", "poison", "crystal")
_NESTING = (fx.Choose, fx.When, fx.AllOf, fx.AnyOf, fx.Not)
_NEED_A_SCENE = (fx.Defeated, fx.Showing, fx.Counted, fx.FlipCards, fx.AddCounters)
# A box that waits for one of these moments would set itself off for ever.
_ECHOING = (Hook.FLIP, Hook.DEFEAT, Hook.DAMAGE_DEALT, Hook.REWARD)
_ECHOES = (fx.FlipCards, fx.DamageEnemy, fx.EnemyAttacks)


class _Maker(Inventor):
    """Makes the parts that stand in a scene with these positions, or else outside any scene."""

    def __init__(self, seed: int, positions: Sequence[str] = ()) -> None:
        super().__init__(Random(seed))
        self._plain, self._positions = seed == 0, positions
        self._barred: tuple[type, ...] = () if positions else _NEED_A_SCENE
        self.on_face = self.has_enemy = False

    def word(self, marks: Sequence[object]) -> str:
        return self.random.choice(_RUNES) if Ref("runes") in marks else "Invented"

    def value(self, shape: Any) -> Any:
        if shape == fx.Effects:
            count = 0 if self._plain else self.random.randint(1, 2)
            return tuple(self.value(fx.Effect) for _ in range(count))
        return super().value(shape)

    def member(self, shapes: Sequence[Any]) -> Any:
        barred = self._barred + (_NESTING if self.depth > 4 else ())
        return super().member([it for it in shapes if it not in barred])

    def record(self, cls: Any, /, **given: Any) -> Any:
        barred, fitting = self._barred, self._fitting(cls)
        if cls is scenes.EnemyAttack:
            self._barred += (fx.EnemyAttacks,)
        elif cls is scenes.Box and fitting["on"] in _ECHOING:
            self._barred += _ECHOES
        made = super().record(cls, **(fitting | given))
        self._barred = barred
        return made

    def _fitting(self, cls: type) -> dict[str, Any]:
        """The fields of a record that must agree with each other, or with the scene."""
        pick = self.random.choice
        if cls in (scenes.Box, scenes.Flip):
            return self._trigger(cls)
        if cls in (fx.FlipCards, fx.Showing):
            return self._diagram()
        if cls in (fx.Counted, fx.AddCounters):
            return {"counter": "altar"}
        if cls is fx.Defeated:
            return {"enemies": (pick(_ENEMIES),)}
        if cls in members(fx.EnemyEffect):
            which = pick([it for it in fx.Which if self.on_face or it is not fx.Which.THIS])
            return {"which": which, "enemy": pick((None, *_ENEMIES)) if self._positions else None}
        if cls is scenes.EnemyAttack:
            columns = pick(((), (1,), (1, 2)))
            return {"columns": columns, "ranged": not columns and pick((False, True))}
        return {"number": self.random.randint(0, 4)} if cls is cards.Mode else {}

    def _trigger(self, cls: type) -> dict[str, Any]:
        pick = self.random.choice
        if cls is scenes.Flip:
            on: Any = pick(list(Trigger)) if self.has_enemy else Trigger.RUNE
            more = self._diagram()
        else:
            on = pick([Hook.RUNE, *(it for it in Hook if self.on_face or it is not Hook.REWARD)])
            more = {"tied": self.has_enemy and pick((False, True))}
        return {"on": on, "rune": pick(_RUNES) if on == Hook.RUNE else None, **more}

    def _diagram(self) -> dict[str, Any]:
        marked, cut = self.random.sample(self._positions, 2), self.random.randint(0, 2)
        return {"front": tuple(marked[:cut]), "back": tuple(marked[cut:])}


def _face(maker: _Maker, enemy: str | None, counter: str | None = None) -> scenes.Face:
    maker.on_face, maker.has_enemy = True, enemy is not None
    bare = {"health": 0, "health_per_hero": 0, "armor": (), "attacks": ()}
    figures = bare if enemy is None else {"health": maker.random.randint(1, 4)}
    face: scenes.Face = maker.record(
        scenes.Face, enemy=enemy, counter=counter, tracks=None, unbreakable=False, **figures
    )
    maker.on_face = maker.has_enemy = False
    return face


def _quest(seed: int, name: str) -> scenes.Quest:
    positions = scenes.positions_of(3)
    maker = _Maker(seed, positions)
    random = maker.random
    fronts = [None, *random.sample([*_ENEMIES, _ENEMIES[0], None, None], 5)]
    scene = tuple(
        scenes.SceneCard(
            id=position,
            front=_face(maker, enemy, None if at else "altar"),
            back=_face(maker, random.choice((enemy, enemy, None))),
        )
        for at, (position, enemy) in enumerate(zip(positions, fronts, strict=True))
    )
    # The clock steers play on to the later quests.
    goals = (maker.record(fx.Defeated), fx.RoundReached(round=random.randint(2, 4)))
    quest: scenes.Quest = maker.record(
        scenes.Quest,
        id=name,
        win=fx.AnyOf(conditions=goals),
        loss=random.choice((None, None, fx.HeroesDown(), fx.Counted(counter="altar", at_least=2))),
        hindrance=_Maker(seed).record(scenes.Hindrance),
        scene=scene,
    )
    return quest


def _cards(maker: _Maker) -> tuple[cards.Card, ...]:
    kinds = [*CardType, CardType.MELEE, CardType.NUMBER]

    def modes(kind: CardType) -> tuple[cards.Mode, ...]:
        effects = {} if kind is CardType.SPECIAL or maker.random.random() < 0.3 else {"effects": ()}
        wild = [maker.record(cards.Mode)] if maker.random.random() < 0.2 else []
        return (maker.record(cards.Mode, kind=kind, **effects), *wild)

    crystal = (cards.Mode(kind=CardType.NUMBER, number=3),)
    return (
        *(cards.Card(id=it, name=it, modes=crystal if it == "crystal" else ()) for it in _SUPPLIES),
        *(
            cards.Card(id=card, name=card, modes=modes(kind))
            for card, kind in zip(_STARTING, kinds, strict=True)
        ),
        *(
            maker.record(cards.Card, id=f"upgrade_{n}", rune=_RUNES[n % 2], modes=modes(kind))
            for n, kind in enumerate(kinds)
        ),
    )


def _hero(maker: _Maker, name: str, form: Form) -> cards.HeroSheet:
    def side() -> cards.Dashboard:
        health = None if form is Form.CARRIED else maker.random.choice((3, 10, 25))
        dashboard: cards.Dashboard = maker.record(cards.Dashboard, health=health)
        return dashboard

    return cards.HeroSheet(
        id=name,
        name=name,
        form=form,
        pair=("left", "right") if form is Form.PAIR else (),
        deck=tuple(maker.random.choices(_STARTING, k=maker.random.randint(1, 12))),
        dashboard=side(),
        solo=None if form is Form.CARRIED else side(),
    )


def card_pack(seeds: Sequence[int]) -> CardGamePack:
    """The pack that eight seeds give: for the cards, the heroes, and each quest and boss."""
    of_cards, of_heroes = _Maker(seeds[0]), _Maker(seeds[1] * 2)
    forms = {"one": Form.SINGLE, "two": Form.SINGLE, "twins": Form.PAIR, "head": Form.CARRIED}
    quests = [_quest(seed * (n + 3), f"quest_{n}") for n, seed in enumerate(seeds[2:])]
    stocks = {card: of_cards.record(cards.Stock, card=card) for card in _SUPPLIES}
    return CardGamePack(
        name="Generated",
        runes=_RUNES,
        die=tuple(of_cards.random.choices(range(4), k=3)),
        supplies=cards.Supplies(**stocks),
        cards=_cards(of_cards),
        heroes=tuple(_hero(of_heroes, name, form) for name, form in forms.items()),
        abilities=tuple(of_heroes.record(cards.Ability, id=f"help_{n}") for n in range(2)),
        quests=tuple(quests[:3]),
        bosses=tuple(quests[3:]),
    )


CARD_PACKS = st.tuples(*[st.integers(0, 2**32 - 1)] * 8).map(card_pack)
