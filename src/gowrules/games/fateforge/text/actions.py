"""Actions in English."""

from collections.abc import Sequence
from typing import assert_never

from gowrules.games.fateforge import actions as a
from gowrules.games.fateforge.mechanics.names import Names, changes
from gowrules.games.fateforge.mechanics.queries import actor
from gowrules.games.fateforge.state import Table
from gowrules.games.fateforge.view import View
from gowrules.kernel.words import capitalised, counted, listed


def _harm(toughness: int, wounds: int) -> str:
    return (f"{toughness} toughness and " if toughness else "") + counted(wounds, "wound")


def _skipping(seen: Table | View) -> str:
    if seen.activation is None:
        return "Deal no more damage with the spell"
    if not seen.activation.steps:
        return "Skip the attack"
    # A henchman that stopped short has steps left while it attacks.
    figure = actor(seen)
    may_attack = figure is not None and not figure.hostile and seen.activation.band.attacks
    return "Skip this part of the action" if may_attack else "Take no more steps"


def gesture_text(pieces: Sequence[a.Action], states: Sequence[Table]) -> str:
    """An action or a reaction with the steps that are entered for it, in one line."""
    first, name = pieces[0], Names(states[0])
    if len(pieces) == 1:
        return capitalised(action_text(first, name))
    path = ", then to ".join(name.zone(it.to) for it in pieces if isinstance(it, a.Move))
    if isinstance(first, a.Move):
        return f"Move to {path}" + (", and stop" if isinstance(pieces[-1], a.Skip) else "")
    return action_text(first, name) + (f", moving to {path}" if path else ", without a step")


def action_text(it: a.Action, name: Names) -> str:
    """What an action does."""
    match it:
        case a.BuySkill():
            skill = name.seen.content.skill_by_id.get(it.skill)
            return f"Buy {name(it.skill)}" + (f" for {skill.cost} gold" if skill else "")
        case a.FinishShopping():
            return "Finish shopping, and pool the gold that is left"
        case a.BuyFood():
            return f"Buy {it.amount} food at {it.price} gold each"
        case a.LearnSkill():
            return f"Learn {name(it.skill)} for {it.price} gold"
        case a.AwardFate():
            return "Gain a fate token from the story"
        case a.PlayScene():
            return f"Play the scene {name(it.scene)}"
        case a.EnterScene():
            return f"Set up the scene {it.scene.name}"
        case a.EndScene():
            return f"End the scene as {'won' if it.won else 'failed'}"
        case a.Replay():
            return "Pay a fate token and replay the scene"
        case a.GiveUp():
            return "Give up the campaign"
        case a.WinCampaign():
            return "End the campaign in victory"
        case a.Adjust():
            return f"Record that {name(it.hero)} {changes(health=it.health, energy=it.energy)}"
        case a.Loot():
            by = f", picked up by {name(it.by)}" if it.by else ""
            return f"Record that the party {changes(gold=it.gold, gems=it.gems, food=it.food)}{by}"
        case a.GainItem():
            return f"Give the {it.item} to {name(it.hero)}"
        case a.UseItem():
            return f"Use up {name(it.hero)}'s {it.item}"
        case a.EatFood():
            return f"Have {name(it.hero)} eat 1 food, for {it.health} health"
        case a.GainCorruption():
            return f"Draw a Corruption card for {name(it.hero)}"
        case a.LoseCorruption():
            return f"Put {name(it.hero)}'s {name(it.card)} back in the Corruption deck"
        case a.KeepSpell():
            return "Pay 1 energy to keep the spell"
        case a.DropSpell():
            return "Let the spell expire"
        case a.SetOrder():
            return f"Play in the order {listed(map(name, it.order))}"
        case a.AssignHenchman():
            return f"Let {name(it.player) if it.player else 'anyone'} control {name(it.henchman)}"
        case a.StartActions():
            return "Start the Action Phase"
        case a.EndTurn():
            return "End the turn"
        case a.NextRound():
            return "Play another round"
        case a.Move():
            return f"Move to {name.zone(it.to)}"
        case a.Dash():
            return f"Dash to {name.zone(it.to)}"
        case a.ClearPin():
            return f"Spend a {'Dash' if it.with_dash else 'move action'} to clear the pin"
        case a.Exit():
            return f"Have {name(it.figure)} Exit"
        case a.Attack():
            how = f"at range {it.reach}" if it.reach else "in melee"
            return f"Attack {name(it.target)} {how} for {_harm(it.toughness, it.wounds)}"
        case a.Cast():
            aim = f", at {listed(map(name, it.targets))}" if it.targets else ""
            cost = f", for {it.energy} energy" if it.energy else ""
            return f"Cast {name(it.skill)} on {name.place(it.on)}{aim}{cost}"
        case a.RepeatSpell():
            return "Repeat the spell"
        case a.Activate():
            return f"Have {name(it.figure)} use {it.action}"
        case a.React():
            return f"Have {name(it.figure)} react with {it.reaction}"
        case a.UseAbility():
            return f"Have {name(it.figure)} use {it.ability}"
        case a.Hit():
            return f"Hit {name(it.target)} for {_harm(it.toughness, it.wounds)}"
        case a.Allot():
            shares = zip(it.heroes, it.wounds, strict=False)
            return "Allot " + listed(f"{counted(n, 'wound')} to {name(to)}" for to, n in shares)
        case a.Net():
            return f"Net {name(it.hero)}"
        case a.Skip():
            return _skipping(name.seen)
        case a.Damage():
            return f"Deal {_harm(it.toughness, it.wounds)} to {name(it.target)}"
        case a.Heal():
            return f"Take {counted(it.cubes, 'damage cube')} off {name(it.figure)}"
        case a.Shift():
            verb = "Move" if it.by is a.Force.EFFECT else it.by
            return f"{verb} {name(it.figure)} to {name.zone(it.to)}"
        case a.MoveAtRandom():
            return f"Move {name(it.figure)} at random"
        case a.Pin():
            return f"Pin {name(it.target)}"
        case a.Arrive():
            return f"Add {name(it.card)} to {name.zone(it.zone)}"
        case a.Withdraw():
            return f"Remove {name(it.figure)} undefeated"
        case a.SetDoor():
            ends = f"{name.zone(it.zone)} and {name.zone(it.other)}"
            return f"{'Open' if it.open else 'Close'} the way between {ends}"
        case a.UseToken():
            stays = ", which stays" if it.stays else ""
            return f"Have {name(it.figure)} use the {it.token}{stays}"
        case a.Direction():
            return f"Chance picks {name.zone(it.to)}"
        case a.CorruptionDraw():
            return f"{name(it.card)} comes up"
    assert_never(it)
