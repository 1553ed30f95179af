"""Events in English."""

from typing import assert_never

from gowrules.games.fateforge import events as e
from gowrules.games.fateforge.text.names import Names, changes, phase_name
from gowrules.kernel.words import listed


def _because(because: e.Because) -> str:
    match because:
        case e.Because.PINNED:
            return "is pinned, and does not move"
        case e.Because.ALREADY_PINNED:
            return "is already pinned"
        case e.Because.HENCHMAN:
            return "is a henchman, and is not pinned"
        case e.Because.NOWHERE_TO_GO:
            return "has nowhere to go, and stays"
        case e.Because.NOBODY_IN_RANGE:
            return "has nobody in range"
        case e.Because.NOBODY_TO_NET:
            return "has nobody to net"
        case e.Because.SPARED:
            return "takes no damage from the spell"


def _past(enemies: tuple[str, ...]) -> str:
    return f"; enemies that count there: {listed(enemies, empty='none')}"


def _aimed(targets: tuple[str, ...], name: Names) -> str:
    return f", targeting {listed(map(name, targets))}" if targets else ""


def event_text(it: e.Event, name: Names) -> str:
    """What happened. A figure's ID keeps its case, even at the start of the line."""
    match it:
        case e.SkillGained():
            return f"{name(it.hero)} gains {name(it.skill)} for {it.price} gold"
        case e.ShoppingEnded():
            return f"{name(it.hero)} finishes shopping, with {it.gold} gold left"
        case e.BagChanged():
            return f"The party bag: {changes(gold=it.gold, gems=it.gems, food=it.food)}"
        case e.HeroChanged():
            return f"{name(it.hero)}: {changes(health=it.health, energy=it.energy)}"
        case e.HeroDown():
            return f"{name(it.hero)} is down"
        case e.ItemGained():
            return f"{name(it.hero)} gains {it.item}"
        case e.ItemLost():
            return f"{name(it.hero)} no longer has {it.item}"
        case e.CorruptionDrawn():
            return f"{name(it.hero)} draws the Corruption card {name(it.card)}"
        case e.CorruptionReturned():
            return f"{name(it.hero)}'s {name(it.card)} is shuffled into the Corruption deck"
        case e.FateChanged():
            verb = "gains" if it.change > 0 else "pays"
            return f"The party {verb} a fate token, and has {it.tokens}"
        case e.SceneStarted():
            return f"{it.name} is set up{' again' if it.replay else ''}"
        case e.SceneEnded():
            return f"{it.name} is {'won' if it.won else 'failed'}"
        case e.BonusSettled():
            return f"The bonus of {it.gold} gold is {'earned' if it.earned else 'missed'}"
        case e.CampaignEnded():
            return f"The campaign is {'won' if it.won else 'lost'}"
        case e.PhaseBegan():
            return f"Round {it.round}: {phase_name(it.phase)}" if it.round else "The story goes on"
        case e.TurnBegan():
            return f"It is {name(it.hero)}'s turn"
        case e.OrderSet():
            return f"The player order is {listed(map(name, it.order))}"
        case e.HenchmanAssigned():
            return f"{name(it.player) if it.player else 'Anyone'} controls {it.henchman}"
        case e.FigurePlaced():
            return f"{name(it.figure)} is placed in {it.to}"
        case e.Moved():
            terrain = ", into difficult terrain" if it.hindered else ""
            return f"{name(it.figure)} moves from {it.origin} to {it.to}{terrain}"
        case e.Dashed():
            return f"{name(it.hero)} Dashes out of {it.origin}{_past(it.enemies)}"
        case e.RodeOff():
            return f"{it.figure} rides off the map, against the edge of {it.origin}"
        case e.Returned():
            return f"{it.figure} comes back onto the map, in {it.to}"
        case e.Exited():
            past = _past(it.enemies) if it.figure in name.content.party else ""
            return f"{name(it.figure)} Exits from {it.origin}{past}"
        case e.Escaped():
            return f"{it.figure} leaves the scene from {it.origin}, undefeated"
        case e.Defeated():
            return f"{it.figure} falls in {it.origin}"
        case e.Unhorsed():
            return f"{it.mount} has lost its rider, and follows its own card"
        case e.Activated():
            return f"{it.figure} uses {it.action}"
        case e.ActivationEnded():
            return f"{it.figure} is done"
        case e.AbilityUsed():
            return f"{it.figure} uses its ability {it.ability}"
        case e.Attacked():
            how = "at range" if it.ranged else "in melee"
            return f"{name(it.attacker)} attacks {name(it.target)} {how}"
        case e.Damaged():
            return f"{it.figure}: {changes(toughness=-it.toughness, damage=it.cubes)}"
        case e.Restored():
            return f"{it.figure}: {changes(toughness=it.toughness, damage=-it.cubes)}"
        case e.Pinned():
            return f"{name(it.hero)} is pinned"
        case e.PinCleared():
            return f"{name(it.hero)} is no longer pinned"
        case e.NothingHappened():
            return f"{name(it.figure)} {_because(it.because)}"
        case e.SpellCast():
            return f"{name(it.skill)} is cast on {name.place(it.on)}{_aimed(it.targets, name)}"
        case e.SpellKept():
            return f"{name(it.skill)} is kept"
        case e.SpellRepeated():
            return f"{name(it.skill)} works again on {name.place(it.on)}{_aimed(it.targets, name)}"
        case e.SpellTokenDropped():
            return f"The spell token drops from {name(it.origin)} into {it.to}"
        case e.SpellEnded():
            return f"{name(it.skill)} ends"
        case e.DoorSet():
            return f"The way between {it.zone} and {it.other} {'opens' if it.open else 'closes'}"
        case e.TokenUsed():
            return f"{name(it.hero)} uses the {it.token} in {it.zone}"
    assert_never(it)
