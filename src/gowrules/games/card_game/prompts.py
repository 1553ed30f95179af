"""The question that each task asks. None names anything unseen."""

from gowrules.games.card_game import tasks
from gowrules.games.card_game.content.cards import Moment
from gowrules.games.card_game.content.effects import Stat
from gowrules.games.card_game.modifiers import bonus
from gowrules.games.card_game.names import Names
from gowrules.games.card_game.sets import strength_of
from gowrules.games.card_game.state import Table
from gowrules.games.card_game.wording import effect_text, spoken
from gowrules.kernel.words import sentence


def prompt(table: Table, task: tasks.Task) -> str:
    """The question that a task asks."""
    return sentence(_question(table, task))


def _hero(table: Table, seat: int) -> str:
    return table.content.heroes[seat].name


def _question(table: Table, task: tasks.Task) -> str:
    match task:
        case tasks.HeroChoice():
            return f"{_hero(table, task.seat)}, what do you do?"
        case tasks.BuildAttack():
            strength = strength_of(table.content, table.draft)
            return f"the set has strength {strength}. Add a card, or aim it once it has a number"
        case tasks.Respond():
            return f"{_situation(table, task.moment)}. {_hero(table, task.seat)}, play or pass?"
        case tasks.Defend() | tasks.BuildDefense():
            defense = strength_of(table.content, table.draft) + bonus(
                table, task.seat, Stat.DEFENSE
            )
            return f"{_hit(table)}. The defense is {max(0, defense)}. Play a card, or face the hit"
        case tasks.PickUpgrade():
            return f"{_hero(table, task.seat)}, take a card from the display, or banish a discard"
        case tasks.PaySpot():
            spot = table.layout().faces[task.at].spots[task.spot]
            if task.paid < len(spot.cost):
                need = spot.cost[task.paid]
                return f"discard {'any' if need == 'any' else f'a {need}'} card for {spot.name}"
            return f"discard numbers worth {spot.total - task.total} more for {spot.name}"
        case tasks.PlaceStandee():
            return f"where does {Names(table).standee(table.content.standees[task.standee])} stand?"
        case tasks.PickCarrier():
            return f"who carries {_hero(table, task.seat)}?"
        case tasks.PickQuest():
            return f"which {'quest' if len(table.won) < 2 else 'boss'} does the team face next?"
        case tasks.AimRanged():
            return f"which of the farthest columns does {table.layout().faces[task.at].name} hit?"
        case tasks.PickHero():
            return f"choose the hero: {effect_text(task.effect)}"
        case tasks.PickEnemy():
            return f"choose the enemy: {effect_text(task.effect)}"
        case tasks.PickBranch():
            return "which effect happens?"
        case tasks.PickDiscard():
            return f"{_hero(table, task.seat)}, discard a card"
        case tasks.PickBanish():
            return f"{_hero(table, task.seat)}, banish a card from your discard pile"
        case tasks.PickMove():
            return f"{_hero(table, task.seat)}, move to another column"
        case tasks.PickRefresh():
            return "which companion ability becomes usable again?"
        case tasks.RunManual():
            return f"apply this one effect at a time, then pass: {effect_text(task.effect)}"
        case tasks.DealQuest():
            return f"which {'boss' if task.boss else 'quest'} card is laid out next?"
        case tasks.DrawCard():
            return f"which card does {_hero(table, task.seat)} draw?"
        case tasks.Reveal():
            return "which upgrade card is revealed?"
        case tasks.RollDie():
            return "what does the enemy die show?"
    raise AssertionError(f"{task} asks nothing")


def _hit(table: Table) -> str:
    hit = table.hits[0]
    strength = max(0, hit.attack.strength + bonus(table, hit.seat, Stat.ENEMY_STRENGTH))
    extras = ", stunning" * hit.attack.stun + ", poisoning" * hit.attack.poison
    enemy = table.layout().faces[hit.at].name
    return f"{enemy} hits {_hero(table, hit.seat)} with strength {strength}{extras}"


def _situation(table: Table, moment: Moment) -> str:
    strike = table.strike
    if moment is Moment.BEFORE_DEFENSE and table.hits:
        return _hit(table)
    if moment is Moment.AFTER_REVEAL and table.display:
        return f"the {table.content.card[table.display[-1]].rune} rune is revealed"
    if strike is not None:
        strength = strike.strength + bonus(table, strike.seat, Stat.STRENGTH)
        die = "is about to be rolled" if strike.roll is None else f"shows {strike.roll}"
        target = table.layout().faces[strike.at].name
        return f"{_hero(table, strike.seat)} attacks {target} with {strength}, and the die {die}"
    if table.active is not None:
        return f"{_hero(table, table.active)} is about to choose"
    return spoken(moment)
