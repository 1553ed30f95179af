"""The proof of each of the Fateforge referee's tasks that is not a menu."""

from gowrules.games.fateforge import events, tasks
from gowrules.games.fateforge.content.records import Scene, Times
from properties.proofs.domains import Ints, OneOf, Row, exactly
from properties.proofs.fateforge.positions import EMPTY, HENCHMAN, HERO, STACK
from properties.proofs.model import Proof

_MOVING = {"Activation.came_from": OneOf(None, "west")}

PROOFS = (
    Proof(tasks.StartShopping, (tasks.Shop,)),
    Proof(tasks.StartStory, (tasks.Story,)),
    Proof(
        tasks.SetUpScene,
        ("figures",),
        bounds={
            "Table.figures": Row(HERO),
            "Table.scene": Scene | None,
            "Table.placed": EMPTY,
            "Hero.items": EMPTY,
            "Placement.zone": OneOf("middle", "east"),
        },
    ),
    Proof(tasks.DrawCorruption, ("corruption_deck",)),
    Proof(tasks.StartRound, ("acted",), bounds={"Table.figures": Row(HERO, HENCHMAN, *STACK)}),
    Proof(tasks.StartTurn, (tasks.Turn,)),
    Proof(
        tasks.StartHenchmen,
        (tasks.Henchmen, tasks.LastReactions),
        bounds={"Table.figures": Row(HERO, HENCHMAN)},
    ),
    Proof(tasks.StartEnemyTurns, (tasks.EnemyTurns,)),
    Proof(
        tasks.CleanUp,
        (events.Returned, events.Restored),
        bounds={"Table.figures": Row(HERO, *STACK), "Figure.zone": OneOf("east")},
    ),
    Proof(tasks.Act, (tasks.Walk, tasks.Approach), bounds={"Band.random_moves": Ints(0, 1)}),
    Proof(tasks.Wander, ("zone", tasks.PickWander)),
    Proof(tasks.PickWander, ("zone",)),
    Proof(
        tasks.Engage,
        (tasks.EnemyStrike, tasks.HenchmanStrike, tasks.ThrowNet, tasks.RideOn),
        bounds={
            Times: OneOf(1),
            "Table.figures": exactly(HERO, HENCHMAN, *STACK),
            "Figure.zone": OneOf("east"),
        },
    ),
    Proof(
        tasks.RideOn,
        ("zone", "off_map", tasks.PickRide),
        bounds={"Activation.came_from": OneOf(None, "middle", "west")},
    ),
    Proof(tasks.PickRide, ("zone",)),
    Proof(
        tasks.Swerve,
        ("zone", "off_map", tasks.PickSwerve),
        bounds={**_MOVING, "Activation.began": OneOf("west", "middle")},
    ),
    Proof(tasks.PickSwerve, ("zone",)),
    Proof(tasks.EndAct, ("activation",)),
)
