"""How well the team stands, so that a search need not play to the end."""

from math import exp

from gowrules.games.board_game import Stage, State
from gowrules.games.board_game.content.keywords import BOSS, HEROES
from gowrules.games.board_game.kit.bot.aims import things_to_carry
from gowrules.games.board_game.kit.bot.fighting import foes_of
from gowrules.games.board_game.kit.bot.prices import marker_worth


def evaluate(state: State, player: str) -> float:
    """How well the team stands: 1 for a win, 0 for a loss, and strictly between before the end."""
    if state.outcome is not None:
        return float(player in state.outcome.winners)
    content, boss = state.content, state.boss
    shares = [
        progress / quest.goal
        for quest, progress in zip(content.quests, state.quests, strict=True)
        if quest.id in content.scenario.objective
    ]
    score = 3 * sum(min(share, 1) for share in shares) / max(len(shares), 1)
    if boss.stage is Stage.ACTIVE and boss.kind is not None:
        score += 3 * boss.marks.total / content.boss[boss.kind].health
    elif boss.stage is not Stage.WAITING:
        score += 4.5 if boss.stage is Stage.DEFEATED else 3.3
        score += 0.4 * sum(slot.card is not None for slot in boss.slots)
    hurt = [hero.wounds / hero.health for hero in state.heroes]
    score -= 2.5 * max(hurt) ** 2 + 1.5 * sum(hurt) / len(hurt)
    score -= 4 * state.menace / content.menace.final
    score -= sum(0.12 + 0.05 * foe.life for foe in foes_of(state) if foe.id != BOSS)
    score += 0.08 * state.synergy
    for hero in state.heroes:
        score += 0.04 * hero.rage + 0.1 * len(hero.attacks) + 0.15 * len(hero.skills)
    if state.markers:
        score += _markers(state)
    return 0.02 + 0.96 / (1 + exp(-max(-30.0, min(30.0, score / 1.5))))


def _markers(state: State) -> float:
    """What the markers do to those who bear them or stand on them, and what is being carried."""
    content, score = state.content, 0.0
    for laid in state.markers:
        worth = marker_worth(content, laid.marker)
        if laid.figure is not None:
            is_carried = laid.figure in HEROES
            score += 0.1 * worth.on(hero=is_carried)
            score += is_carried and laid.marker in things_to_carry(content)
        else:
            heroes = [hero.zone for hero in state.heroes].count(laid.zone or "")
            foes = [state.boss.zone, *[it.zone for it in state.monsters]].count(laid.zone)
            score += 0.1 * worth.among(heroes, foes)
    return score
