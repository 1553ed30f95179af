"""The proofs of the tasks that handle cards, dice, markers and the map."""

from gowrules.games.board_game import events, tasks
from gowrules.games.board_game.content import effects as fx
from gowrules.games.board_game.content.components import Rule
from gowrules.games.board_game.content.keywords import (
    BehaviorId,
    CardId,
    DeckPlace,
    EnemyDeck,
    Ignorable,
    Pile,
    Stat,
    Trigger,
    Who,
)
from gowrules.games.board_game.figures import Laid, Seen, Stage
from gowrules.games.board_game.state import Dice
from properties.proofs.board_game.positions import EMPTY, ONE, PLAIN_EFFECTS, TWO, monster
from properties.proofs.domains import AnyOf, Lookup, OneOf, Record, Row, exactly
from properties.proofs.model import Bounded, Proof

_MOVING: Bounded = {
    "MoveCards.colour": OneOf(None),
    "MoveCards.card": OneOf(None),
    "MoveCards.out_of": OneOf(Pile.HAND, Pile.DISCARD, Pile.ASIDE),
    "Hero.hand": exactly(ONE),
    "Table.discard": exactly(TWO),
    "Table.aside": Row(ONE),
    "Table.deck_top": EMPTY,
    "Source.owed": EMPTY,
}
_DISCARDING: Bounded = {
    "MoveCards.out_of": OneOf(Pile.HAND),
    "MoveCards.into": OneOf(Pile.DISCARD),
    "MoveCards.colour": OneOf(None),
    "Hero.hand": Row(ONE),
    "Table.discard": EMPTY,
}
_ON_THE_AXE: Bounded = {"Placed.card": ONE, "Placed.holder": OneOf("axe")}

_CARDS = (
    Proof(tasks.DrainRage, ("rage",)),
    Proof(
        tasks.AgreeToPay,
        (tasks.Resolve, tasks.AgreeToPay),
        bounds={
            **_DISCARDING,
            **PLAIN_EFFECTS,
            "Pay.cost": exactly(fx.MoveCards),
            "Pay.then": EMPTY,
            "Pay.otherwise": EMPTY,
            "MoveCards.card": ONE,
            "MoveCards.amount": OneOf(1),
            "Options.open_hands": OneOf(False),
        },
    ),
    Proof(
        tasks.PickCardToMove, ("hand", "aside", "deck_top", tasks.PickCardToMove), bounds=_MOVING
    ),
    Proof(tasks.PickHiddenCard, ("hand", tasks.PickHiddenCard), bounds=_DISCARDING),
    Proof(tasks.DrawCardToMove, ("hand", tasks.DrawCardToMove), bounds=_DISCARDING),
    Proof(tasks.PickCardToReady, ("used", tasks.Unload), bounds=_ON_THE_AXE),
    Proof(tasks.Unload, ("placed", "discard", tasks.Unload), bounds=_ON_THE_AXE),
)

_BEHAVIORS = Row(BehaviorId)
_LOOKING: Bounded = {
    EnemyDeck: OneOf(EnemyDeck.BEHAVIOR),
    "Behaviors.seen": AnyOf(OneOf(None), Seen),
    "Behaviors.short": EMPTY,
    "Behaviors.removed": EMPTY,
    **dict.fromkeys(("Seen.top", "Seen.bottom", "Seen.held"), _BEHAVIORS),
}
_LYING: Bounded = {"Table.dice": Row(Dice)}

_LUCK = (
    Proof(tasks.LookAt, (events.CardSeen, events.Reshuffled, tasks.LookAt), bounds=_LOOKING),
    Proof(
        tasks.PutCardsBack,
        (events.CardPutBack,),
        bounds={**_LOOKING, "Peek.places": OneOf(tuple(DeckPlace))},
    ),
    Proof(tasks.RollAgain, ("dice",), bounds=_LYING),
    Proof(tasks.TakeDice, ("dice", tasks.Resolve), bounds=_LYING),
)

_MARKED: Bounded = {
    "Table.markers": Row(Record(Laid, figure=OneOf("a1"), zone=OneOf(None))),
    "Table.monsters": Row(monster("a1")),
    "Boss.stage": OneOf(Stage.WAITING),
}

_GROUND = (
    Proof(tasks.ChangeMarkers, ("markers", tasks.ChangeMarkers), bounds=_MARKED),
    Proof(tasks.ClearMarkers, (tasks.ChangeMarkers,), bounds=_MARKED),
    Proof(tasks.PickSpot, (tasks.PutToken, tasks.ChangeMarkers)),
    Proof(tasks.PutToken, ("tokens", "moved")),
    Proof(tasks.SetHindrance, ("altered",)),
)

_RULES = (
    Proof(tasks.Defer, ("attack",)),
    Proof(
        tasks.Land,
        (tasks.DamageEnemies, events.EffectApplied),
        bounds={
            "Land.enemy": OneOf("a1"),
            "OpenAttack.attack": OneOf("axe"),
            "OpenAttack.waiting": EMPTY,
            "OpenAttack.pierces": OneOf(False),
            "Hero.placed": EMPTY,
            "Hero.skills": EMPTY,
            "AttackCard.special": EMPTY,
            "Content.solo": OneOf(True),
            "Content.rules_on": Lookup(EMPTY),
            **_MARKED,
            "Marker.rules": exactly(Rule),
            "Rule.when": OneOf(Trigger.ALWAYS),
            "Rule.effects": exactly(AnyOf(fx.Modify, fx.Ignore)),
            "Lasting.who": OneOf(None, Who.ALL),
            "Lasting.among": OneOf(None),
            Stat: OneOf(Stat.DAMAGE, Stat.REDUCTION),
            Ignorable: OneOf(Ignorable.REDUCTION),
        },
    ),
    Proof(
        tasks.FireCards,
        (tasks.FireRule,),
        bounds={
            Trigger: OneOf(Trigger.HIT, Trigger.BLOCK),
            "FireCards.cards": exactly(CardId),
            "Boss.stage": OneOf(Stage.DOWNED),
            # The source is copied whole, and only passed on.
            **{f"Source.{it}": OneOf(None) for it in ("dealer", "victim", "group", "zone", "rune")},
            **{f"Source.{it}": OneOf(False) for it in ("attacking", "acting")},
            "Source.hero": OneOf(0),
            "Source.enemy": OneOf("a1", "boss"),
            "Table.monsters": Row(monster("a1")),
        },
    ),
)

PROOFS = (*_CARDS, *_LUCK, *_GROUND, *_RULES)
