"""The proof of a turn, in a case for each action.

A turn's options are lists that do not depend on each other, so each case leaves the others empty.
"""

from typing import Any

from gowrules.games.board_game import actions, events, tasks
from gowrules.games.board_game.content import components as parts
from gowrules.games.board_game.content.keywords import Colour, Symbol, TokenKind, Trigger
from gowrules.games.board_game.figures import Placed, Stage
from properties.proofs.board_game.positions import (
    BOUNDS,
    EMPTY,
    ONE,
    ONE_CARD,
    PLAIN_EFFECTS,
    monster,
)
from properties.proofs.domains import Lookup, OneOf, Row, entries, exactly
from properties.proofs.model import Bounded, Proof

_NOTHING_TO_DO: Bounded = {
    **PLAIN_EFFECTS,
    "Content.cards": ONE_CARD,
    "Content.attacks": EMPTY,
    "Content.abilities": EMPTY,
    "Content.rules_on": Lookup(EMPTY),
    "Content.tokens_near": Lookup(EMPTY),
    "BonusCard.special": EMPTY,
    "Dashboard.coop_slots": EMPTY,
    "Dashboard.rage_effects": EMPTY,
    "Table.monsters": EMPTY,
    "Table.discard": EMPTY,
    "Table.unlocked": OneOf(False),
    "Boss.stage": OneOf(Stage.WAITING),
    "Hero.hand": exactly(ONE),
    "Hero.attacks": EMPTY,
    "Hero.placed": EMPTY,
    "Hero.skills": EMPTY,
    "Hero.stunned": OneOf(False),
    "Placed.card": ONE,
}


def _case(name: str, answers: Any, does: tuple[type | str, ...], opened: Bounded) -> Proof:
    bounds = {**_NOTHING_TO_DO, **opened}
    return Proof(tasks.Turn, does, case=name, answers=answers, about=answers, bounds=bounds)


def _as_usual(*fields: str) -> Bounded:
    return {name: BOUNDS[name] for name in fields}


_ANY_HAND = _as_usual("Content.cards", "Hero.hand")
_PLACED = {"Hero.placed": Row(Placed)}

PROOFS = (
    _case(
        "pass",
        actions.Pass,
        ("passed", tasks.Turn, tasks.BeginEnemyPhase),
        {"Hero.stunned": bool, "Hero.hand": Row(ONE)},
    ),
    _case("move", actions.Move, ("hand", tasks.Walk), _ANY_HAND),
    _case("stand up", actions.StandUp, ("stunned",), {**_ANY_HAND, "Hero.stunned": OneOf(True)}),
    _case(
        "special",
        actions.Special,
        ("resolving", tasks.DiscardSpecial),
        {"BonusCard.special": Row(*PLAIN_EFFECTS.values()), "Table.resolving": Row(ONE)},
    ),
    _case(
        "attack",
        actions.Attack,
        (tasks.PlaceCards,),
        {
            **_as_usual("Content.attacks", "Hero.attacks"),
            **_PLACED,
            "AttackCard.passive": EMPTY,
            "AttackCard.special": EMPTY,
        },
    ),
    _case(
        "co-op",
        actions.Coop,
        ("placed", tasks.Resolve),
        {
            **_PLACED,
            "Dashboard.coop_slots": entries(parts.CoopSlot, "slot", colour=OneOf(Colour.RED)),
        },
    ),
    _case(
        "rage",
        actions.Rage,
        (tasks.Resolve, tasks.ResetRage),
        {
            "Hero.hand": EMPTY,
            "Dashboard.rage_effects": entries(parts.RageEffect, "first", "second"),
        },
    ),
    _case(
        "skill",
        actions.UseSkill,
        ("used", tasks.Resolve),
        {
            "Hero.hand": EMPTY,
            "Hero.skills": exactly(OneOf("skill_1")),
            Trigger: OneOf(Trigger.TURN, Trigger.KILL),
        },
    ),
    _case(
        "ability",
        actions.UseAbility,
        (tasks.PayForAbility,),
        {
            **_as_usual("Content.abilities"),
            "Content.solo": OneOf(True),
            "Table.unlocked": bool,
            "Ability.cost": Row(OneOf(Symbol.RED)),
        },
    ),
    _case(
        "token",
        actions.Interact,
        (tasks.UseObject, events.Interacted),
        {
            **_as_usual("Content.tokens_near"),
            TokenKind: OneOf(TokenKind.VASE, TokenKind.CHEST),
            Symbol: OneOf(Symbol.RED),
            "Interaction.by": OneOf(None),
            "Interaction.requires": EMPTY,
            "Hero.passed": OneOf(False),
        },
    ),
    _case(
        "monster",
        actions.Interact,
        (tasks.UseObject,),
        {
            "Table.monsters": exactly(monster("a1")),
            "Table.tokens": EMPTY,
            Symbol: OneOf(Symbol.RED),
            "Interaction.requires": EMPTY,
            "Hero.passed": OneOf(False),
        },
    ),
    _case(
        "boss",
        actions.Interact,
        (tasks.FinishBoss,),
        {
            "Boss.stage": OneOf(Stage.DOWNED),
            "Hero.hand": exactly(ONE, ONE),
            "Table.tokens": EMPTY,
            "Hero.passed": OneOf(False),
        },
    ),
)
