"""Actions in words."""

from typing import Final

from gowrules.games.board_game import actions
from gowrules.games.board_game.content.keywords import BOSS, HEROES
from gowrules.games.board_game.figures import Enemy
from gowrules.games.board_game.text.cards import card_text
from gowrules.games.board_game.text.effects import PUT_BACK, effects_text
from gowrules.games.board_game.text.names import Names, entries
from gowrules.games.board_game.view import View
from gowrules.kernel.decisions import Decision
from gowrules.kernel.questions import open_decision
from gowrules.kernel.words import capitalised, numbered

STOPPING: Final = {
    "block": "take the hit",
    "discard": "discard nothing more",
    "finish": "fill no more slots",
    "manual": "apply nothing more",
    "move": "stop here",
    "pay": "finish paying",
    "place": "launch the attack",
}
"""What `Done` does, by the kind of decision."""

PICKING: Final = {
    "cube": "give the reward to {}",
    "enemy_step": "send it to {}",
    "enemy_target": "have it target {}",
    "figure_order": "activate {}",
    "first_hero": "{} acts first",
    "forced_step": "force the step to {}",
    "kill_order": "start with {}",
    "rage_gainer": "give the Rage to {}",
    "ready": "ready {}",
    "refill_order": "{} draws first",
    "remove_mark": "remove one of {}'s marks",
    "spawn": "spawn in {}",
    "target": "target {}",
}
"""What picking a Hero, an Enemy or a Zone does, likewise. The other kinds pick for an effect."""


def action_text(action: actions.Action, names: Names) -> str:
    """What an action does, as an instruction."""

    def full(thing: str) -> str:
        return card_text(thing, names) if thing in entries(names.content) else thing

    def doing(thing: str, field: str = "effects") -> str:
        effects = getattr(entries(names.content).get(thing), field, ())
        return f"{names(thing)}: {effects_text(effects, names)}" if effects else names(thing)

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
            return f"Rage with {doing(action.effect)}"
        case actions.Coop():
            return f"Co-op, putting {names(action.card)} on {doing(action.slot)}"
        case actions.Special():
            return f"Play {doing(action.card, 'special')}"
        case actions.StandUp():
            return f"Stand up, discarding {names(action.card)}"
        case actions.Pass():
            return "Pass"
        case actions.UseSkill():
            return f"Use {doing(action.skill)}"
        case actions.UseAbility():
            return f"Have Atreus use {full(action.ability)}"
        case actions.StepTo():
            return f"Step to {names.place(action.zone)}"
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
            asked = _answered_by(action, names)
            return capitalised(STOPPING[asked.kind]) if asked else "Done"
        case actions.Decline():
            offered = (it for it in _rivals(action, names) if isinstance(it, actions.UseSkill))
            return f"Do not use {next((names(it.skill) for it in offered), 'the skill')}"
        case actions.PickHero():
            return _pick(action, names(action.hero), names)
        case actions.PickEnemy():
            return _pick(action, _enemy(action.enemy, names), names)
        case actions.PickZone():
            return _pick(action, names.place(action.zone), names)
        case actions.PickCard():
            return _pick(action, names(action.card), names)
        case actions.PutBack():
            return f"Put {names(action.card)} {PUT_BACK[action.place]}"
        case actions.PickTree():
            return f"Take {full(action.tree)}"
        case actions.Choose():
            return capitalised(branch_text(action, names))
        case actions.BuyHealth():
            asked = _answered_by(action, names)
            board = asked and names.content.dashboards[HEROES.index(asked.players[0])]
            return "Raise maximum health" + (f" by {board.health_upgrade}" if board else "")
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


def branch_text(action: actions.Choose, names: Names) -> str:
    """One branch of an effect, told from any other on offer that reads the same."""
    branches = (it for it in (*_rivals(action, names), action) if isinstance(it, actions.Choose))
    words = {it: effects_text(it.effects, names) if it.effects else "do nothing" for it in branches}
    return numbered(words)[action]


def _answered_by(action: actions.Action, names: Names) -> Decision[actions.Action] | None:
    """The open decision, if it is in sight and the action is one of its answers."""
    seen = names.seen
    asked = seen.decision if isinstance(seen, View) else open_decision(seen, None)
    return asked if asked is not None and action in asked.actions else None


def _rivals(action: actions.Action, names: Names) -> tuple[actions.Action, ...]:
    asked = _answered_by(action, names)
    return asked.actions if asked else ()


def _pick(action: actions.Action, picked: str, names: Names) -> str:
    asked = _answered_by(action, names)
    return capitalised(PICKING.get(asked.kind, "pick {}")).format(picked) if asked else picked


def _enemy(figure: str, names: Names) -> str:
    figures: tuple[Enemy, ...] = (*names.seen.monsters, names.seen.boss)
    for enemy in figures:
        if enemy.id == figure and enemy.zone is not None:
            marks = f", {enemy.marks.total} damage taken" if enemy.marks.total else ""
            return f"{names(figure)} in {names.place(enemy.zone)}{marks}"
    return names(figure)
