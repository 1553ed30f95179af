"""The proofs of the tasks that give effects their meaning, with a case for each effect."""

from collections.abc import Mapping

from gowrules.games.board_game import tasks
from gowrules.games.board_game.content import conditions
from gowrules.games.board_game.content import effects as fx
from gowrules.games.board_game.content.keywords import Dealer, Direction, Group, Pile
from gowrules.games.board_game.mechanics import selectors
from gowrules.kernel.records import tag_of
from properties.proofs.board_game.positions import EMPTY, ONE, PLAIN_EFFECTS, SEATS, monster
from properties.proofs.domains import AnyOf, Lookup, OneOf, Row, Tuples, exactly
from properties.proofs.model import Bounded, Proof

_QUEUES: dict[type, type] = {
    fx.Heal: tasks.HealHero,
    fx.Wound: tasks.WoundHero,
    fx.GainRage: tasks.AddRage,
    fx.DrawCards: tasks.DrawExtra,
    fx.Guard: tasks.AddGuard,
    fx.StunHero: tasks.Stun,
    fx.NewAttack: tasks.GainAttack,
    fx.Upgrade: tasks.GrantCube,
    fx.RaiseHandLimit: tasks.GrantCube,
    fx.GrantMove: tasks.Walk,
    fx.Slip: tasks.Walk,
    fx.Displace: tasks.Shove,
    fx.SendTo: tasks.PutHero,
    fx.Damage: tasks.DamageEnemies,
    fx.StunEnemy: tasks.Stun,
    fx.Push: tasks.Shove,
    fx.HealEnemy: tasks.RemoveMarks,
    fx.ExtraRange: tasks.ImproveAttack,
    fx.ExtraPower: tasks.ImproveAttack,
    fx.Pierce: tasks.ImproveAttack,
    fx.ExtraBlock: tasks.AddBlock,
    fx.GainSynergy: tasks.AdvanceSynergy,
    fx.RaiseMenace: tasks.AdvanceMenace,
    fx.AddUpgradedCard: tasks.StackUpgraded,
    fx.UnlockAbility: tasks.Unlock,
    fx.Spawn: tasks.SpawnMonsters,
    fx.EnemyMove: tasks.Approach,
    fx.EnemyAttack: tasks.Strike,
    fx.Activate: tasks.ActivateGroup,
    fx.ExtraActivation: tasks.AddActivation,
    fx.AdvanceQuest: tasks.ProgressQuest,
    fx.CompleteQuest: tasks.ProgressQuest,
    fx.RemoveToken: tasks.TakeToken,
    fx.ChooseOne: tasks.PickBranch,
    fx.OnRune: tasks.Resolve,
    fx.If: tasks.Resolve,
    fx.Manual: tasks.ApplyByHand,
    fx.LoseRage: tasks.DrainRage,
    fx.MoveCards: tasks.DrawCardToMove,
    fx.Ready: tasks.PickCardToReady,
    fx.HeroMarker: tasks.ChangeMarkers,
    fx.EnemyMarker: tasks.ChangeMarkers,
    fx.ZoneMarker: tasks.PickSpot,
    fx.PlaceToken: tasks.PickSpot,
    fx.AddHindrance: tasks.SetHindrance,
    fx.RemoveHindrance: tasks.SetHindrance,
    fx.Peek: tasks.PutCardsBack,
    fx.Reroll: tasks.RollAgain,
    fx.ForEach: tasks.Defer,
    fx.Pay: tasks.PickBranch,
}

_PASSED_ON: Bounded = {Direction: OneOf(Direction.AWAY)}
_NARROWED: Mapping[type, Bounded] = {
    fx.If: {"If.condition": AnyOf(conditions.TokenGone)},
    fx.ForEach: {
        "ForEach.most": OneOf(2),
        "ForEach.effects": Row(AnyOf(fx.RaiseMenace, fx.Pierce)),
        "Source.enemy": OneOf(None, "a1"),
    },
    fx.Pay: {
        **PLAIN_EFFECTS,
        "Pay.cost": exactly(fx.Cost),
        "MoveCards.out_of": OneOf(Pile.HAND),
        "MoveCards.into": OneOf(Pile.DISCARD),
        "MoveCards.colour": OneOf(None),
        "Hero.hand": Row(ONE),
        "Options.open_hands": bool,
        "Content.solo": OneOf(True),
    },
}


def _alone(effect: type, queues: type) -> Proof:
    bounds = {
        "Resolve.effects": exactly(effect),
        "Source.acting": OneOf(False),
        "Spawn.count": OneOf(2),
        **_PASSED_ON,
        **_NARROWED.get(effect, {}),
    }
    return Proof(tasks.Resolve, (queues,), case=tag_of(effect), about=effect, bounds=bounds)


_ONE_ENEMY: Bounded = {
    "Damage.marks": OneOf(Dealer.KRATOS),
    "OnEnemies.among": OneOf(Group.ENEMIES),
    "OnEnemies.within": OneOf(None),
    "Source.group": OneOf(None),
    "Table.monsters": Row(monster("a1")),
}
_IN_TURN = Tuples(AnyOf(fx.RaiseMenace, fx.OnRune), most=2)

PROOFS = (
    *(_alone(effect, queues) for effect, queues in _QUEUES.items()),
    *(
        Proof(
            tasks.Resolve,
            (tasks.AdvanceMenace,),
            case=tag_of(effect),
            about=effect,
            bounds={
                "Resolve.effects": exactly(effect, fx.RaiseMenace),
                "Source.acting": OneOf(False),
            },
        )
        for effect in (fx.Modify, fx.Ignore)
    ),
    Proof(
        tasks.Resolve,
        (tasks.AdvanceMenace, tasks.Resolve),
        case="in turn",
        bounds={
            "Resolve.effects": _IN_TURN,
            "Source.rune": OneOf(None),
            "Source.enemy": OneOf(None, "a1", "boss"),
        },
    ),
    Proof(
        tasks.PickAffectedHero,
        (tasks.HealHero, tasks.GrantCube),
        bounds={"PickAffectedHero.seats": SEATS, **_PASSED_ON},
    ),
    Proof(
        tasks.PickAffectedEnemy,
        (tasks.DamageEnemies, tasks.Shove),
        unfolds=(selectors.enemies_near,),
        bounds={**_PASSED_ON, **_ONE_ENEMY},
    ),
    Proof(
        tasks.PickAffectedZone,
        (tasks.DamageEnemies, tasks.Shove),
        bounds={**_PASSED_ON, "Damage.marks": OneOf(Dealer.KRATOS)},
    ),
    Proof(tasks.PickBranch, (tasks.Resolve,), bounds=PLAIN_EFFECTS),
    Proof(
        tasks.ApplyByHand,
        (tasks.Resolve, tasks.ApplyByHand),
        bounds={
            "Source.attacking": OneOf(True),
            "Source.acting": OneOf(True),
            "Table.blocks": OneOf((1,)),
            "Table.tokens": OneOf(("token",)),
            "Quest.solo": OneOf(True),
            "Map._neighbours": Lookup(EMPTY),
        },
    ),
)
