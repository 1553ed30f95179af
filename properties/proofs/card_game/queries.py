"""Lemmas on what many of the card game's tasks share: queries, and work on the scene."""

from gowrules.games.card_game.actions import Attack, UseAbility, UseRage
from gowrules.games.card_game.chapters import rounds
from gowrules.games.card_game.content import cards, scenes
from gowrules.games.card_game.content import effects as fx
from gowrules.games.card_game.mechanics import (
    boxes,
    conditions,
    enemies,
    heroes,
    modifiers,
    powers,
    reach,
    selectors,
    sets,
    standees,
)
from gowrules.games.card_game.tasks import At, Index, Seat
from gowrules.kernel.chance import pick
from properties.proofs.card_game.positions import (
    COLUMN,
    EMPTY,
    FORMS,
    NONE,
    RULE,
    SEAT,
    SPECIAL,
    TRIO,
    ZERO,
)
from properties.proofs.domains import AnyOf, Ints, Iterables, Lookup, OneOf, Row, Tuples, exactly
from properties.proofs.model import Bounded, Lemma

_ANYONE, _ANYWHERE = AnyOf(NONE, Seat), AnyOf(NONE, At)
_RUNE = AnyOf(NONE, scenes.Rune)
_AT, _SEAT = {"at": At}, {"seat": Seat}
_QUEUES = ("queued",)
_SOME_HOOKS = {scenes.Hook: OneOf(scenes.Hook.RUNE, scenes.Hook.DEFEAT)}
_ONE_STAT = {fx.Stat: OneOf(fx.Stat.STRENGTH, fx.Stat.ROLL)}
_LEFT = OneOf(*range(5), where=lambda table, left: left <= len(table.content.heroes))
_USE = OneOf(
    SPECIAL,
    UseAbility(ability="ability", option=0),
    *(UseRage(player=hero) for hero in FORMS),
    where=lambda t, use: not isinstance(use, UseRage) or use.player in t.content.players,
)
_AIM = OneOf(*(Attack(position=at, armor=n) for at in ("top_1", "bottom_2") for n in (None, 0)))


_TWO_MOMENTS = {cards.Moment: OneOf(cards.Moment.OWN_STEP, cards.Moment.ALLY_STEP)}
_NO_SPECIALS = {"Hero.hand": EMPTY, "Content.special_cards": OneOf(frozenset())}
_NO_RAGE, _NO_COMPANIONS = {"Hero.rage": ZERO}, {"Content.abilities": EMPTY}


def _uses(bounds: Bounded) -> Lemma:
    return Lemma(powers.uses, Tuples(_USE), arguments=_SEAT, bounds={**_TWO_MOMENTS, **bounds})


def _counters() -> OneOf:
    """A generator for each way in which two draws, each of up to 2 cards, can fall."""
    ways = {(pick(n, 2)[0], pick(pick(n, 2)[1], 2)[0]): n for n in range(99)}
    return OneOf(*(ways[first, second] for first in range(2) for second in range(2)))


def _wake(bounds: Bounded) -> Lemma:
    return Lemma(
        boxes.wake,
        NONE,
        arguments={"seat": _ANYONE, "rune": _RUNE},
        bounds={**_SOME_HOOKS, "Table.leader": ZERO, **bounds},
    )


_QUERIES = (
    Lemma(conditions.holds, bool, arguments={"seat": _ANYONE}),
    Lemma(heroes.beneficiary, SEAT, arguments={"seat": _ANYONE}, bounds=TRIO),
    Lemma(standees.columns_of, Tuples(COLUMN), arguments=_SEAT, bounds=TRIO),
    Lemma(enemies.is_armored, bool, arguments=_AT),
    Lemma(enemies.intact_armors, Tuples(ZERO), arguments=_AT),
    Lemma(enemies.damage_of, Ints(0), arguments={"enemy": OneOf("foe")}),
    Lemma(modifiers.is_modified, bool),
    Lemma(modifiers.bonus, int, arguments=_SEAT, bounds=_ONE_STAT),
    Lemma(powers.may_rage, bool, arguments=_SEAT, bounds=_TWO_MOMENTS),
    _uses({**_NO_RAGE, **_NO_COMPANIONS}),
    _uses(_NO_SPECIALS),
    Lemma(
        powers.first_responder,
        AnyOf(NONE, exactly(Seat, Index)),
        arguments={**_SEAT, "left": Index},
        bounds={Index: _LEFT, **_TWO_MOMENTS},
    ),
    Lemma(reach.aims, Tuples(_AIM), arguments={"columns": Tuples(COLUMN)}),
    Lemma(sets.last_set_is_numbered, bool),
    Lemma(selectors.heroes_meant, Iterables(SEAT), bounds={"Origin.seat": NONE}),
    Lemma(selectors.enemies_meant, Iterables(At), bounds={"Origin.seat": NONE}),
)

_PROCEDURES = (
    Lemma(
        boxes.queue_effects,
        NONE,
        arguments={"seat": _ANYONE, "at": _ANYWHERE, "rule": RULE},
        writes=_QUEUES,
    ),
    Lemma(
        boxes.run_boxes,
        NONE,
        arguments={"seat": _ANYONE, "at": _ANYWHERE, "rune": _RUNE},
        bounds={**_SOME_HOOKS, At: ZERO},
        writes=_QUEUES,
    ),
    _wake({}),
    _wake(
        {
            "Content.hooked": Lookup(EMPTY),
            "Layout.hooks": OneOf(dict.fromkeys(scenes.Hook, ((0, 0),))),
            "Face.boxes": exactly(scenes.Box),
        }
    ),
    Lemma(powers.ask_at_once, NONE, writes=_QUEUES),
    Lemma(powers.open_window, NONE, writes=_QUEUES),
    Lemma(
        enemies.trigger,
        bool,
        arguments={**_AT, "seat": _ANYONE, "rune": _RUNE},
        bounds={At: ZERO, scenes.Trigger: OneOf(scenes.Trigger.DEFEAT, scenes.Trigger.RUNE)},
        writes=_QUEUES,
    ),
    Lemma(
        enemies.damage_enemy,
        bool,
        arguments={**_AT, "seat": _ANYONE},
        writes=("tokens", "queued"),
    ),
    Lemma(enemies.stun_enemy, NONE, arguments=_AT, writes=("tokens",)),
    Lemma(enemies.shake_off_stun, bool, arguments=_AT, writes=("tokens", "silenced")),
    Lemma(modifiers.expire, NONE, bounds=_ONE_STAT, writes=("modifiers",)),
    Lemma(modifiers.use_up, NONE, arguments=_SEAT, bounds=_ONE_STAT, writes=("modifiers",)),
)

# Only a seeded step that logs no events takes this short cut, so no task's proof reaches it.
_SHORT_CUT = Lemma(
    rounds._draw_at_once,
    int,
    arguments={**_SEAT, "draws": Ints(high=2), "rng": _counters()},
    bounds={
        "Hero.top": Row(OneOf("wild", "stun")),
        "Hero.deck": OneOf((), ("wild",), ("poison", "wild")),
        "Hero.discard": OneOf((), ("stun", "wild")),
    },
    writes=("heroes.top", "heroes.deck", "heroes.hand", "heroes.discard", "rng"),
)

LEMMAS = (*_QUERIES, *_PROCEDURES, _SHORT_CUT)
