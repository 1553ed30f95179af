"""Events in words."""

from typing import assert_never

from gowrules.games.godtear import events as ev
from gowrules.games.godtear.content.in_play import Content
from gowrules.games.godtear.text.names import card_name, champion_names, level_name, score
from gowrules.kernel.words import counted, listed


def event_text(event: ev.Event, content: Content) -> str:
    """What happened, in the past tense."""
    match event:
        case ev.SignedUp(player=player, warband=warband):
            return f"{player} signed up, with {champion_names(content, warband)}."
        case ev.Withdrew(player=player, dropped_out=True):
            return f"{player} dropped out, and kept their results so far."
        case ev.Withdrew(player=player):
            return f"{player} was struck off."
        case ev.SatOut(player=player):
            return f"{player} came too late for this round, and plays from the next."
        case ev.Renamed(player=player, name=name):
            return f"{player} was renamed to {name}."
        case ev.ActsSet(chapter=chapter, acts=acts):
            return f"Chapter {chapter} was given {counted(acts, 'act')} in all."
        case ev.DeckFormed(cards=cards):
            return f"The deck to share out was made of cards {listed(cards)}."
        case ev.CardTaken(player=player, card=card, source=source):
            return f"{player} got {card_name(content, card)} from the {source}{_as_named(event)}."
        case ev.CardReturned(player=player, card=card, to=ev.Place.PHANTOM):
            return f"{player} left card {card} to a phantom."
        case ev.CardReturned(player=player, card=card, to=to):
            return f"{player} put card {card} in the {to}."
        case ev.CardLeftOver(card=card):
            return f"Nobody got {card_name(content, card)}."
        case ev.RoundOpened():
            return f"Round {event.round} began: chapter {event.chapter}, act {event.act}."
        case ev.Paired(player=player, opponent=opponent, card=card):
            place = f" at {content.card[card].location}" if card in content.card else ""
            return f"{player} was paired with {opponent}{place}{_as_named(event)}."
        case ev.ByeGiven(player=player):
            return f"{player} had the bye, and won without playing."
        case ev.ByeTakenBack(player=player, godtears=godtears):
            harvest = f" and its {counted(godtears, 'godtear')}" if godtears else ""
            return f"{player} gave back the bye{harvest}, to meet the latecomer."
        case ev.LineUpSubmitted(player=player, champions=champions):
            line_up = champion_names(content, champions) if champions else "a line-up"
            return f"{player} submitted {line_up}."
        case ev.LineUpDisclosed(player=player, champions=champions):
            return f"{player} disclosed {champion_names(content, champions)}."
        case ev.ResultEntered(winner=winner, loser=loser):
            return f"{winner} beat {loser}, {score(event)}."
        case ev.DieRolled(player=player, face=face):
            return f"{player} rolled {face}."
        case ev.DiePickedUp(player=player, face=face):
            return f"{player} picked up a die that showed {face}."
        case ev.Harvested(player=player, godtears=godtears, stock=stock):
            return f"{player} harvested {counted(godtears, 'godtear')}, and now has {stock}."
        case ev.Upgraded(player=player, godtears=godtears):
            level, price = level_name(content, event), counted(godtears, "godtear")
            if not event.free:
                return f"{player} bought {level}, at {price}."
            return f"{player} took {level} free" + (f", giving up {price}." if godtears else ".")
        case ev.SpendingFinished(player=player):
            return f"{player} finished spending."
        case ev.Recruited(player=player, champion=champion):
            return f"{player} recruited {champion_names(content, [champion])}."
        case ev.Dismissed(player=player, champion=champion):
            return f"{player} dismissed {champion_names(content, [champion])}."
        case ev.RoundClosed():
            return f"Round {event.round} closed."
        case ev.EndingTaken(player=player, ending=ending):
            story = f": {content.ending[ending].story}" if ending in content.ending else "."
            return f"{player} took ending {ending}{_as_named(event)}{story}"
        case ev.CampaignEnded(winners=winners):
            return f"The campaign is over. First place, by our house rule: {listed(winners)}."
    assert_never(event)


def _as_named(event: ev.Event) -> str:
    return f", as card {event.cause} says" if event.cause else ""
