"""How well a team stands in the card game, so that a search need not play to the end."""

from math import exp
from statistics import fmean

from gowrules.games.card_game import State
from gowrules.games.card_game.content import effects as fx
from gowrules.games.card_game.mechanics.conditions import holds
from gowrules.games.card_game.mechanics.enemies import counters_in, damage_of, health_of
from gowrules.games.card_game.rules import GAME
from gowrules.games.card_game.state import Table

_SCENES = 3
_DOWN = 1.4


def evaluate(state: State, player: str) -> float:
    """1 for a win, 0 for a loss, and between them more for each scene won."""
    if state.outcome is not None:
        return float(player in state.outcome.winners)
    table, score = GAME.read(state), 0.0
    if table.quest is not None and table.backs:
        quest = table.content.quest[table.quest]
        score += 3 * _progress(table, quest.win)
        score -= 2 * _progress(table, quest.loss) ** 2 if quest.loss else 0
        score += 0.3 * sum(_harm(table, face.enemy) for face in table.layout().faces if face.enemy)
        score += 0.3 * len(table.defeated)
    hurt = [
        _DOWN if hero.down else hero.damage / dashboard.health
        for hero, dashboard in zip(table.heroes, table.content.dashboards, strict=True)
        if dashboard.health
    ]
    score += 0.05 * fmean(hero.rage for hero in table.heroes) - 3 * fmean(hurt or [0])
    return 0.1 + 0.8 * (len(table.won) + 1 / (1 + exp(-score / 2))) / _SCENES


def _progress(table: Table, condition: fx.Condition) -> float:
    """How nearly a condition holds, from 0 to 1."""
    match condition:
        case fx.AllOf():
            return fmean(_progress(table, inner) for inner in condition.conditions)
        case fx.AnyOf():
            return max(_progress(table, inner) for inner in condition.conditions)
        case fx.Defeated():
            return fmean(
                1 if it in table.defeated else _harm(table, it) for it in condition.enemies
            )
        case fx.Counted():
            return min(counters_in(table, condition.counter) / condition.at_least, 1)
        case fx.RoundReached():
            return min(table.round / condition.round, 1)
    return float(holds(table, condition))


def _harm(table: Table, enemy: str) -> float:
    """The share of its health that an enemy has lost, if it shows and is not yet defeated."""
    layout = table.layout()
    health = max((health_of(table, it) for it in layout.faces if it.enemy == enemy), default=0)
    if not health or enemy in table.defeated:
        return 0.0
    return min(damage_of(table, layout, enemy) / health, 1)
