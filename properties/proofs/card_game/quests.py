"""The proofs of the tasks that run quests, rounds and upgrades."""

from gowrules.games.card_game import events, tasks
from gowrules.games.card_game.content import cards
from gowrules.games.card_game.content import effects as fx
from gowrules.games.card_game.invariants import damage_is_bounded, rage_is_bounded
from gowrules.games.card_game.mechanics import modifiers
from gowrules.games.card_game.state import OFF
from properties.proofs.card_game.positions import (
    ANY_DEAL,
    ANY_STAGE,
    ANY_TEAM,
    EMPTY,
    IN_HERO_STEP,
    NO,
    NONE,
    REAL_SCENE,
    SOLO,
    STILL,
    TRIO,
    TWO_PHASES,
    ZERO,
    columns,
)
from properties.proofs.domains import Ints, OneOf, Row, entries
from properties.proofs.model import Bounded, Proof
from properties.proofs.transitions import OTHERWISE

_NO_CARDS: Bounded = {
    f"Hero.{pile}": EMPTY for pile in ("deck", "top", "hand", "played", "discard")
}
_TIDY: Bounded = {
    **_NO_CARDS,
    **IN_HERO_STEP,
    **STILL,
    "Table.display": EMPTY,
    "Table.under": EMPTY,
    "Table.spent": EMPTY,
    "Table.leader": ZERO,
    "Hero.damage": ZERO,
    "Hero.down": NO,
    "Hero.rage": ZERO,
    "Hero.tokens": ZERO,
    "Dashboard.tokens": ZERO,
}
_ALL_OFF = {"Table.slots": OneOf((OFF,))}


def _clean_up(
    case: str, does: tuple[type | str, ...], freed: tuple[str, ...], bounds: Bounded
) -> Proof:
    fixed = {name: spec for name, spec in _TIDY.items() if name not in freed}
    assumes = (damage_is_bounded, rage_is_bounded)
    return Proof(tasks.CleanUp, does, case=case, assumes=assumes, bounds={**fixed, **bounds})


PROOFS = (
    Proof(tasks.DealQuest, ("quests", "bosses"), bounds=ANY_DEAL),
    Proof(tasks.PickQuest, (tasks.BuildScene, tasks.ApplyHindrance), bounds=ANY_DEAL),
    Proof(
        tasks.BuildScene,
        ("quest", "backs", tasks.PlaceStandee),
        case="any stage",
        bounds={**ANY_STAGE, **REAL_SCENE, **_TIDY, **columns(0)},
    ),
    Proof(
        tasks.BuildScene,
        ("backs", tasks.PickCarrier),
        case="any standees",
        bounds={**REAL_SCENE, **TRIO, **columns(0, 3), **IN_HERO_STEP, "Table.leader": ZERO},
    ),
    Proof(
        tasks.PlaceStandee,
        ("slots", events.StandeeMoved),
        bounds={**TRIO, **columns(3), **IN_HERO_STEP},
    ),
    Proof(tasks.PickCarrier, ("carrier",), bounds=TRIO),
    Proof(tasks.SetUpScene, ("phase",)),
    Proof(tasks.ApplyHindrance, ("hindrances", tasks.CloseEvent), bounds=ANY_STAGE),
    Proof(
        tasks.CloseEvent,
        ("won", "outcome", events.QuestWon, tasks.CleanUp, tasks.BeginUpgrades),
        case="any stage",
        bounds={**ANY_DEAL, **_NO_CARDS},
    ),
    Proof(tasks.CloseEvent, ("won", "played"), case="cards in play"),
    _clean_up(
        "heroes",
        ("damage", "down", "rage"),
        ("Hero.damage", "Hero.down", "Hero.rage"),
        {**TRIO, "Table.slots": OneOf((0, 1, 2)), "Hero.carrier": NONE},
    ),
    _clean_up(
        "standees",
        ("slots", "backs"),
        ("Table.slots",),
        {**TRIO, **columns(3), "Hero.carrier": NONE},
    ),
    _clean_up("any stage", ("quest", "moves"), (), {**ANY_STAGE, **TWO_PHASES}),
    _clean_up(
        "cards",
        ("deck", "supply", "tokens", events.AbilityRefreshed),
        ("Table.display", "Table.spent", "Hero.tokens", "Dashboard.tokens"),
        {**SOLO, **_ALL_OFF, "Hero.discard": Row(OneOf("wild", "stun")), "Table.supply": EMPTY},
    ),
    Proof(tasks.BeginRound, ("round", tasks.Refill, tasks.PickCarrier), bounds=ANY_TEAM),
    Proof(
        tasks.Refill,
        (tasks.DrawCard,),
        unfolds=(modifiers.bonus,),
        bounds={
            fx.Change: Ints(-8, 2),
            fx.Stat: OneOf(fx.Stat.HAND_LIMIT),
            "Layout.auras": EMPTY,
        },
    ),
    Proof(
        tasks.DrawCard,
        ("hand", "discard", OTHERWISE),
        case="no poison",
        bounds={cards.CardId: OneOf("wild", "stun")},
    ),
    Proof(
        tasks.DrawCard,
        ("damage", "down", "slots", "outcome", tasks.CloseEvent),
        case="poison",
        assumes=(damage_is_bounded,),
        bounds={
            **TWO_PHASES,
            **_NO_CARDS,
            "Content.cards": entries(cards.Card, "poison"),
            "Hero.top": OneOf(("poison",)),
            "Table.leader": ZERO,
        },
    ),
    Proof(tasks.BeginUpgrades, ("phase", "discard", tasks.PickUpgrade), bounds=TWO_PHASES),
    Proof(tasks.PickUpgrade, ("display", "banished")),
    Proof(tasks.EndUpgrades, ("under", "leader"), bounds=ANY_TEAM),
)
