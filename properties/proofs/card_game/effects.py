"""The proofs of the tasks that carry out effects, with a case for each kind of effect."""

from typing import Any

from gowrules.games.card_game import events, tasks
from gowrules.games.card_game.content import cards
from gowrules.games.card_game.content import effects as fx
from gowrules.games.card_game.invariants import damage_is_bounded, rage_is_bounded
from gowrules.games.card_game.mechanics import boxes
from properties.proofs.card_game.positions import (
    EMPTY,
    FOUR,
    IN_HERO_STEP,
    NONE,
    PLAIN_EFFECTS,
    SOLO,
    TRIO,
    TURNING,
    TWO_PHASES,
    ZERO,
    columns,
)
from properties.proofs.domains import Depends, OneOf, Record, exactly
from properties.proofs.model import Bounded, Proof

Work = tuple[type | str, ...]

_ON_HEROES: dict[type, Work] = {
    fx.DamageHero: ("damage", "down", "slots", "outcome"),
    fx.Heal: ("damage",),
    fx.GainCard: ("supply",),
    fx.DrawCards: (tasks.DrawCard,),
    fx.DiscardCards: (tasks.PickDiscard,),
    fx.BanishCard: (tasks.PickBanish,),
    fx.GainRage: ("rage",),
    fx.GainTokens: ("tokens",),
    fx.Modify: ("modifiers",),
    fx.MoveHero: (tasks.PickMove,),
}
_ASSUMED = {
    fx.DamageHero: (damage_is_bounded,),
    fx.Heal: (damage_is_bounded,),
    fx.GainRage: (rage_is_bounded,),
}
_NOBODYS: Bounded = {"Origin.seat": NONE, "Origin.at": NONE}
_BRIEFLY: Bounded = {
    **_NOBODYS,
    **IN_HERO_STEP,
    "Table.slots": OneOf((0, 1)),
    "Table.leader": ZERO,
    "Table.modifiers": EMPTY,
    "Hero.top": EMPTY,
    fx.Stat: OneOf(fx.Stat.STRENGTH),
    fx.Duration: OneOf(fx.Duration.EVENT),
}
"""For the two tasks that share `AffectHero`'s code."""


def _case(task: Any, effect: Any, does: Work, bounds: Bounded, name: str = "") -> Proof:
    return Proof(
        task,
        does,
        case=name or effect.__name__,
        about=effect,
        assumes=_ASSUMED.get(effect, ()),
        bounds={f"{task.__name__}.effect": effect, **bounds},
    )


def _on_heroes(effect: type, does: Work) -> tuple[Proof, ...]:
    usual = {**TWO_PHASES, "Table.modifiers": EMPTY, "Table.leader": ZERO}
    return (
        _case(
            tasks.AffectHero, effect, does, usual if effect is fx.DamageHero else {**usual, **TRIO}
        ),
        _case(tasks.PickHero, effect, does, {**_BRIEFLY, fx.Who: OneOf(fx.Who.CHOSEN)}),
        _case(tasks.Resolve, effect, does, {**_BRIEFLY, fx.Who: OneOf(fx.Who.SELF)}),
    )


_OTHERS = OneOf(*(who for who in fx.Who if who is not fx.Who.SELF))
_A_FEW_BRANCHES = exactly(
    Record(fx.Branch, effects=EMPTY), Record(fx.Branch, effects=OneOf((fx.GainRage(amount=-1),)))
)

PROOFS = (
    *(proof for effect, does in _ON_HEROES.items() for proof in _on_heroes(effect, does)),
    _case(
        tasks.AffectHero,
        fx.DamageHero,
        ("down", "slots", "outcome", tasks.PickCarrier),
        {
            **TRIO,
            **IN_HERO_STEP,
            "Table.leader": ZERO,
            "Hero.carrier": Depends(
                "the pair, for the carried hero",
                lambda _, hero: OneOf("pair" if hero.id == "rider" else None),
            ),
        },
        "DamageHero, of three",
    ),
    _case(
        tasks.AffectHero,
        fx.DamageHero,
        ("down", "slots", "outcome"),
        {**SOLO, **TWO_PHASES},
        "DamageHero, solo",
    ),
    _case(
        tasks.AffectHero,
        fx.DamageHero,
        ("down", "slots", "outcome", tasks.PickCarrier),
        {**FOUR, **_BRIEFLY, "Table.slots": OneOf((0, 3, 2, 1))},
        "DamageHero, of four",
    ),
    Proof(
        tasks.Resolve,
        (tasks.PickHero, tasks.AffectHero),
        case="other heroes",
        bounds={"Resolve.effect": fx.HeroEffect, fx.Who: _OTHERS},
    ),
    Proof(
        tasks.Resolve,
        (tasks.PickEnemy, tasks.AffectEnemy),
        case="enemies",
        bounds={"Resolve.effect": fx.EnemyEffect},
    ),
    _case(
        tasks.Resolve,
        fx.FlipCards,
        ("backs", "fired", tasks.FindDefeat),
        {
            **TURNING,
            "Origin.seat": ZERO,
            "Origin.at": NONE,
            "Table.turned": EMPTY,
            "Table.fired": EMPTY,
        },
    ),
    _case(tasks.Resolve, fx.AddCounters, ("tokens",), {}),
    _case(tasks.Resolve, fx.Refresh, (tasks.PickRefresh,), {}),
    Proof(
        tasks.Resolve,
        (tasks.Resolve,),
        case="When",
        about=fx.When,
        unfolds=(boxes.queue_effects,),
        bounds={"Resolve.effect": fx.When, **PLAIN_EFFECTS},
    ),
    _case(tasks.Resolve, fx.Choose, (tasks.PickBranch,), {}),
    _case(tasks.Resolve, fx.Manual, (tasks.RunManual,), {}),
    Proof(tasks.PickEnemy, (tasks.AffectEnemy,)),
    _case(tasks.AffectEnemy, fx.DamageEnemy, ("tokens",), {}),
    _case(tasks.AffectEnemy, fx.HealEnemy, (events.EnemyDamageChanged,), {}),
    _case(tasks.AffectEnemy, fx.StunEnemy, ("tokens",), {}),
    _case(tasks.AffectEnemy, fx.EnemyAttacks, (tasks.Assault,), {}),
    Proof(
        tasks.PickBranch,
        (tasks.Resolve,),
        unfolds=(boxes.queue_effects,),
        bounds={"Choose.branches": _A_FEW_BRANCHES},
    ),
    Proof(tasks.PickDiscard, ("hand", "discard")),
    Proof(tasks.PickBanish, ("banished", "supply"), bounds={cards.CardId: OneOf("wild", "stun")}),
    Proof(
        tasks.PickMove,
        ("slots", events.StandeeMoved),
        bounds={**TRIO, **columns(3), **IN_HERO_STEP},
    ),
    Proof(tasks.PickRefresh, ("spent",)),
    Proof(
        tasks.RunManual,
        (tasks.RunManual,),
        bounds={
            **_NOBODYS,
            "Table.backs": OneOf((False, True) * 2),
            "Face.counter": OneOf("counter"),
        },
    ),
)
