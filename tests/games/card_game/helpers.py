"""A readable way to state a position of the card game, and to play on from it.

Chance is manual. Heroes are `a` to `d`, with health 8 and a rage maximum of 4. The runes are `x`,
`y` and `z`, and the upgrade card of each has the same ID. Every step is checked for violations.
"""

import gowrules
from gowrules.games import card_game as cg
from gowrules.games.card_game import Card, CardType, Face, Mode, Moment, tasks
from gowrules.games.card_game.content import effects as fx
from gowrules.games.card_game.content.cards import (
    Dashboard,
    Form,
    HeroSheet,
    Power,
    Stock,
    Supplies,
)
from gowrules.games.card_game.content.packs import EDITION, Content
from gowrules.games.card_game.content.scenes import (
    EnemyAttack,
    Flip,
    Hindrance,
    Quest,
    SceneCard,
    Trigger,
    positions_of,
)
from gowrules.games.card_game.rules import GAME
from gowrules.games.card_game.setup import new_table
from gowrules.kernel.agenda import settle
from gowrules.kernel.copying import evolve
from gowrules.kernel.piles import pile, without
from tests.games.checked import refused

SUPPLY_CARDS = ("stun", "poison", "crystal")
EMPTY = Face(name="Empty")
NEVER = fx.RoundReached(round=99)
SURGE = Power(name="Surge", effects=(fx.GainTokens(),), windows=(Moment.OWN_STEP,))


def card(name, *modes, **fields):
    return Card(id=name, name=name.title(), modes=modes, **fields)


def special(name, *effects, **fields):
    return card(name, Mode(kind=CardType.SPECIAL, effects=effects, **fields))


CARDS = (
    *(card(kind, Mode(kind=CardType(kind))) for kind in ("melee", "ranged", "defense")),
    *(card(str(n), Mode(kind=CardType.NUMBER, number=n)) for n in range(1, 10)),
    card("melee2", Mode(kind=CardType.MELEE, number=2)),
    card("defense2", Mode(kind=CardType.DEFENSE, number=2, rage=True)),
    card("stunner", Mode(kind=CardType.MELEE, stun=True)),
    card("rager", Mode(kind=CardType.MELEE, number=1, rage=True)),
    card("wild", Mode(kind=CardType.MELEE), Mode(kind=CardType.NUMBER, number=2)),
    card("stun"),
    card("poison"),
    card("crystal", Mode(kind=CardType.NUMBER, number=3)),
)


def hero(column=1, hand="", *, back=False, top="", deck="", discard="", **more):
    """A hero. `column` is `None` for a carried hero, and two columns for a pair."""
    piles = {"hand": hand, "deck": deck, "discard": discard}
    fields = {name: pile(cards.split()) for name, cards in piles.items()}
    return {"column": column, "back": back, "top": tuple(top.split()), **fields, **more}


def enemy(health=6, *attacks, id="foe", **fields):
    return Face(name=id.title(), enemy=id, health=health, attacks=attacks, **fields)


def hits(strength, *columns, rune="x", **fields):
    return EnemyAttack(rune=rune, strength=strength, columns=columns, **fields)


def flip(on, *back, **fields):
    return (Flip(on=Trigger(on), back=back, **fields),)


def quest(name, scene=None, win=NEVER, hindrance=(), **fields):
    sides = {at: (scene or {}).get(at, EMPTY) for at in positions_of(4)}
    sides = {at: both if isinstance(both, tuple) else (both, EMPTY) for at, both in sides.items()}
    return Quest(
        id=name,
        name=name.title(),
        win=win,
        hindrance=Hindrance(name=f"Curse of {name}", effects=hindrance),
        scene=tuple(
            SceneCard(id=at, front=front, back=back) for at, (front, back) in sides.items()
        ),
        **fields,
    )


def _sheet(name, spec):
    owned = [c for part in ("hand", "top", "deck", "discard") for c in spec[part]]
    column = spec["column"]
    pair = isinstance(column, tuple)
    board = Dashboard(
        health=None if column is None else spec.get("health", 8),
        rage=4,
        ability=spec.get("ability", SURGE),
        passives=spec.get("passives", ()),
    )
    return HeroSheet(
        id=name,
        name=name.upper(),
        form=Form.CARRIED if column is None else Form.PAIR if pair else Form.SINGLE,
        pair=(f"{name}1", f"{name}2") if pair else (),
        deck=tuple(c for c in owned if c not in SUPPLY_CARDS),
        dashboard=board,
        solo=board,
    )


def _seat(table, seat, spec):
    fields = ("hand", "top", "deck", "discard", "damage", "rage", "tokens", "carrier")
    hero = evolve(table.heroes[seat], **{field: spec[field] for field in fields if field in spec})
    table.put(seat, evolve(hero, down=hero.damage == table.content.dashboards[seat].health))
    for held in hero.cards:
        if held in SUPPLY_CARDS:
            table.supply = without(table.supply, held)
    column = spec["column"]
    for one in column if isinstance(column, tuple) else (column,) * (column is not None):
        table.slots += (-1 if table.heroes[seat].down else 2 * one - 2 + spec["back"],)


def position(
    *heroes,
    cards=(),
    options=None,
    others=(),
    abilities=(),
    tokens=None,
    upgrades=8,
    stock=5,
    won=(),
    start="turn",
    win=NEVER,
    loss=None,
    boxes=(),
    edition=EDITION,
    **scene,
):
    """The first hero's turn, or with `start="round"` a preparation, in the scene given by position.

    A position holds a face, or a front and a back. The quests are `q1` to `q3` and the bosses `b1`
    to `b3`; the scene belongs to the first that `won` leads to, and `others` replaces any others.
    """
    present = ("q1", "q2", "b1")[len(won)]
    quests = {name: quest(name) for name in ("q1", "q2", "q3", "b1", "b2", "b3")}
    quests |= {other.id: other for other in others}
    quests[present] = quest(present, scene, win, loss=loss, boxes=boxes)
    runes = ("x", "y", "z")
    number = Mode(kind=CardType.NUMBER, number=1)
    stocked = runes if upgrades > 1 else ("z",) * upgrades
    content = Content(
        edition=edition,
        options=cg.Options(**options or {}),
        runes=runes,
        die=(0, 1, 1, 2, 3, 5),
        supplies=Supplies(**{name: Stock(card=name, count=stock) for name in SUPPLY_CARDS}),
        cards=(*CARDS, *cards, *(card(r, number, rune=r, copies=upgrades) for r in stocked)),
        heroes=tuple(map(_sheet, "abcd", heroes)),
        abilities=abilities,
        quests=tuple(quests.values())[:3],
        bosses=tuple(quests.values())[3:],
    )
    assert list(content.faults()) == []
    table = new_table(content, None)
    table.quests, table.bosses = tuple(quests)[:3], tuple(quests)[3:]
    table.quest, table.won, table.slots = present, won, ()
    table.backs, table.phase = (False,) * 8, cg.Phase.PREPARATION
    table.tokens = tuple((tokens or {}).get(at, cg.Tokens()) for at in positions_of(4))
    for seat, spec in enumerate(heroes):
        _seat(table, seat, spec)
    table.agenda = (tasks.BeginRound(),)
    if start == "turn":
        turns = [(tasks.BeginTurn(n), tasks.BeginSceneStep(False)) for n in range(len(heroes))]
        closing = (tasks.BeginSceneStep(True), tasks.BeginUpgrades(False), tasks.BeginRound())
        table.round, table.agenda = 1, (*sum(turns, ()), *closing)
    return Play(settle(GAME, table))


class Play:
    """A game in progress, with its events so far, and their lines. Each move returns itself."""

    def __init__(self, state):
        assert gowrules.violations(state) == ()
        self.state, self.events, self.lines = state, [], []

    def do(self, *actions):
        for action in actions:
            gowrules.describe(action, self.state)
            step = gowrules.trace(self.state, action)
            assert gowrules.violations(step.state, self.state) == ()
            self.lines += [gowrules.describe(event, step.state) for event in step.events]
            self.state, self.revealed = step.state, step.revealed
            self.events += step.events
        return self

    def play(self, cards):
        return self.do(*(cg.PlayCard(card=name) for name in cards.split()))

    def attack(self, cards, position="bottom_1", *, roll=None, armor=None):
        self.play(cards).do(cg.Attack(position=position, armor=armor))
        return self if roll is None else self.do(cg.Roll(number=roll))

    def draw(self, cards):
        return self.do(*(cg.Draw(card=name) for name in cards.split()))

    def end(self, runes="z"):
        """End the hero step, and reveal these runes."""
        return self.do(cg.EndHeroStep()).draw(runes)

    def defend(self, cards):
        return self.play(cards).do(cg.TakeHit())

    def refusal(self, action):
        return refused(self.state, action)[0]

    def of(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def offers(self, kind):
        return [action for action in gowrules.legal_actions(self.state) if isinstance(action, kind)]

    @property
    def asks(self):
        """The open decision's kind, and who answers it."""
        asked = gowrules.decision(self.state)
        return (asked.kind, *asked.players)

    @property
    def view(self):
        return gowrules.view(self.state, None)

    @property
    def places(self):
        standees = (one for seen in self.view.heroes for one in seen.standees)
        return {one.id: one.column and (one.column, one.slot) for one in standees}

    def __getitem__(self, name):
        """A hero or a scene card, as a view shows it."""
        view = self.view
        return ({h.id: h for h in view.heroes} | {c.position: c for c in view.scene})[name]
