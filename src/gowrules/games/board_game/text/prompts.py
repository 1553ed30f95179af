"""The question that each task asks."""

from typing import Any

from gowrules.games.board_game import tasks
from gowrules.games.board_game.content.keywords import HEROES
from gowrules.games.board_game.state import Table
from gowrules.games.board_game.text.card_text import card_text
from gowrules.games.board_game.text.effect_text import effects_text
from gowrules.games.board_game.text.names import Names
from gowrules.kernel.words import counted, listed

_PLAIN = {
    tasks.DealTree: "Which skill tree does {hero} get?",
    tasks.SelectTree: "{hero}: pick a skill tree.",
    tasks.DrawBoss: "Which Boss is drawn?",
    tasks.DiscardBeforeRefill: "{hero}: discard any cards before drawing.",
    tasks.PickFirstToRefill: "Who draws first?",
    tasks.Refill: "Which card does {hero} draw?",
    tasks.DrawExtra: "Which card does {hero} draw?",
    tasks.PickFirstToAct: "Who acts first this round?",
    tasks.Turn: "{hero}'s turn.",
    tasks.OpenChest: "What is in the chest?",
    tasks.ResolveFallen: "Whose fall is resolved next?",
    tasks.RollReward: "What does {hero} roll on the Reward die?",
    tasks.RollSynergy: "What does {hero} roll on the Synergy die?",
    tasks.GainAttack: "Which Attack card does {hero} gain?",
    tasks.PickRageGainer: "Synergy is full. Who gains 1 Rage instead?",
    tasks.DrawForSplit: "Which card is turned up from the deck?",
    tasks.SpendUpgrade: "{hero}: spend the Upgrade.",
    tasks.RevealBehavior: "Which Behavior card is revealed?",
    tasks.RevealModifier: "Which Modifier card is revealed?",
    tasks.PickFigure: "Which Enemy acts next?",
    tasks.FinishBoss: "{hero}: put cards in the Finishing Move's slots.",
    tasks.PickBranch: "Choose one.",
}


def prompt(table: Table, task: Any) -> str:
    """What a waiting task asks, in one line."""
    names = Names(table)
    hero = names(HEROES[task.seat]) if hasattr(task, "seat") else ""
    return " ".join(_question(table, task, names, hero).split())


def _question(table: Table, task: tasks.Task, names: Names, hero: str) -> str:
    match task:
        case tasks.DrawMonsterKind():
            return f"Which kind is drawn as Monsters {'B' if table.kinds else 'A'}?"
        case tasks.PayForAbility():
            cost = "+".join(table.content.ability[task.ability].cost)
            return f"Discard {cost} for {names(task.ability)}."
        case tasks.Walk():
            return f"{hero} may take {counted(task.steps, 'more step')}."
        case tasks.Shove():
            return f"Where is {names(task.figure)} forced to?"
        case tasks.PlaceCards():
            return f"{hero}: place cards on {names(task.attack)}."
        case tasks.PickTarget() if table.attack is not None:
            return f"{hero}: pick the target, for power {table.attack.power}."
        case tasks.RemoveMarks():
            return f"Whose mark does {names(task.enemy)} shed?"
        case tasks.SplitCards():
            waiting = listed(map(names, table.splitting[task.left :]))
            return f"Each Hero takes 2. Still to hand out: {waiting}."
        case tasks.AwardCube():
            return f"Who gets the {task.prize.replace('_', ' ').title()} cube?"
        case tasks.PickVictim():
            return f"Whom does {names(task.figure)} target?"
        case tasks.Approach():
            return f"Where does {names(task.figure)} step, going for {names(HEROES[task.victim])}?"
        case tasks.SpawnMonsters():
            return f"There are too few Monsters {task.group.upper()}. Where does the next appear?"
        case tasks.Defend():
            left = table.incoming_damage
            return f"{names(task.figure)} attacks {hero}, with {left} damage unblocked. Block?"
        case tasks.PickAffectedHero() | tasks.PickAffectedEnemy() | tasks.PickAffectedZone():
            return f"Pick for the effect: {effects_text((task.effect,), names)}."
        case tasks.ApplyByHand():
            return f'Apply this text, one effect at a time: "{task.text}"'
        case tasks.FireSkill():
            return f"{hero} may use {card_text(task.skill, names)}."
    return _PLAIN[type(task)].format(hero=hero)
