"""Mistakes that a user's type checker must find: one on each line that says so."""

import gowrules
from gowrules.games import board_game, card_game, fateforge, godtear, gog


def write(state: board_game.State, seen: gowrules.GameView) -> None:
    state.menace = 3  # error
    state.outcome = None  # error
    state.heroes[0].wounds = 0  # error
    state.content.card.pop("strike")  # error
    seen.player = None  # error
    print(state.menace, state.heroes[0].wounds, state.content.card["strike"])
    print(seen.player, seen.outcome, seen.decision, seen.waiting_for)


def reach_inside(state: board_game.State) -> None:
    print(state.edit)  # error
    print(state.put)  # error
    print(state.end)  # error
    print(state.queue)  # error
    print(state.tell)  # error


def write_to_the_others(
    cards: card_game.State, campaign: godtear.State, scene: fateforge.State, war: gog.State
) -> None:
    cards.round = 1  # error
    campaign.round = 1  # error
    scene.fate = 1  # error
    war.round = 1  # error
    print(cards.queue)  # error
    print(campaign.queue)  # error
    print(scene.queue)  # error
    print(war.queue)  # error
    print(cards.round, campaign.round, scene.fate, war.round)
