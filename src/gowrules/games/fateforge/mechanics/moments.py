"""Why an action does not answer the open question: it has its own moment, or must wait."""

from gowrules.games.fateforge import actions as a
from gowrules.games.fateforge import tasks
from gowrules.games.fateforge.mechanics.names import named_actor, named_spell
from gowrules.games.fateforge.state import Table
from gowrules.kernel.errors import Refusal
from gowrules.kernel.records import BaseAction, tag_of
from gowrules.kernel.refusals import refuse
from gowrules.kernel.saying import Phrase, Said, say

_ANSWERS: dict[tuple[type[BaseAction], ...], tuple[str, str]] = {
    (a.BuySkill, a.FinishShopping): (
        "FF-SET-2",
        "Starting skills are bought before the story begins.",
    ),
    (a.BuyFood,): ("FF-SET-3", "Food is bought between scenes."),
    (a.LearnSkill,): ("FF-SET-1", "Further skills are learnt between scenes."),
    (a.AwardFate,): ("FF-R-6", "A story award is entered between scenes."),
    (a.PlayScene, a.EnterScene, a.WinCampaign): ("FF-FATE-2", "The story goes on between scenes."),
    (a.Replay,): ("FF-FATE-4", "Only a mandatory scene that was just failed is replayed."),
    (a.GiveUp,): ("FF-R-6", "The party gives up only when a mandatory scene was just failed."),
    (a.KeepSpell, a.DropSpell): ("FF-SPELL-5", "A spell is kept or expires as Preparation begins."),
    (a.Hit,): ("FF-R-4", "No enemy, henchman or spell is waiting to deal its damage."),
    (a.Allot,): ("FF-PIN-7", "Only an enemy's attack is shared out, and none is under way."),
    (a.Net,): ("FF-NET-1", "No enemy is throwing its net."),
    (a.Skip,): ("FF-R-3", "Only entered steps, a henchman's attack or spell damage is skipped."),
    (a.Direction,): ("FF-RND-1", "No figure is waiting for chance to pick its way."),
    (a.CorruptionDraw,): ("FF-INV-7", "No hero is drawing a Corruption card."),
}
"""The actions that answer one particular question, each with its rule and its moment."""

_DEEDS: dict[tuple[type[BaseAction], ...], tuple[str, str]] = {
    (a.SetOrder,): ("FF-R-2", "The player order changes only in Preparation."),
    (a.StartActions,): ("FF-R-2", "The Action Phase starts from Preparation."),
    (a.Move,): ("FF-R-2", "A hero moves on their own turn, and another figure in its action."),
    (a.Dash, a.ClearPin, a.Attack): ("FF-R-2", "A hero does that on their own turn."),
    (a.Exit,): ("FF-R-12", "A hero or a henchman Exits on its own turn."),
    (a.Cast,): ("FF-SPELL-1", "A spell is cast on its owner's turn."),
    (a.RepeatSpell,): ("FF-SPELL-6", "A spell is repeated on its caster's turn."),
    (a.Activate,): ("FF-HEN-4", "Henchmen act after the last hero, and enemies after them."),
    (a.React,): ("FF-R-2", "Enemies react after a hero's or a henchman's action."),
    (a.UseAbility,): ("FF-HEN-6", "An ability is used during a turn, at the time on its card."),
    (a.EndTurn,): ("FF-R-2", "It is nobody's turn."),
    (a.NextRound,): ("FF-R-2", "The next round comes after this one's Clean-Up."),
}
"""Likewise those that a round allows in their turn, once nothing else is unfinished."""

_FACT = ("FF-SET-1", "No scene is being played.")
"""Any other action is a fact, which a scene accepts whenever nothing is unfinished."""


def wrong_moment(table: Table, task: tasks.Task, action: BaseAction) -> Refusal:
    """Refuse an action of a kind that the open question does not accept."""
    moments = (it for kinds, it in (_ANSWERS | _DEEDS).items() if isinstance(action, kinds))
    rule, moment = next(moments, _FACT)
    waits = not any(isinstance(action, kinds) for kinds in _ANSWERS)
    said = _unfinished(table, task) if waits else None
    return refuse(
        "wrong_moment", rule, said or say("{reason}", reason=Phrase(tag_of(type(action)), moment))
    )


def _unfinished(table: Table, task: tasks.Task) -> Said | None:
    """What must be settled before play goes on. The detail `reason` says which it is."""
    if table.activation is not None:
        figure, band = named_actor(table), table.activation.band.name
        return say(
            "{figure} must first finish its {band}.", reason="band", figure=figure, band=band
        )
    match task:
        case tasks.Shop():
            return say("Every hero must first finish shopping.", reason="shop")
        case tasks.OfferReplay():
            return say("First replay the failed scene, or give up.", reason="failed_scene")
        case tasks.DrawCorruption():
            return say("First enter which Corruption card came up.", reason="corruption")
        case tasks.Upkeep():
            return say(
                "First keep {skill}, or let it expire.", reason="upkeep", skill=named_spell(table)
            )
        case tasks.SpellHits():
            return say(
                "First enter the damage of {skill}.",
                reason="spell_damage",
                skill=named_spell(table),
            )
    return None
