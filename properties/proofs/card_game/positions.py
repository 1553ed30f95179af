"""The positions, tasks and content that the card game's proofs range over."""

from itertools import product
from typing import Any

from gowrules.games.card_game.actions import PlayCard
from gowrules.games.card_game.content import cards, scenes
from gowrules.games.card_game.content import effects as fx
from gowrules.games.card_game.content.cards import CardType, Form
from gowrules.games.card_game.content.layout import Layout, Scenery
from gowrules.games.card_game.content.playbook import Playbook
from gowrules.games.card_game.content.scenes import Hook, Trigger
from gowrules.games.card_game.events import Phase
from gowrules.games.card_game.invariants import wins_are_in_order
from gowrules.games.card_game.pieces import Hero, Tokens
from gowrules.games.card_game.state import OFF, Table
from gowrules.games.card_game.tasks import At, QuestId, Seat, Standee
from gowrules.kernel.shapes import Ref
from properties.proofs.card_game.values import (
    Collections,
    EffectRules,
    Heroes,
    Layouts,
    Slots,
    table_with,
)
from properties.proofs.domains import (
    AnyOf,
    Depends,
    Domain,
    Lookup,
    OneOf,
    Record,
    Row,
    Tuples,
    entries,
    exactly,
)
from properties.proofs.model import Bounded

QUESTS, BOSSES = ("quest_1", "quest_2", "quest_3"), ("boss_1", "boss_2", "boss_3")
FORMS = {"single": Form.SINGLE, "other": Form.SINGLE, "pair": Form.PAIR, "rider": Form.CARRIED}

EMPTY, NONE, NO, ZERO = OneOf(()), OneOf(None), OneOf(False), OneOf(0)
SEAT = OneOf(*range(4), where=lambda table, seat: seat < len(table.content.heroes))
CARD_AT = OneOf(*range(16), where=lambda table, at: at < len(table.backs))
COLUMN = OneOf(*range(8), where=lambda table, column: 2 * column < len(table.backs))
RULE = EffectRules()
WILD = OneOf("wild")

DOMAINS: Bounded = {
    Seat: SEAT,
    At: CARD_AT,
    Standee: OneOf(*range(8), where=lambda table, n: n < len(table.content.standees)),
    Layout: Layouts(),
    "Table.heroes": Heroes(),
    "Table.slots": Slots(),
    "Origin.rule": RULE,
    "AffectHero.rule": RULE,
    Ref("heroes"): OneOf(*FORMS),
    Ref("cards"): OneOf("wild", "stun", "poison", "crystal"),
    Ref("quests"): OneOf(*QUESTS, *BOSSES),
    Ref("runes"): OneOf("rune", "other_rune"),
    Ref("abilities"): OneOf("ability"),
}


def _sheet(hero: str) -> Record:
    form = FORMS[hero]
    dashboard = Record(cards.Dashboard, health=NONE if form is Form.CARRIED else fx.Amount)
    pair = OneOf(("left", "right") if form is Form.PAIR else ())
    fields = {"form": OneOf(form), "pair": pair, "dashboard": dashboard, "solo": dashboard}
    return Record(cards.HeroSheet, id=OneOf(hero), **fields)


class _Teams(OneOf):
    def make(self, world: Any, place: str) -> Any:
        return exactly(*map(_sheet, super().make(world, place))).make(world, place)


def _teams(*teams: tuple[str, ...]) -> Bounded:
    return {"Content.heroes": _Teams(*teams)}


SOLO = _teams(("single",))
DUO = _teams(("single", "other"))
TRIO = _teams(("single", "pair", "rider"))
FOUR = _teams((*FORMS,))
ANY_TEAM = _teams(("single",), ("single", "other"), ("single", "pair", "rider"), (*FORMS,))


def _carrier(table: Table, hero: Hero) -> Domain:
    allies = (ally for ally in table.content.players if ally != hero.id)
    return OneOf(None, *allies) if FORMS[hero.id] is Form.CARRIED else NONE


def columns(*counts: int) -> Bounded:
    """Scenes with any of these numbers of columns."""
    return {"Table.backs": AnyOf(*(exactly(*[bool] * 2 * count) for count in counts))}


def _wins(table: Table, _: object) -> Domain:
    laid_out = {"quests": table.quests, "bosses": table.bosses, "quest": None}
    wins = (won for count in range(3) for won in product(QUESTS + BOSSES, repeat=count))
    return OneOf(*(won for won in wins if wins_are_in_order(table_with(won=won, **laid_out))))


def _quest(table: Table, _: object) -> Domain:
    so_far = {"quests": table.quests, "bosses": table.bosses, "won": table.won}
    quests = (None, *QUESTS, *BOSSES)
    return OneOf(*(q for q in quests if wins_are_in_order(table_with(quest=q, **so_far))))


ANY_STAGE: Bounded = {
    "Table.won": Depends("any wins short of 3 that keep CG-INV-12", _wins),
    "Table.quest": Depends("any that keeps CG-INV-12", _quest),
}
ANY_DEAL: Bounded = {
    **ANY_STAGE,
    "Table.quests": OneOf(*(QUESTS[:count] for count in range(4))),
    "Table.bosses": OneOf(*(BOSSES[:count] for count in range(4))),
}

KINDS = tuple(CardType)
SPECIAL = PlayCard(card="wild", mode=KINDS.index(CardType.SPECIAL))
_WILD = cards.Card(
    id="wild", name="Wild", modes=tuple(cards.Mode(kind=kind, number=2) for kind in KINDS)
)
_MODES = exactly(*(Record(cards.Mode, kind=OneOf(kind)) for kind in KINDS))
_SUPPLIES = {name: Record(cards.Stock, card=OneOf(name.value)) for name in fx.Supply}
_POSITION = OneOf("top_1", "bottom_2")
_FOE = OneOf(None, "foe")


class _Playbooks(Domain):
    _book = Playbook((_WILD,), "crystal", False)

    def make(self, world: Any, place: str) -> Any:
        return self._book

    def __str__(self) -> str:
        return "that of one card with a mode of each type"


_CONTENT: Bounded = {
    **DUO,
    "Content.cards": entries(cards.Card, "wild", modes=_MODES),
    "Content.supplies": Record(cards.Supplies, **_SUPPLIES),
    "Content.abilities": entries(cards.Ability, "ability"),
    "Content.quests": entries(scenes.Quest, *QUESTS),
    "Content.bosses": entries(scenes.Quest, *BOSSES),
    "Content.playbook": _Playbooks(),
    "Mode.joins": EMPTY,
    "Mode.windows": OneOf((), cards.ANY_MOMENT),
    "Power.windows": OneOf((), cards.ANY_MOMENT),
    # Conditions are only passed to `holds`, whose lemma tries every kind.
    "Mode.needs": AnyOf(NONE, fx.Wounded),
    "Power.needs": AnyOf(NONE, fx.Wounded),
    "Quest.loss": AnyOf(NONE, fx.Wounded),
    "Quest.win": fx.Wounded,
    "When.condition": fx.Wounded,
    "Face.enemy": _FOE,
    "Face.tracks": _FOE,
    "Face.counter": OneOf(None, "counter"),
    "Counted.counter": OneOf("counter"),
    "AddCounters.counter": OneOf("counter"),
    fx.Positions: Tuples(_POSITION),
    fx.Repeats: OneOf(1, 2, 20),
    scenes.Rune: OneOf("rune"),
    scenes.Column: OneOf(1, 2),
    # Tables that content derives: any values at all stand in for the real ones.
    "Content.windows": Collections(),
    "Content.special_cards": OneOf(frozenset(), frozenset({"wild"})),
    "Content.hooks": Collections(),
    "Content.hooked": Lookup(AnyOf(EMPTY, Collections())),
}

_ENDS = OneOf(0, 3)
_LAYOUT: Bounded = {
    At: _ENDS,
    "Table.shown": Layout,
    "Layout.backs": Depends("the table's", lambda table, _: OneOf(table.backs)),
    "Layout.columns": OneOf(2),
    "Layout.positions": OneOf(scenes.positions_of(2)),
    "Layout.faces": exactly(*[scenes.Face] * 4),
    "Layout.foes": exactly(Row(ZERO), Row(OneOf(3))),
    "Layout.enemies": OneOf({}, {"foe": (0,)}, {"foe": (0, 3)}),
    "Layout.parts": OneOf(((0,), (), (), ()), ((0, 3), (), (), (0, 3))),
    "Layout.bearers": OneOf({"foe": (0,)}, {"foe": (0, 3)}),
    "Layout.woken": OneOf({}, {"rune": (0, 3)}),
    "Layout.spots": OneOf(((), ())),
    "Layout.hooks": OneOf({}),
    "Layout.areas": OneOf({}, {"counter": (0, 3)}),
    "Layout.auras": Row(ZERO),
}

BOUNDS: Bounded = {
    **_CONTENT,
    **_LAYOUT,
    **columns(2),
    "Table.tokens": exactly(*[Tokens] * 4),
    "Table.quests": OneOf(QUESTS),
    "Table.bosses": OneOf(BOSSES),
    "Table.won": EMPTY,
    "Table.silenced": Row(OneOf("foe")),
    "Table.quest": OneOf("quest_1"),
    "Table.hindrances": Row(OneOf("quest_2")),
    "Table.supply": OneOf((), ("crystal", "poison", "stun")),
    "Hero.carrier": Depends("any ally or none for a carried hero, and else none", _carrier),
    "PlayCard.card": WILD,
    "PlayCard.mode": OneOf(*range(len(KINDS))),
    "Tokens.broken": Row(ZERO),
    cards.CardId: WILD,
    QuestId: OneOf(*QUESTS, *BOSSES),
}

IN_WORDS = (
    "Health, rage, damage, strength and amounts are any that their annotations allow. There are 2 "
    "heroes on a scene of 2 columns, in the first quest, unless a task's proof says otherwise: "
    "damage is also proved for 1 to 4 heroes, moves for 3 standees on 3 columns, and the order of "
    "quests at every stage. A pile or list has at most 1 item, and a scene at most 1 enemy, on 1 "
    "or 2 cards. Many proofs fix further fields, which the report lists."
)

TWO_PHASES: Bounded = {"Table.phase": OneOf(Phase.HERO_STEP, Phase.PREPARATION)}
"""For code that compares the phase with no others."""

IN_HERO_STEP: Bounded = {"Table.phase": OneOf(Phase.HERO_STEP)}

PLAIN_EFFECTS: Bounded = {fx.Effect: AnyOf(fx.GainRage)}
"""For code that only passes effects on."""

STILL: Bounded = {
    "Table.slots": Depends(
        "a column each, or all off an empty scene",
        lambda table, _: OneOf((0, 2) if table.backs else (OFF, OFF)),
    )
}
"""Two standees in one arrangement, for a case that is about something else."""

NO_TURN: Bounded = {"Table.active": NONE, "Table.leader": ZERO}

_FLIPS = tuple(
    scenes.Flip(on=on, rune=rune, back=("top_1",), front=("bottom_2",), clear_damage=rune is None)
    for on, rune in ((Trigger.DEFEAT, None), (Trigger.DEFEAT, None), (Trigger.RUNE, "rune"))
)
_ENEMY = scenes.Face(name="Foe", enemy="foe", health=1, armor=(1,), flips=_FLIPS)
_REWARD = scenes.Face(name="Gift", boxes=(scenes.Box(on=Hook.REWARD, effects=(fx.Heal(),)),))
_SCENE = tuple(
    scenes.SceneCard(id=at, front=_ENEMY if at in _POSITION.values else _REWARD, back=_REWARD)
    for at in scenes.positions_of(2)
)


class _Scenes(Domain):
    def make(self, world: Any, place: str) -> Any:
        return Scenery(_SCENE, (False,) * 4)

    def __str__(self) -> str:
        return "one scene, whose armored enemy spans 2 cards with rewards on their backs"


REAL_SCENE: Bounded = {"Content.scenery": Lookup(_Scenes()), "Table.shown": NONE}
"""For code that lays cards out afresh."""

TURNING: Bounded = {
    **REAL_SCENE,
    **STILL,
    "Table.backs": OneOf((False,) * 4, (False, False, False, True), (True, False, False, False)),
    "Table.seen": EMPTY,
    "Table.turned": Row(ZERO),
}
