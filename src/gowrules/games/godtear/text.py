"""Actions, events, cards, prompts and positions in plain English."""

from collections.abc import Iterable, Iterator
from typing import assert_never

from gowrules.games.godtear import actions as act
from gowrules.games.godtear import events as ev
from gowrules.games.godtear import tasks
from gowrules.games.godtear.content.in_play import Content
from gowrules.games.godtear.entrants import Entrant, Step
from gowrules.games.godtear.refusals import DOING
from gowrules.games.godtear.reports.standings import ranked
from gowrules.games.godtear.state import Stage, Table, View, opponent_of
from gowrules.kernel.arguments import known
from gowrules.kernel.records import BaseAction
from gowrules.kernel.words import counted, listed, sentence


def describe(thing: act.Action | ev.Event | str, campaign: Table | View) -> str:
    """One line for an action, an event, or the ID of an act card, an ending or a champion."""
    content = campaign.content
    if isinstance(thing, str):
        line = _card_line(content, thing)
    elif isinstance(thing, BaseAction):
        line = _action_line(content, thing)
    else:
        line = _event_line(content, thing)
    return " ".join(line.split())


def _card_line(content: Content, id_: str) -> str:
    known("card", id_, [*content.card, *content.ending, *content.champion])
    if id_ in content.ending:
        return f"Ending {id_}: {content.ending[id_].story}"
    if id_ in content.champion:
        champion = content.champion[id_]
        aspects = listed(aspect.name for aspect in champion.aspects)
        return f"{champion.name}, a champion with the aspects {aspects}."
    card = content.card[id_]
    title = f", {card.title}" if card.title else ""
    return sentence(
        f"Card {id_}{title}: chapter {card.chapter}, {card.scenario} at {card.location}"
    )


def _action_line(content: Content, action: act.Action) -> str:
    match action:
        case act.SignUp(player=player, warband=warband):
            return f"Sign up {player}, with {_names(content, warband)}."
        case act.Withdraw(player=player):
            return f"Strike {player} off."
        case act.CloseSignUp():
            return "Close sign-up, and deal the opening cards."
        case act.Deal(player=player, card=card):
            return f"{player} is dealt {_card(content, card)}."
        case act.SubmitLineUp(player=player, champions=champions):
            return f"{player} fields {_names(content, champions)}."
        case act.EnterResult(winner=winner, loser=loser):
            return f"{winner} beats {loser}, {_turns(action)}."
        case act.Roll(player=player, face=face):
            return f"{player} rolls {face}."
        case act.Reroll(player=player, face=face):
            return f"{player} rerolls a die that shows {face}."
        case act.Keep(player=player):
            return f"{player} keeps the dice."
        case act.Buy(player=player):
            return f"{player} buys {_level(content, action)}{_price(content, action)}."
        case act.TakeFree(player=player):
            return f"{player} takes {_level(content, action)} free, giving up any godtears."
        case act.Finish(player=player):
            return f"{player} finishes spending."
        case act.Recruit(player=player, champion=champion):
            return f"{player} recruits {_names(content, [champion])}."
        case act.Dismiss(player=player, champion=champion):
            return f"{player} dismisses {_names(content, [champion])} for good."
        case act.PickCard(player=player, card=card):
            return f"{player} picks {_card(content, card)}."
    assert_never(action)


def _event_line(content: Content, event: ev.Event) -> str:
    match event:
        case ev.SignedUp(player=player, warband=warband):
            return f"{player} signed up, with {_names(content, warband)}."
        case ev.Withdrew(player=player):
            return f"{player} was struck off."
        case ev.DeckFormed(cards=cards):
            return f"The deck to share out is {listed(cards)}."
        case ev.CardTaken(player=player, card=card, source=source):
            return f"{player} got {_card(content, card)} from the {source}."
        case ev.CardReturned(player=player, card=card, to=to):
            return f"{player} put card {card} in the {to}."
        case ev.CardLeftOver(card=card):
            return f"Nobody got {_card(content, card)}."
        case ev.RoundOpened():
            return f"Round {event.round} began: chapter {event.chapter}, act {event.act}."
        case ev.Paired(player=player, opponent=opponent, card=card):
            place = f" at {content.card[card].location}" if card in content.card else ""
            return f"{player} meets {opponent}{place}."
        case ev.ByeGiven(player=player):
            return f"{player} has the bye, and wins without playing."
        case ev.LineUpSubmitted(player=player, champions=champions):
            return f"{player} submitted {_names(content, champions) if champions else 'a line-up'}."
        case ev.LineUpDisclosed(player=player, champions=champions):
            return f"{player} disclosed {_names(content, champions)}."
        case ev.ResultEntered(winner=winner, loser=loser):
            return f"{winner} beat {loser}, {_turns(event)}."
        case ev.DieRolled(player=player, face=face):
            return f"{player} rolled {face}."
        case ev.DiePickedUp(player=player, face=face):
            return f"{player} picked up a die that showed {face}."
        case ev.Harvested(player=player, godtears=godtears, stock=stock):
            return f"{player} harvested {counted(godtears, 'godtear')}, and has {stock}."
        case ev.Upgraded(player=player, godtears=godtears):
            deed = "forfeited" if event.free else "paid"
            return f"{player} {deed} {counted(godtears, 'godtear')} for {_level(content, event)}."
        case ev.SpendingFinished(player=player):
            return f"{player} finished spending."
        case ev.Recruited(player=player, champion=champion):
            return f"{player} recruited {_names(content, [champion])}."
        case ev.Dismissed(player=player, champion=champion):
            return f"{player} dismissed {_names(content, [champion])}."
        case ev.RoundClosed():
            return f"Round {event.round} closed."
        case ev.EndingTaken(player=player, ending=ending):
            story = f": {content.ending[ending].story}" if ending in content.ending else "."
            return f"{player} took ending {ending}{story}"
        case ev.CampaignEnded(winners=winners):
            return f"The campaign is over. First place, by our house rule: {listed(winners)}."
    assert_never(event)


def _names(content: Content, champions: Iterable[str]) -> str:
    return listed(content.champion[c].name if c in content.champion else c for c in champions)


def _card(content: Content, card: str) -> str:
    return f"card {card}" + (f" ({content.card[card].location})" if card in content.card else "")


def _turns(result: act.EnterResult | ev.ResultEntered) -> str:
    return f"taking {counted(result.winner_turns, 'turn')} to {result.loser_turns}"


def _level(content: Content, upgrade: act.Buy | act.TakeFree | ev.Upgraded) -> str:
    champion = content.champion.get(upgrade.champion)
    aspects = champion.aspects if champion else ()
    aspect = next((one.name for one in aspects if one.id == upgrade.aspect), upgrade.aspect)
    return f"level {upgrade.level} of {aspect} for {_names(content, [upgrade.champion])}"


def _price(content: Content, buy: act.Buy) -> str:
    champion = content.champion.get(buy.champion)
    levels = champion.levels(buy.aspect) if champion else ()
    if not 1 <= buy.level <= len(levels):
        return ""
    return f", at {counted(levels[buy.level - 1].cost, 'godtear')}"


def prompt(table: Table, task: tasks.Task) -> str:
    """The question that a task asks."""
    faces = listed(map(str, table.content.faces), "or")
    match task:
        case tasks.TakeSignUps():
            return f"Sign a player up, or close sign-up. So far there are {len(table.entrants)}."
        case tasks.TakeResults():
            return "Enter the result of a battle."
        case tasks.DealCard(seat):
            return f"Which card is {table.entrants[seat].name} dealt: {listed(table.deck, 'or')}?"
        case tasks.ChooseLineUp(seat):
            return f"{table.entrants[seat].name}: field 3 champions, in secret."
        case tasks.RollHarvest(seat):
            entrant = table.entrants[seat]
            return f"What does harvest die {len(entrant.dice) + 1} of {entrant.name} show: {faces}?"
        case tasks.RollAgain(seat):
            return f"What does the rerolled die of {table.entrants[seat].name} show: {faces}?"
        case tasks.RollRank(seat):
            name = table.entrants[seat].name
            return f"{name} rolls for the order of picks. What does the die show: {faces}?"
        case tasks.RerollOrKeep(seat):
            entrant = table.entrants[seat]
            dice, left = listed(map(str, entrant.dice)), counted(entrant.rerolls_left, "reroll")
            return f"{entrant.name}: keep {dice}, or reroll a die? You have {left} left."
        case tasks.Spend(seat):
            entrant = table.entrants[seat]
            return (
                f"{entrant.name}: upgrade, or finish? You have {counted(entrant.stock, 'godtear')}."
            )
        case tasks.ChooseCard(seat):
            return f"{table.entrants[seat].name}: pick your next card."
        case tasks.ChangeRoster(seat):
            return f"{table.entrants[seat].name}: you may recruit or dismiss a champion."
    raise TypeError(f"{task!r} asks nothing")


def heading(view: View) -> str:
    """Where the campaign stands, in a few words."""
    if view.stage is Stage.SIGN_UP:
        return "Sign-up"
    if view.stage is Stage.OVER:
        return "Final standings"
    between = view.stage is Stage.CARDS
    number = view.round + between
    chapter, act_ = view.content.schedule[number - 1]
    where = f"chapter {chapter}" + (f", act {act_}" if view.content.is_long else "")
    when = "Cards for round" if between else "Round"
    return f"{when} {number} of {len(view.content.schedule)}: {where}"


def whereabouts(view: View, entrant: Entrant) -> str:
    """Whom a player meets and where, or the ending that they took."""
    if entrant.card is None:
        return "" if entrant.ending is None else f"ending {entrant.ending}"
    location, opponent = view.content.card[entrant.card].location, opponent_of(view, entrant)
    if opponent is not None:
        return f"v {opponent.name} at {location}"
    return f"bye at {location}" if view.stage is Stage.ROUND else f"at {location}"


def summary(view: View) -> str:
    """The standings, with each player's warband and what they do next."""
    lines = [f"Godtear campaign, {view.content.options.format} format. {heading(view)}."]
    by_name = {entrant.name: entrant for entrant in view.entrants}
    for row in ranked(view.entrants):
        record = f"{counted(row.wins, 'win')}, {counted(row.turns, 'turn')}"
        lines.append(
            f"{row.place}. {row.player}: {record}, {row.harvested} harvested, {row.stock} in stock"
        )
        lines += (f"   {line}" for line in _details(view, by_name[row.player]))
    if view.outcome is not None:
        lines.append(f"Campaign champion, by our house rule: {listed(view.outcome.winners)}.")
    return "\n".join(lines)


def _details(view: View, entrant: Entrant) -> Iterator[str]:
    members = (
        _names(view.content, [one.champion]) + (f" ({one.aspect} {one.level})" if one.level else "")
        for one in entrant.warband
    )
    yield f"Warband: {', '.join(members)}"
    if entrant.card is not None:
        dice = f" (dice: {listed(map(str, entrant.dice))})" if entrant.dice else ""
        doing = "" if entrant.step is Step.WAITING else f"; {DOING[entrant.step]}{dice}"
        yield f"Card {entrant.card}, {whereabouts(view, entrant)}{doing}"
    for line_up in view.line_ups:
        if line_up.player == entrant.name:
            yield f"Line-up: {_names(view.content, line_up.champions)}"
    if entrant.ending is not None:
        yield describe(entrant.ending, view)
