"""The proofs of the tasks of a hero step and a scene step."""

from gowrules.games.card_game import events, tasks
from gowrules.games.card_game.content import cards, scenes
from gowrules.games.card_game.content import effects as fx
from gowrules.games.card_game.content.packs import FlipMode
from gowrules.games.card_game.invariants import damage_is_bounded, one_move_a_turn, rage_is_bounded
from gowrules.games.card_game.mechanics import modifiers, powers, standees
from properties.proofs.card_game.positions import (
    ANY_TEAM,
    EMPTY,
    IN_HERO_STEP,
    KINDS,
    NO,
    NONE,
    PLAIN_EFFECTS,
    STILL,
    TRIO,
    TURNING,
    TWO_PHASES,
    WILD,
    ZERO,
    columns,
)
from properties.proofs.domains import OneOf, Record, Row, exactly
from properties.proofs.model import Bounded, Proof

_ONE_CARD: Bounded = {"Hero.hand": exactly(WILD), "Hero.played": EMPTY, "Hero.discard": EMPTY}
_NO_CHOICE: Bounded = {
    **IN_HERO_STEP,
    "Hero.hand": EMPTY,
    "Layout.foes": OneOf(((),) * 3),
    "Layout.spots": OneOf(((),) * 3),
}
_SPOT: Bounded = {
    **_ONE_CARD,
    "Face.spots": exactly(scenes.Spot),
    "Spot.cost": Row(OneOf(scenes.Need.ANY)),
    "PaySpot.spot": ZERO,
    "PaySpot.paid": OneOf(0, 1),
}
_SPENT = {"Table.moves": OneOf(1)}
_NO_USES: Bounded = {
    "Hero.rage": ZERO,
    "Content.abilities": EMPTY,
    "Content.special_cards": OneOf(frozenset()),
}
_ONE_MOMENT = {cards.Moment: OneOf(cards.Moment.BEFORE_ROLL)}
_FOE: Bounded = {"Strike.enemy": OneOf("foe"), "Strike.armor": OneOf(None, 0)}
_UNARMED = Record(scenes.EnemyAttack, stun=NO, poison=NO, effects=EMPTY)
_ONE_PLAY = {"PlayCard.mode": OneOf(KINDS.index(cards.CardType.DEFENSE))}
_HIT: Bounded = {**IN_HERO_STEP, **PLAIN_EFFECTS, tasks.At: ZERO, "Table.leader": ZERO}
_BOTH = (damage_is_bounded, rage_is_bounded)

_HERO_STEP = (
    Proof(
        tasks.BeginTurn,
        ("moves", "phase", tasks.HeroChoice),
        assumes=(one_move_a_turn,),
        bounds={**TRIO, "Table.slots": OneOf((0, 1, 2))},
    ),
    Proof(
        tasks.HeroChoice,
        ("moves", "slots", events.StandeeMoved),
        case="move",
        assumes=(one_move_a_turn,),
        unfolds=(powers.uses, standees.columns_of),
        bounds={
            **_NO_CHOICE,
            **_NO_USES,
            **TRIO,
            **columns(3),
            "Hero.down": NO,
            "Hero.carrier": NONE,
            "Content.windows": EMPTY,
        },
    ),
    Proof(
        tasks.HeroChoice,
        ("rage", "played", "spent", tasks.CloseEvent),
        case="use",
        assumes=(rage_is_bounded,),
        bounds={**_NO_CHOICE, **_ONE_CARD, **_SPENT, "Content.windows": EMPTY},
    ),
    Proof(
        tasks.HeroChoice,
        ("draft", tasks.BuildAttack, tasks.PaySpot, events.Interacted),
        case="scene",
        unfolds=(powers.uses,),
        bounds={
            **_SPOT,
            **_SPENT,
            **_NO_USES,
            **IN_HERO_STEP,
            "Content.windows": EMPTY,
            "Layout.spots": OneOf((((0, 0),), ())),
        },
    ),
    Proof(tasks.PaySpot, ("discard", tasks.PaySpot, events.Interacted), bounds=_SPOT),
    Proof(
        tasks.BuildAttack,
        ("played", "strike", tasks.MeetArmor, tasks.RollDie, tasks.LandAttack),
        bounds={
            **_ONE_CARD,
            **PLAIN_EFFECTS,
            tasks.Seat: ZERO,
            "Face.enemy": OneOf("foe"),
            "PlayCard.mode": ZERO,
            "Mode.stun": NO,
            "Mode.number": cards.Count,
            "Tokens.dead": NO,
        },
    ),
    Proof(
        tasks.Lend,
        ("played", "draft", "rage", tasks.Lend),
        assumes=(rage_is_bounded,),
        bounds={**_ONE_CARD, "Table.draft": EMPTY},
    ),
    Proof(
        tasks.DeclareAttack,
        ("strike", tasks.MeetArmor, tasks.LandAttack, tasks.DiscardPlayed),
        bounds={
            **PLAIN_EFFECTS,
            tasks.Seat: ZERO,
            "DeclareAttack.own": OneOf(0, 1),
            "DeclareAttack.armor": NONE,
            "Face.enemy": OneOf("foe"),
            "PlayCard.mode": ZERO,
            "Mode.stun": NO,
            "Mode.number": cards.Count,
            "Tokens.dead": NO,
        },
    ),
    Proof(tasks.MeetArmor, (tasks.RollDie,), bounds=_FOE),
    Proof(tasks.RollDie, ("strike", events.DieRolled), bounds=_FOE),
    Proof(
        tasks.LandAttack,
        ("rage", events.AttackFailed),
        case="rolled",
        assumes=(rage_is_bounded,),
        bounds={**_FOE, tasks.At: ZERO, "Strike.roll": cards.Count},
    ),
    Proof(
        tasks.LandAttack,
        ("tokens", events.ArmorBroken),
        case="armor",
        bounds={
            **_FOE,
            tasks.At: ZERO,
            tasks.Seat: ZERO,
            "Strike.roll": NONE,
            "Strike.rage": ZERO,
            "Strike.stun": NO,
            "Hero.rage": ZERO,
            "Face.armor": exactly(fx.Amount),
        },
    ),
    Proof(tasks.DiscardPlayed, ("played", "discard")),
    Proof(tasks.Window, (tasks.Respond,), bounds=ANY_TEAM),
    Proof(
        tasks.Respond,
        ("passing", "rage", "spent", tasks.Window),
        assumes=(rage_is_bounded,),
        bounds={**_ONE_CARD, **_ONE_MOMENT, "Table.passing": EMPTY},
    ),
)

_SCENE_STEP = (
    Proof(tasks.BeginSceneStep, ("phase", tasks.Reveal)),
    Proof(tasks.Reveal, ("display", tasks.Activate)),
    Proof(
        tasks.Activate,
        (tasks.Assault, tasks.Activate, tasks.RunBox, tasks.CloseEvent),
        bounds={
            tasks.At: ZERO,
            "Activate.entry": OneOf(0, 1),
            "Flip.on": OneOf(scenes.Trigger.ATTACK),
            "Flip.rune": NONE,
            "Box.rune": scenes.Rune,
        },
    ),
    Proof(
        tasks.RunBox,
        (tasks.CloseEvent,),
        bounds={"RunBox.box": ZERO, "Face.boxes": exactly(scenes.Box)},
    ),
    Proof(
        tasks.Assault,
        ("hits", tasks.AimRanged, tasks.BeginHit, tasks.Defend),
        bounds={
            **TWO_PHASES,
            "EnemyAttack.columns": OneOf((), (1, 2)),
            "Table.hits": EMPTY,
        },
    ),
    Proof(tasks.AimRanged, ("hits", tasks.Defend), bounds={**TWO_PHASES, "Table.hits": EMPTY}),
    Proof(tasks.BeginHit, ("hits", tasks.Defend)),
    *(
        proof
        for task in (tasks.Defend, tasks.BuildDefense)
        for proof in (
            Proof(
                task,
                ("draft", "rage", tasks.BuildDefense, tasks.LandHit),
                case="sets",
                assumes=(rage_is_bounded,),
                bounds={**_HIT, **_ONE_PLAY, "Table.hits": EMPTY, "Hero.played": EMPTY},
            ),
            Proof(
                task,
                ("damage", "down", "slots", "outcome"),
                case="undefended",
                assumes=(damage_is_bounded,),
                bounds={
                    **_HIT,
                    f"{task.__name__}.seat": ZERO,
                    "Table.draft": EMPTY,
                    "Hero.hand": EMPTY,
                    "Table.slots": OneOf((0, 1)),
                    "Hit.attack": _UNARMED,
                },
            ),
        )
    ),
    Proof(
        tasks.CloseDefense,
        ("draft", "rage", tasks.LandHit, tasks.DiscardPlayed),
        assumes=(rage_is_bounded,),
        bounds={**_HIT, **_ONE_PLAY, "CloseDefense.own": OneOf(0, 1)},
    ),
    Proof(
        tasks.LandHit,
        ("damage", "down", "slots", "outcome"),
        case="damage",
        assumes=(damage_is_bounded,),
        bounds={**_HIT, "Hit.attack": _UNARMED},
    ),
    Proof(
        tasks.LandHit,
        ("supply", "top"),
        case="extra effects",
        assumes=(damage_is_bounded,),
        bounds={
            **_HIT,
            **STILL,
            tasks.Seat: ZERO,
            "Hero.top": EMPTY,
            "Table.modifiers": EMPTY,
            "Layout.auras": EMPTY,
        },
        unfolds=(modifiers.is_modified,),
    ),
    Proof(
        tasks.FireTrigger,
        ("backs", "tokens", "fired", tasks.FireTrigger, tasks.FindDefeat),
        bounds={
            **TURNING,
            tasks.At: ZERO,
            "FireTrigger.first": OneOf(0, 2),
            "FireTrigger.seat": ZERO,
            "Table.turned": EMPTY,
            "Table.fired": OneOf((), ("0/False/0",)),
            "Tokens.damage": OneOf(1),
            "Options.flip_mode": OneOf(FlipMode.SET),
        },
    ),
    Proof(
        tasks.FindDefeat,
        ("tokens", "defeated", tasks.FindDefeat),
        bounds={"Table.defeated": Row(OneOf("foe"))},
    ),
)

PROOFS = (*_HERO_STEP, *_SCENE_STEP)
