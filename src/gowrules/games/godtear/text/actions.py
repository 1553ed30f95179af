"""Actions in words."""

from typing import assert_never

from gowrules.games.godtear import actions as act
from gowrules.games.godtear.content.in_play import Content
from gowrules.games.godtear.text.names import card_name, champion_names, level_name, score
from gowrules.kernel.words import counted


def action_text(action: act.Action, content: Content) -> str:
    """What an action would do, whether or not it is legal."""
    match action:
        case act.SignUp(player=player, warband=warband, card=card):
            late = "" if card is None else f", on {card_name(content, card)}"
            return f"Sign up {player}, with {champion_names(content, warband)}{late}."
        case act.Withdraw(player=player):
            return f"Strike {player} off."
        case act.Rename(player=player, name=name):
            return f"Rename {player} to {name}."
        case act.SetActs(chapter=chapter, acts=acts):
            return f"Give chapter {chapter} {counted(acts, 'act')} in all."
        case act.CloseSignUp():
            return "Close sign-up, and deal the opening cards."
        case act.Deal(player=player, card=card):
            return f"{player} is dealt {card_name(content, card)}."
        case act.SubmitLineUp(player=player, champions=champions):
            return f"{player} fields {champion_names(content, champions)}."
        case act.EnterResult(winner=winner, loser=loser):
            return f"{winner} beats {loser}, {score(action)}."
        case act.Roll(player=player, face=face):
            return f"{player} rolls {face}."
        case act.Reroll(player=player, face=face):
            return f"{player} rerolls a die that shows {face}."
        case act.Keep(player=player):
            return f"{player} keeps the dice."
        case act.Buy(player=player):
            return f"{player} buys {level_name(content, action)}{_price(content, action)}."
        case act.TakeFree(player=player):
            return f"{player} takes {level_name(content, action)} free, giving up any godtears."
        case act.Finish(player=player):
            return f"{player} finishes spending."
        case act.Recruit(player=player, champion=champion):
            return f"{player} recruits {champion_names(content, [champion])}."
        case act.Dismiss(player=player, champion=champion):
            return f"{player} dismisses {champion_names(content, [champion])} for good."
        case act.PickCard(player=player, card=card):
            return f"{player} picks {card_name(content, card)}."
    assert_never(action)


def _price(content: Content, buy: act.Buy) -> str:
    champion = content.champion.get(buy.champion)
    levels = champion.levels(buy.aspect) if champion else ()
    if not 1 <= buy.level <= len(levels):
        return ""
    return f", at {counted(levels[buy.level - 1].cost, 'godtear')}"
