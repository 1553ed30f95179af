"""The proof of each of the board game's tasks, but for turns and effects."""

from gowrules.games.board_game import events, tasks
from gowrules.games.board_game.content import effects as fx
from gowrules.games.board_game.content.keywords import BOSS, BOSS_SPACE, QuestId, Trigger, ZoneId
from gowrules.games.board_game.content.options import FinisherCost
from gowrules.games.board_game.content.scenarios import Quest
from gowrules.games.board_game.figures import Count, Stage
from gowrules.games.board_game.invariants import boss, finishing, heroes, pieces, tracks
from properties.proofs.board_game.positions import (
    EMPTY,
    FEW_GROUPS,
    MONSTER,
    ONE,
    SEATS,
    TWO,
    monster,
    slots,
)
from properties.proofs.domains import AnyOf, Depends, Ints, OneOf, Record, Row, Tuples, exactly
from properties.proofs.model import Proof

_KINDS_SO_FAR = {
    "Table.kinds": Row(OneOf("kind_a"), OneOf("kind_b")),
    "Table.supply": Depends("one for each kind", lambda t, _: exactly(*[Count] * len(t.kinds))),
}
_STANDING = (pieces.monsters_have_health_left, pieces.an_active_boss_has_health_left)
_BOSS_WAITS = {"Boss.stage": OneOf(Stage.WAITING)}
_DRAWING = (pieces.unseen_cards_are_upgraded,)
_SOME_SEATS = {"GrantCube.seats": SEATS, "AwardCube.seats": SEATS}

_SET_UP = (
    Proof(tasks.DealTree, ("trees",)),
    Proof(tasks.SelectTree, ("trees",)),
    Proof(tasks.DrawMonsterKind, (tasks.SetMonsterKind,), bounds=_KINDS_SO_FAR),
    Proof(
        tasks.SetMonsterKind, ("kinds", "supply"), bounds={**_KINDS_SO_FAR, "Table.monsters": EMPTY}
    ),
    Proof(tasks.DrawBoss, (tasks.SetBoss,)),
    Proof(
        tasks.SetBoss,
        (events.BossDrawn,),
        assumes=(boss.boss_arrives_fresh, finishing.slots_hold_cards_only_while_downed),
        bounds={"Boss.kind": OneOf(None, "giant"), "Table.monsters": EMPTY},
    ),
    Proof(
        tasks.FinishSetup,
        ("behaviors", "modifiers", tasks.SpawnMonsters),
        bounds={"MonsterCard.starting": OneOf(0, 2)},
    ),
)

_HERO_PHASE = (
    Proof(tasks.BeginRound, ("round", tasks.DiscardBeforeRefill)),
    Proof(tasks.DiscardBeforeRefill, ("hand", "discard")),
    Proof(tasks.PickFirstToRefill, (tasks.Refill,)),
    Proof(tasks.Refill, ("hand", events.Reshuffled, events.Refilled), assumes=_DRAWING),
    Proof(tasks.PickFirstToAct, (tasks.Turn,)),
    Proof(tasks.ResetRage, ("rage",)),
    Proof(tasks.DiscardSpecial, ("resolving", "discard")),
    Proof(tasks.Sweep, ("placed", "discard"), bounds={"Placed.card": ONE, "Hero.attacks": EMPTY}),
    Proof(
        tasks.PayForAbility,
        ("hand", "used", tasks.Resolve),
        bounds={"PayForAbility.paid": Row(ONE), "Content.solo": OneOf(True)},
    ),
    Proof(tasks.Unlock, ("unlocked",)),
)

_MOVE_AND_INTERACT = (
    Proof(
        tasks.Walk,
        ("zone", tasks.WoundHero, tasks.Walk),
        bounds={"Table.monsters": Row(monster("a1")), "Walk.card": OneOf(None), "Walk.path": EMPTY},
    ),
    Proof(tasks.Shove, ("zone", tasks.Shove)),
    Proof(tasks.PutHero, ("zone",)),
    Proof(tasks.UseObject, (tasks.OpenChest, tasks.DamageEnemies, tasks.TakeToken, tasks.Resolve)),
    Proof(tasks.OpenChest, ("chests", tasks.Resolve)),
    Proof(tasks.TakeToken, ("tokens",)),
)

_ATTACK = (
    Proof(
        tasks.PlaceCards,
        ("placed", "attack", tasks.Resolve),
        bounds={"Placed.card": ONE, "Hero.hand": Row(ONE), "PlaceCards.attack": OneOf("axe")},
    ),
    Proof(tasks.ImproveAttack, ("attack",)),
    Proof(tasks.AwaitTarget, ("attack",)),
    Proof(
        tasks.PickTarget,
        (tasks.DamageEnemies, tasks.Resolve),
        bounds={
            "OpenAttack.attack": OneOf("axe"),
            # These are only passed on, to an event or to the effects' own tasks.
            "OpenAttack.waiting": Row(fx.StunEnemy),
            "OpenAttack.causes": EMPTY,
            "Hero.placed": EMPTY,
            "AttackCard.special": EMPTY,
            "Boss.stage": OneOf(Stage.ACTIVE, Stage.DOWNED),
            "Table.monsters": Row(monster("a1")),
        },
    ),
    Proof(
        tasks.DamageEnemies,
        ("marks", events.BossAdvanced, tasks.ResolveFallen),
        case="boss",
        assumes=_STANDING,
        bounds={"DamageEnemies.enemies": Row(OneOf(BOSS)), "Table.monsters": EMPTY},
    ),
    Proof(
        tasks.DamageEnemies,
        ("marks", events.Killed, tasks.ResolveFallen),
        case="monster",
        assumes=_STANDING,
        bounds={"DamageEnemies.enemies": exactly(MONSTER), **_BOSS_WAITS},
    ),
    Proof(
        tasks.DamageEnemies,
        (events.Killed, events.BossAdvanced),
        case="both",
        assumes=_STANDING,
        bounds={
            "DamageEnemies.enemies": exactly(OneOf("a1"), OneOf(BOSS)),
            "DamageEnemies.dealer": OneOf(0),
            "Table.monsters": exactly(monster("a1")),
            "Table.menace": Ints(BOSS_SPACE),
            "Content.solo": OneOf(False),
            "Boss.stage": OneOf(Stage.ACTIVE),
            "Boss.stunned": OneOf(False),
            "Boss.enraged": OneOf(True),
        },
    ),
    Proof(tasks.ResolveFallen, (tasks.RollReward, events.BossTextFired, tasks.ResolveFallen)),
    Proof(
        tasks.RemoveMarks,
        ("marks", tasks.RemoveMarks),
        bounds={"Table.monsters": Row(monster("a1"))},
    ),
)

_REWARDS = (
    Proof(tasks.RollReward, (tasks.RollSynergy, tasks.Resolve)),
    Proof(tasks.RollSynergy, (tasks.Resolve,)),
    Proof(tasks.GainAttack, ("attacks", "attack_deck")),
    Proof(tasks.DrawExtra, ("hand", "upgraded", events.Reshuffled), assumes=_DRAWING),
    Proof(tasks.StackUpgraded, ("deck_top", tasks.StackUpgraded)),
    Proof(tasks.HealHero, ("wounds",)),
    Proof(tasks.WoundHero, ("wounds", "outcome")),
    Proof(tasks.AddRage, ("rage",), assumes=(heroes.rage_is_on_its_track,)),
    Proof(tasks.AddGuard, ("guard",)),
    Proof(tasks.Stun, ("stunned",)),
    Proof(tasks.AdvanceSynergy, ("synergy", tasks.GrantCube, tasks.SplitCards, tasks.AddRage)),
    Proof(tasks.PickRageGainer, (tasks.AddRage,)),
    Proof(tasks.DrawForSplit, ("splitting", events.Reshuffled), assumes=_DRAWING),
    Proof(
        tasks.SplitCards,
        ("hand", "deck_top"),
        bounds={
            "SplitCards.left": OneOf(0, 1),
            "Table.splitting": Row(ONE, TWO),
            "Table.deck_top": Row(OneOf(None)),
        },
    ),
    Proof(tasks.GrantCube, ("cubes_granted", tasks.AwardCube), bounds=_SOME_SEATS),
    Proof(tasks.AwardCube, ("hand_limit", tasks.SpendUpgrade, events.CubeLost), bounds=_SOME_SEATS),
    Proof(tasks.SpendUpgrade, ("skills", "health")),
    Proof(
        tasks.ProgressQuest,
        ("quests", tasks.SpawnBoss, "outcome"),
        bounds={
            "Content.quests": exactly(
                Record(Quest, id=OneOf("quest_1"), solo=OneOf(True)),
                Record(Quest, id=OneOf("quest_2")),
            ),
            QuestId: OneOf("quest_1", "quest_2"),
            "Table.quests": exactly(Count, Count),
        },
    ),
)

_ENEMY_PHASE = (
    Proof(
        tasks.BeginEnemyPhase,
        (tasks.NextActivation,),
        assumes=(tracks.activations_are_two_or_three,),
    ),
    Proof(
        tasks.NextActivation,
        (tasks.RevealBehavior,),
        assumes=(tracks.activations_are_two_or_three,),
    ),
    Proof(tasks.RevealBehavior, (events.BehaviorRevealed, events.Reshuffled)),
    Proof(
        tasks.RevealModifier,
        (tasks.Resolve, events.Reshuffled),
        bounds={fx.Effect: AnyOf(fx.RaiseMenace, fx.OnRune), "OnRune.effects": Row(fx.RaiseMenace)},
    ),
    Proof(tasks.EndActivation, ("behaviors", "modifiers")),
    Proof(tasks.AddActivation, ("activations", "extra_activation")),
    Proof(tasks.ActivateGroup, (tasks.PickFigure, tasks.ActivateGroup), bounds=FEW_GROUPS),
    Proof(tasks.PickFigure, (tasks.PickVictim, "stunned")),
    Proof(tasks.PickVictim, (events.EnemyActivated,), bounds=FEW_GROUPS),
    Proof(tasks.Approach, ("zone",)),
    Proof(tasks.Strike, (tasks.Defend, tasks.Resolve), bounds=FEW_GROUPS),
    Proof(
        tasks.SpawnMonsters,
        ("monsters", "supply"),
        bounds={
            "Table.spawned": OneOf((1, 1)),
            **_BOSS_WAITS,
            "SpawnMonsters.zones": Tuples(ZoneId, most=2),
        },
    ),
    Proof(
        tasks.Defend,
        ("hand", tasks.TakeHit, tasks.WoundHero),
        bounds={"Defend.figure": OneOf("a1")},
    ),
    Proof(tasks.AddBlock, ("blocks",)),
    Proof(tasks.TakeHit, (tasks.WoundHero,)),
)

_MENACE_AND_BOSS = (
    Proof(
        tasks.AdvanceMenace,
        ("menace", "outcome", tasks.ActivateGroup, tasks.SpawnBoss),
        assumes=(tracks.final_menace_loses,),
    ),
    Proof(tasks.SpawnBoss, ("stage", events.BossTextFired), assumes=(boss.boss_arrives_fresh,)),
    Proof(tasks.EnrageBoss, ("enraged",)),
    Proof(
        tasks.FinishBoss,
        (tasks.FinishBoss, "stage", "outcome"),
        bounds={
            "Boss.slots": slots(2),
            "Hero.hand": Row(ONE),
            "Table.monsters": EMPTY,
            "FinishBoss.card": OneOf(None),
            "Table.discard": EMPTY,
            "Table.menace": Ints(BOSS_SPACE),
            "FinishBoss.filled": Row(OneOf(0)),
            "Options.finisher_cost": OneOf(FinisherCost.DISCARD_THEN_PLACE, FinisherCost.ONE_CARD),
        },
    ),
)

_TRIGGERS = (
    Proof(
        tasks.Announce,
        (tasks.ProgressQuest, tasks.FireSkill, tasks.FireRule),
        bounds={Trigger: OneOf(Trigger.KILL), "Content.cued": OneOf(frozenset({Trigger.KILL}))},
    ),
    Proof(
        tasks.FireSkill,
        (tasks.Resolve, "used"),
        bounds={
            "FireSkill.skill": OneOf("skill_1"),
            # These are only passed on, but for what the effects add to a block.
            "Skill.effects": Row(fx.ExtraBlock),
            "Source.victim": OneOf(None),
            "Source.enemy": OneOf("a1"),
        },
    ),
    Proof(tasks.FireRule, (tasks.Resolve, "used")),
)

PROOFS = (
    *_SET_UP,
    *_HERO_PHASE,
    *_MOVE_AND_INTERACT,
    *_ATTACK,
    *_REWARDS,
    *_ENEMY_PHASE,
    *_MENACE_AND_BOSS,
    *_TRIGGERS,
)
