"""The proof of each of the Godtear campaign's tasks."""

from gowrules.games.godtear import events, tasks
from gowrules.games.godtear.content.champions import Aspect, Level
from gowrules.games.godtear.content.options import Face
from gowrules.games.godtear.entrants import Member, Step
from gowrules.games.godtear.events import Stage
from gowrules.games.godtear.invariants import levels_lie_on_one_path, stocks_balance
from gowrules.games.godtear.state import Table
from properties.proofs.domains import Depends, OneOf, Record, Row, Tuples, entries, exactly
from properties.proofs.godtear.positions import (
    ASPECTS,
    CARDS,
    CHAMPIONS,
    EMPTY,
    NAMES,
    aspects,
    entrant,
    member,
    untrained,
)
from properties.proofs.model import Proof
from properties.proofs.solver import holds


def _trained(champion: str) -> OneOf:
    return OneOf(Member(champion=champion, aspect=ASPECTS[0], level=2))


def _holding(seat: int) -> Record:
    return entrant(seat, card=OneOf(CARDS[seat]), step=OneOf(Step.DONE))


def _is_last_round(table: Table) -> bool:
    return table.round >= len(table.schedule)


_SEED = 1
_LINK = Depends(
    "none or a card, or after the last round an ending",
    lambda table, _: OneOf(None, "3", *(("ending",) if holds(_is_last_round, table) else ())),
)
_LINKS = dict.fromkeys(("Card.win", "Card.loss"), _LINK)
_THREE = exactly(*map(untrained, CHAMPIONS[:3]))
_DICE = {"Entrant.dice": Tuples(Face, most=3)}
_IDLE = {"step": OneOf(Step.DONE), "card": OneOf("1"), "warband": exactly(untrained("first"))}
_SECOND_ACTS = {
    tasks.Seat: OneOf(1),
    "Table.entrants": exactly(entrant(0, **_IDLE), entrant(1, card=OneOf("2"))),
}
_THREE_OR_FOUR = Row(member("first"), *map(untrained, CHAMPIONS[1:]), least=3)
_ONE_LEVEL = {"Champion.aspects": aspects(1)}
_LINE_UPS = {
    "SubmitLineUp.player": OneOf(*NAMES),
    "SubmitLineUp.champions": OneOf(CHAMPIONS[1:], CHAMPIONS, ("first", "second", "first")),
}

PROOFS = (
    Proof(
        tasks.Attend,
        (tasks.TakeSignUps, tasks.DealCard, tasks.RollRank, tasks.ChooseCard, tasks.OpenRound),
        case="between rounds",
        bounds={
            "Table.stage": OneOf(Stage.SIGN_UP, Stage.CARDS, Stage.OVER),
            "Entrant.dismissed": EMPTY,
            "Entrant.step": OneOf(Step.WAITING, Step.LEFT),
            "Entrant.ranking_dice": Row(Face, Face),
        },
    ),
    Proof(
        tasks.Attend,
        (tasks.TakeResults, tasks.Spend, tasks.ChangeRoster, tasks.CloseRound),
        case="in a round",
        bounds={
            "Table.stage": OneOf(Stage.ROUND),
            "Table.entrants": exactly(entrant(0), entrant(1)),
            "Entrant.dismissed": EMPTY,
            "Entrant.results": EMPTY,
        },
    ),
    Proof(
        tasks.Attend,
        (tasks.BranchSeed,),
        case="with a seed",
        rng=_SEED,
        bounds={**_SECOND_ACTS, **_DICE},
    ),
    Proof(
        tasks.TakeSignUps,
        (events.SignedUp, events.Withdrew, events.DeckFormed),
        bounds={
            **_ONE_LEVEL,
            "Table.entrants": Row(entrant(0), entrant(1, warband=_THREE)),
            "SignUp.player": OneOf(*NAMES),
            "SignUp.warband": OneOf(CHAMPIONS[:3], CHAMPIONS, ("first", "second", "first")),
            "SignUp.card": OneOf(None),
            "Withdraw.player": OneOf(*NAMES),
        },
    ),
    Proof(
        tasks.ChangeField,
        (events.Withdrew, tasks.Unpair, events.SatOut),
        bounds={
            **_ONE_LEVEL,
            "Table.entrants": exactly(entrant(0), _holding(1), _holding(2)),
            "Table.stage": OneOf(Stage.ROUND),
            "Table.round": OneOf(1),
            "Entrant.results": EMPTY,
            "Table.deck": EMPTY,
            "Entrant.warband": _THREE,
            "SignUp.player": OneOf("Di"),
            "SignUp.warband": OneOf(CHAMPIONS[:3]),
            "SignUp.card": OneOf(None, "4"),
            "Withdraw.player": OneOf(*NAMES),
        },
    ),
    Proof(
        tasks.ChangeName,
        ("name",),
        bounds={
            **_ONE_LEVEL,
            "Table.entrants": exactly(entrant(0, **_IDLE), entrant(1, card=OneOf("2"))),
            "Table.stage": OneOf(Stage.ROUND),
            "Entrant.results": EMPTY,
            "Rename.player": OneOf(*NAMES),
            "Rename.name": OneOf(*NAMES),
        },
    ),
    Proof(
        tasks.ChangeActs,
        ("agreed_acts", "stage"),
        bounds={
            "Table.entrants": exactly(
                entrant(0), entrant(1, step=OneOf(Step.LEFT), card=OneOf(None))
            ),
            **_ONE_LEVEL,
            "Entrant.warband": _THREE,
            "Table.deck": OneOf(CARDS[:2]),
            "Table.stage": OneOf(Stage.CARDS, Stage.ROUND),
            "Table.round": OneOf(1, 2),
            "Content.acts": OneOf((2, 1)),
            "SetActs.chapter": OneOf(1, 2),
            "SetActs.acts": OneOf(1, 2, 3),
        },
    ),
    Proof(tasks.DealCard, ("card", "deck")),
    Proof(tasks.OpenRound, (tasks.Pair,)),
    Proof(tasks.Pair, (events.Paired, events.ByeGiven)),
    Proof(tasks.Unpair, (events.ByeTakenBack,), bounds=_SECOND_ACTS),
    Proof(tasks.FieldWarband, (events.LineUpDisclosed,)),
    Proof(
        tasks.ChooseLineUp,
        ("line_ups",),
        bounds={
            **_SECOND_ACTS,
            **_LINE_UPS,
            "Entrant.warband": exactly(*map(member, CHAMPIONS)),
        },
    ),
    Proof(
        tasks.TakeResults,
        ("results",),
        bounds={
            "EnterResult.winner": OneOf(*NAMES[:2]),
            "EnterResult.loser": OneOf(*NAMES[:2]),
            "Entrant.results": EMPTY,
            "Table.entrants": exactly(entrant(0), entrant(1)),
        },
    ),
    Proof(tasks.RollHarvest, ("dice",), bounds=_DICE),
    Proof(tasks.RollAgain, ("dice",), bounds=_DICE),
    Proof(
        tasks.RerollOrKeep,
        ("stock", "harvested", "rerolls_used"),
        bounds={**_SECOND_ACTS, **_DICE},
    ),
    Proof(
        tasks.Spend,
        ("stock", "paid", "forfeited", "level", "aspect"),
        case="long aspects",
        assumes=(stocks_balance, levels_lie_on_one_path),
        bounds={
            **_SECOND_ACTS,
            "Champion.aspects": aspects(4),
            "Entrant.warband": exactly(member("first")),
        },
    ),
    Proof(
        tasks.Spend,
        ("stock", "paid", "forfeited", "level", "aspect"),
        case="three champions",
        assumes=(stocks_balance, levels_lie_on_one_path),
        bounds={
            tasks.Seat: OneOf(0),
            "Table.entrants": exactly(entrant(0, card=OneOf("1")), entrant(1, warband=_THREE)),
            "Champion.aspects": entries(Aspect, *ASPECTS, levels=exactly(Level, Level)),
            "Entrant.warband": exactly(member("first"), member("second"), _trained("third")),
        },
    ),
    Proof(
        tasks.ChangeRoster,
        (events.Recruited, events.Dismissed, events.LineUpSubmitted),
        assumes=(levels_lie_on_one_path,),
        bounds={**_SECOND_ACTS, **_ONE_LEVEL, **_LINE_UPS, "Entrant.warband": _THREE_OR_FOUR},
    ),
    Proof(
        tasks.CloseRound,
        (tasks.HandIn, tasks.EndCampaign, "deck"),
        # A new chapter's deck is for the cards in play, and a round has at least one.
        bounds={
            **_LINKS,
            "Table.entrants": Row(entrant(0), entrant(1, card=OneOf("2")), entrant(2), least=2),
        },
    ),
    Proof(tasks.HandIn, ("card", "ending"), bounds=_LINKS),
    Proof(tasks.RollRank, ("ranking_dice",)),
    Proof(tasks.ChooseCard, ("card", "deck")),
    Proof(tasks.EndCampaign, ("outcome",)),
    Proof(
        tasks.BranchSeed,
        ("rng", tasks.RestoreSeed),
        rng=_SEED,
        bounds={"Table.round": OneOf(1), "Entrant.rerolls_used": OneOf(0, 1)},
    ),
    Proof(tasks.RestoreSeed, ("rng",), rng=_SEED),
)
