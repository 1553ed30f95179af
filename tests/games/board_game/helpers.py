"""A readable way to play the board game on the test pack.

Actions and events are written as words: the class, then its fields in order, and for an event its
rule. A field that is `None`, or that only explains, is left out. Every step is checked against the
invariants.
"""

import json
import re
import tomllib
from fractions import Fraction
from functools import cache
from pathlib import Path

import attrs
import pytest

import gowrules
from gowrules.formats.packs import pack_from_toml
from gowrules.games import board_game as bg
from gowrules.games.board_game.content.map import Tile
from gowrules.games.board_game.content.packs import BoardGamePack
from gowrules.games.board_game.rules import GAME
from gowrules.kernel.agenda import settle
from gowrules.kernel.table import Log
from gowrules.testing import BossSpec, HeroSpec, MonsterSpec, position

_TOML = Path(__file__).with_name("pack.toml").read_text()
PACK = pack_from_toml(_TOML, BoardGamePack)
KRATOS, ATREUS, TEAM = ("kratos",), ("atreus",), ("kratos", "atreus")

SQUARE = {"tiles": (Tile(rows=("z1 z2", "z4 z3")),)}
"""For `line=`: the four Zones in a ring."""
FENCE = {"hindrances": (("z1", "z2"),)}
"""For `line=`: a hindrance between z1 and z2."""

ASKED_BY = {
    "block": "BG-BLOCK-1",
    "branch": "BG-R-37",
    "cube": "BG-SYNERGY-4",
    "discard": "BG-HERO-2",
    "effect_card": "BG-R-44",
    "effect_spot": "BG-R-37",
    "put_back": "BG-R-47",
    "ready": "BG-R-44",
    "effect_enemy": "BG-R-37",
    "effect_hero": "BG-R-37",
    "effect_zone": "BG-R-37",
    "enemy_step": "BG-ENEMY-9",
    "enemy_target": "BG-ENEMY-7",
    "figure_order": "BG-R-19",
    "finish": "BG-BOSS-9",
    "first_hero": "BG-HERO-4",
    "forced_step": "BG-R-38",
    "kill_order": "BG-R-17",
    "manual": "BG-R-37",
    "move": "BG-MOVE-1",
    "pay": "BG-SOLO-8",
    "place": "BG-ATTACK-2",
    "rage_gainer": "BG-R-24",
    "refill_order": "BG-R-7",
    "remove_mark": "BG-R-39",
    "skill": "BG-UPGRADE-6",
    "spawn": "BG-R-22",
    "split": "BG-SYNERGY-5",
    "target": "BG-ATTACK-4",
    "tree": "BG-SETUP-4",
    "turn": "BG-HERO-5",
    "upgrade": "BG-UPGRADE-2",
}
ROUTINE = {"enemy_step", "figure_order", "kill_order", "refill_order", "remove_mark"}
_FRAME = ("CardMoved X ", "BehaviorRevealed", "ModifierRevealed", "ActivationEnded")


def hero(zone="z1", hand="", **more):
    return HeroSpec(zone, hand.split(), **more)


def a(zone, *, stunned=False, **marks):
    """A Raider: health 3, damage 2, range 0."""
    return MonsterSpec("a", zone, marks=bg.Marks(**marks), stunned=stunned)


def b(zone, *, stunned=False, **marks):
    """A Wolf: health 2, damage 1, range 2."""
    return MonsterSpec("b", zone, marks=bg.Marks(**marks), stunned=stunned)


def troll(stage="active", zone=None, *, stunned=False, slots=(), **marks):
    """The Troll: health 10, damage 3, range 0, with a red and a blue slot."""
    return BossSpec(stage, zone, marks=bg.Marks(**marks), stunned=stunned, slots=slots)


def pack(**changes):
    """The test pack, with some fields changed in the entries, or tracks, that are named."""
    if not changes:
        return PACK
    fields = {}
    for field in attrs.fields(BoardGamePack):
        value = getattr(PACK, field.name)
        if field.name in changes:
            fields[field.name] = attrs.evolve(value, **changes.pop(field.name))
        elif isinstance(value, tuple):
            fields[field.name] = tuple(
                attrs.evolve(entry, **changes.pop(entry.id)) if entry.id in changes else entry
                for entry in value
            )
    assert not changes, f"not in the test pack: {changes}"
    return attrs.evolve(PACK, **fields)


@cache
def typed(text, *, endless=False):
    """The test pack with some TOML typed over it. Unless `endless`, it must pass every check."""
    data = tomllib.loads(_TOML) | {"allow_endless": endless}
    _merge(data, tomllib.loads(text))
    return pack_from_toml(
        "\n".join(f"{key} = {toml(it)}" for key, it in data.items()), BoardGamePack
    )


def toml(value):
    """A value as inline TOML."""
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key} = {toml(item)}" for key, item in value.items()) + "}"
    return f"[{', '.join(map(toml, value))}]" if isinstance(value, list) else json.dumps(value)


def _merge(data, over):
    for key, value in over.items():
        if isinstance(value, dict) and key in data:
            _merge(data[key], value)
        else:
            data[key] = data[key] + value if key == "tokens" else value


def playing(text, kratos=None, atreus=None, *monsters, endless=False, **more):
    """As `game`, with a pack that is `typed`."""
    more = {"tokens": (), "pack": typed(text, endless=endless), **more}
    return Play(position(kratos=kratos, atreus=atreus, monsters=monsters, **more))


def token(name, **changes):
    """For `trial=`: one of the Scenario's tokens, changed."""
    tokens = next(scenario for scenario in PACK.scenarios if scenario.id == "trial").tokens
    return {"tokens": tuple(attrs.evolve(t, **changes) if t.id == name else t for t in tokens)}


def words(record):
    """An action or an event, in words."""
    names = [field.name for field in attrs.fields(type(record)) if field.eq]
    values = [getattr(record, name) for name in sorted(names, key=lambda name: name == "rule")]
    shown = [
        v.reason if isinstance(v, gowrules.Outcome) else str(v) for v in values if v is not None
    ]
    return " ".join([type(record).__name__, *shown])


def action(text):
    """The action that some words stand for."""
    if not isinstance(text, str):
        return text
    name, *values = text.split()
    cls = getattr(bg, name)
    names = [field.name for field in attrs.fields(cls)]
    values = [None] * (len(names) - len(values)) + [int(v) if v.isdigit() else v for v in values]
    return cls(**dict(zip(names, values, strict=True)))


def actions(text):
    return [action(each) for each in text.split(",") if each] if isinstance(text, str) else text


class Play:
    """A game in progress. It reads like its state, and `log` holds the last call's events.

    `events` holds those of the last `do` as records.
    """

    def __init__(self, state):
        self.state, self.log, self.events = state, [], []

    def __getattr__(self, name):
        return getattr(self.state, name)

    @property
    def kratos(self):
        return self.state.heroes[0]

    @property
    def atreus(self):
        return self.state.heroes[1]

    @property
    def decision(self):
        return gowrules.decision(self.state)

    @property
    def offers(self):
        return [words(each) for each in gowrules.legal_actions(self.state)]

    @property
    def zones(self):
        return {monster.id: monster.zone for monster in self.state.monsters}

    @property
    def seen(self):
        """The log, without the moves of the Special card and of the Enemies' cards."""
        return [line for line in self.log if not line.startswith(_FRAME)]

    def told(self, *names):
        return [line for line in self.log if line.split()[0] in names]

    def do(self, moves):
        """Take some actions, and give their events."""
        self.log, self.events = [], []
        for move in actions(moves):
            before = self.state
            done = gowrules.trace(before, move)
            assert gowrules.step(before, move) == done.state
            assert gowrules.violations(done.state, before) == ()
            assert gowrules.describe(move, before)
            assert all(gowrules.describe(event, done.state) for event in done.events)
            self.state = done.state
            self.log += map(words, done.events)
            self.events += done.events
        return self.log

    def run(self, *tasks):
        """Put tasks straight on the agenda, and give their events."""
        table = GAME.thaw(self.state)
        table.log = log = Log()
        table.agenda = tasks + table.agenda
        self.state = settle(GAME, table)
        self.log = [words(event) for event in log.events]
        return self.log

    def asks(self, kind, players, offered=None, draft=""):
        """Check the whole of a player's decision, but for the order of its actions."""
        asked = self.decision
        assert (asked.kind, asked.players, asked.rule) == (kind, players, ASKED_BY[kind])
        if offered is not None:
            assert sorted(self.offers) == sorted(map(words, actions(offered)))
        assert asked.draft == tuple(actions(draft))
        assert asked.suggested == (asked.actions[0] if kind in ROUTINE else None)
        assert asked.probabilities == ()

    def odds(self, kind, rule, /, **weights):
        """Check the whole of a draw or a roll."""
        asked = self.decision
        assert (asked.kind, asked.players, asked.rule) == (kind, (), rule)
        verb, total = "Roll" if kind.startswith("roll") else "Draw", sum(weights.values())
        assert dict(zip(self.offers, asked.probabilities, strict=True)) == {
            f"{verb} {name}": Fraction(weight, total) for name, weight in weights.items()
        }

    def refuses(self, move, code, rule, player=None):
        """Check that listing, `why_not` and `step` agree, with a sentence fit for a player."""
        move = action(move)
        refusal = gowrules.why_not(self.state, move, player=player)
        assert (refusal.code, refusal.rule) == (code, rule)
        assert re.fullmatch(r"""[A-Z'].*[.?"]""", refusal.message)
        assert not refusal.message.isupper()
        assert move not in gowrules.legal_actions(self.state, player=player)
        with pytest.raises(gowrules.IllegalAction) as raised:
            gowrules.step(self.state, move, player=player)
        assert raised.value.refusal == refusal
        return refusal

    def ended(self, winners, reason, rule):
        assert self.outcome == gowrules.Outcome(winners=winners, reason=reason, rule=rule)
        assert self.log[-1] == f"GameEnded {reason} {rule}"
        assert self.decision is None


def game(kratos=None, atreus=None, *monsters, edit=None, **more):
    """A position with no tokens unless they are named. `edit` changes the pack, as `pack` does."""
    more.setdefault("tokens", ())
    changed = pack(**edit or {})
    return Play(position(pack=changed, kratos=kratos, atreus=atreus, monsters=monsters, **more))


def cast(effects, kratos=None, atreus=None, *monsters, edit=None, by="kratos", **more):
    """A Hero plays a Special card with these effects."""
    heroes = {"kratos": kratos, "atreus": atreus}
    player = heroes[by] or hero()
    heroes[by] = attrs.evolve(player, hand=[*player.hand, "X"])
    edit = {"X": {"special": tuple(effects)}, **(edit or {})}
    play = game(*heroes.values(), *monsters, edit=edit, start=by, **more)
    play.do("Special X")
    return play


def reveal(card, *figures, effects=None, rune="sun", edit=None, **more):
    """An Enemy Phase opens with this Behavior card, perhaps given other effects."""
    edit = (edit or {}) | ({} if effects is None else {card: {"effects": tuple(effects)}})
    play = game(*figures, edit=edit, start="enemy_phase", **more)
    play.do(f"Draw {card}, Draw {rune}")
    return play


def omen(effects, *figures, **more):
    """The Scenario's Behavior card, which belongs to no figure, has these effects."""
    return reveal("doom", *figures, effects=effects, **more)
