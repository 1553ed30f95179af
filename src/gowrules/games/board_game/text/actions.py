"""Actions in words."""

from gowrules.games.board_game import actions
from gowrules.games.board_game.content.keywords import BOSS
from gowrules.games.board_game.figures import Enemy
from gowrules.games.board_game.text.cards import card_text
from gowrules.games.board_game.text.effects import effects_text
from gowrules.games.board_game.text.names import Names, entries
from gowrules.kernel.words import capitalised


def action_text(action: actions.Action, names: Names) -> str:
    """What an action does, as an instruction."""

    def full(thing: str) -> str:
        return card_text(thing, names) if thing in entries(names.content) else thing

    match action:
        case actions.Move():
            return f"Move, discarding {names(action.card)}"
        case actions.Interact():
            what = "Finishing Move on" if action.target == BOSS else "Interact with"
            paying = f", discarding {names(action.card)}" if action.card else ""
            return f"{what} {names(action.target)}{paying}"
        case actions.Attack():
            return f"Attack with {full(action.attack)}"
        case actions.Rage():
            return f"Rage, {full(action.effect)}"
        case actions.Coop():
            return f"Co-op with {names(action.card)}, {full(action.slot)}"
        case actions.Special():
            return f"Play {full(action.card)}"
        case actions.StandUp():
            return f"Stand up, discarding {names(action.card)}"
        case actions.Pass():
            return "Pass"
        case actions.UseSkill():
            return f"Use {full(action.skill)}"
        case actions.UseAbility():
            return f"Have Atreus use {full(action.ability)}"
        case actions.StepTo():
            return f"Step to {names.zone(action.zone)}"
        case actions.Place():
            return f"Place {full(action.card)}"
        case actions.FillSlot():
            return f"Put {names(action.card)} in slot {action.slot + 1}"
        case actions.Discard():
            return f"Discard {names(action.card)}"
        case actions.Block():
            card = names.content.card.get(action.card)
            return f"Block {card.block if card else 1} with {names(action.card)}"
        case actions.Done():
            return "Done"
        case actions.Decline():
            return "Do not use it"
        case actions.PickHero():
            return names(action.hero)
        case actions.PickEnemy():
            return _enemy(action.enemy, names)
        case actions.PickZone():
            return names.zone(action.zone)
        case actions.PickTree():
            return f"Take {full(action.tree)}"
        case actions.Choose():
            return capitalised(effects_text(action.effects, names))
        case actions.BuyHealth():
            return "Raise maximum health"
        case actions.BuySkill():
            return f"Learn {full(action.skill)}"
        case actions.Give():
            return f"Give {names(action.card)} to {names(action.hero)}"
        case actions.Leave():
            return f"Leave {names(action.card)} on the deck"
        case actions.Draw():
            return full(action.card) if action.card in names.content.card else names(action.card)
        case actions.Roll():
            return full(action.face)


def _enemy(figure: str, names: Names) -> str:
    figures: tuple[Enemy, ...] = (*names.seen.monsters, names.seen.boss)
    for enemy in figures:
        if enemy.id == figure and enemy.zone is not None:
            marks = f", {enemy.marks.total} damage taken" if enemy.marks.total else ""
            return f"{names(figure)} in {names.zone(enemy.zone)}{marks}"
    return names(figure)
