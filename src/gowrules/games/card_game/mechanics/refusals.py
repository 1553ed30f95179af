"""The refusal of an action that the open decision never takes."""

from collections.abc import Mapping

from gowrules.games.card_game import actions
from gowrules.kernel.errors import Refusal
from gowrules.kernel.records import BaseAction, tag_of
from gowrules.kernel.refusals import refuse
from gowrules.kernel.saying import Details, Said, joined

_TIMES: Mapping[type[BaseAction], tuple[str, str]] = {
    actions.Move: ("CG-HERO-2", "A hero moves as a choice of their hero step, or for an effect."),
    actions.Swap: ("CG-HERO-6", "Standees trade slots only as the move of a hero step."),
    actions.PlayCard: ("CG-R-8", "Cards are played in a hero step, a window or a defense."),
    actions.Attack: ("CG-CARD-6", "A hero attacks only as a choice of their hero step."),
    actions.Interact: ("CG-R-12", "A hero uses a spot only as a choice of their hero step."),
    actions.Discard: ("CG-H-9", "A card is discarded only to pay for a spot, or for an effect."),
    actions.UseRage: ("CG-R-11", "Rage is used as a choice of one's hero step, or in a window."),
    actions.UseAbility: (
        "CG-R-29",
        "A companion helps as a choice of the hero step, or in a window.",
    ),
    actions.EndHeroStep: (
        "CG-HERO-1",
        "A hero step is ended by its hero, when it is their choice.",
    ),
    actions.Pass: ("CG-R-8", "This decision cannot be passed."),
    actions.PassStep: ("CG-H-5", "One passes for the rest of a step only in a window."),
    actions.TakeHit: ("CG-DEFEND-2", "A hit is faced only when its hero is asked to defend."),
    actions.TakeUpgrade: ("CG-UPGRADE-2", "An upgrade is taken only in the upgrade phase."),
    actions.Banish: ("CG-UPGRADE-3", "A card is banished in the upgrade phase, or for an effect."),
    actions.ChooseQuest: ("CG-R-27", "A quest or a boss is picked only after a quest is won."),
    actions.ChooseHero: ("CG-H-9", "A hero is chosen only as a carrier, or for an effect."),
    actions.ChooseEnemy: ("CG-H-9", "An enemy is chosen only when an effect asks for one."),
    actions.ChooseColumn: ("CG-R-13", "A column is chosen only for a ranged enemy's attack."),
    actions.ChooseBranch: ("CG-H-9", "An alternative is picked only when an effect offers some."),
    actions.RefreshAbility: ("CG-SOLO-5", "An ability is refreshed only when an effect says so."),
    actions.Apply: ("CG-H-8", "Effects are applied by hand only for a text that asks for it."),
    actions.Draw: ("CG-DRAW-1", "No card is being drawn or revealed."),
    actions.Roll: ("CG-ATTACK-4", "The enemy die is not being rolled."),
    actions.Deal: ("CG-SETUP-5", "Quests and bosses are laid out only at set-up."),
}


def wrong_time(action: BaseAction, kind: str, prompt: str | Said) -> Refusal:
    """Say when such an action is taken, and what the game asks instead."""
    rule, when = _TIMES[type(action)]
    said = Said(when, Details({"reason": tag_of(type(action)), "decision": kind}))
    return refuse("wrong_time", rule, joined(said, prompt))
