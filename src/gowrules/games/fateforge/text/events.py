"""Events in English."""

from typing import assert_never

from gowrules.games.fateforge import events as e
from gowrules.games.fateforge.mechanics.names import Names, changes, phase_name
from gowrules.kernel.words import counted, listed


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


def _past(enemies: tuple[str, ...], name: Names) -> str:
    return f", past {listed(map(name, enemies), empty='no enemy that counts')}"


def _aimed(spell: e.SpellCast | e.SpellRepeated, name: Names) -> str:
    has_others = spell.targets not in ((), (spell.on,))
    aim = f", targeting {listed(map(name, spell.targets))}" if has_others else ""
    return f"on {name.place(spell.on)}{aim}"


def event_text(it: e.Event, name: Names) -> str:
    """What happened, and the card, skill or scene that caused it, if that is not plain."""
    text, cause = _what_happened(it, name), name(it.cause).removesuffix(f" ({it.cause})")
    return text if cause in text else f"{text} ({cause})"


def _what_happened(it: e.Event, name: Names) -> str:
    match it:
        case e.SkillGained():
            return f"{name(it.hero)} gains {name(it.skill)} for {it.price} gold"
        case e.ShoppingEnded():
            return f"{name(it.hero)} finishes shopping, with {it.gold} gold left"
        case e.BagChanged():
            return f"The party bag {changes(gold=it.gold, gems=it.gems, food=it.food)}"
        case e.HeroChanged():
            return f"{name(it.hero)} {changes(health=it.health, energy=it.energy)}"
        case e.HeroDown():
            return f"{name(it.hero)} is down"
        case e.ItemGained():
            return f"{name(it.hero)} gains the {it.item}"
        case e.ItemLost():
            return f"{name(it.hero)} no longer has the {it.item}"
        case e.CorruptionDrawn():
            return f"{name(it.hero)} draws the Corruption card {name(it.card)}"
        case e.CorruptionReturned():
            return f"{name(it.hero)}'s {name(it.card)} is shuffled into the Corruption deck"
        case e.FateChanged():
            verb = "gains" if it.change > 0 else "pays"
            return f"The party {verb} a fate token, and now has {it.tokens or 'none'}"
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
            return f"{name(it.player) if it.player else 'Anyone'} controls {name(it.henchman)}"
        case e.FigurePlaced():
            return f"{name(it.figure)} is placed in {name.zone(it.to)}"
        case e.Moved():
            terrain = ", into difficult terrain" if it.hindered else ""
            way = f"from {name.zone(it.origin)} to {name.zone(it.to)}"
            return f"{name(it.figure)} moves {way}{terrain}"
        case e.Dashed():
            return f"{name(it.hero)} Dashes out of {name.zone(it.origin)}{_past(it.enemies, name)}"
        case e.RodeOff():
            return f"{name(it.figure)} rides off the map, at the edge of {name.zone(it.origin)}"
        case e.Returned():
            return f"{name(it.figure)} comes back onto the map, in {name.zone(it.to)}"
        case e.Exited():
            past = _past(it.enemies, name) if it.figure in name.seen.content.party else ""
            return f"{name(it.figure)} Exits from {name.zone(it.origin)}{past}"
        case e.Escaped():
            return f"{name(it.figure)} leaves the scene from {name.zone(it.origin)}, undefeated"
        case e.Defeated():
            return f"{name(it.figure)} falls in {name.zone(it.origin)}"
        case e.Unhorsed():
            return f"{name(it.mount)} has lost its rider, and follows its own card"
        case e.Activated(rule="FF-RND-1"):
            return f"{name(it.figure)} takes a step at random"
        case e.Activated():
            return f"{name(it.figure)} uses {it.action}"
        case e.ActivationEnded():
            return f"{name(it.figure)} is done"
        case e.AbilityUsed():
            return f"{name(it.figure)} uses its ability {it.ability}"
        case e.Attacked():
            how = "at range" if it.ranged else "in melee"
            return f"{name(it.attacker)} attacks {name(it.target)} {how}"
        case e.Damaged():
            done = [f"loses {it.toughness} toughness"] if it.toughness else []
            done += [f"takes {counted(it.cubes, 'wound')}"] if it.cubes else []
            return f"{name(it.figure)} {listed(done, empty='is not hurt')}"
        case e.Restored():
            done = [f"regains {it.toughness} toughness"] if it.toughness else []
            done += [f"sheds {counted(it.cubes, 'damage cube')}"] if it.cubes else []
            return f"{name(it.figure)} {listed(done, empty='regains nothing')}"
        case e.Pinned():
            return f"{name(it.hero)} is pinned"
        case e.PinCleared():
            return f"{name(it.hero)} is no longer pinned"
        case e.NothingHappened():
            return f"{name(it.figure)} {_because(it.because)}"
        case e.SpellCast():
            return f"{name(it.skill)} is cast {_aimed(it, name)}"
        case e.SpellKept():
            return f"{name(it.skill)} is kept"
        case e.SpellRepeated():
            return f"{name(it.skill)} works again {_aimed(it, name)}"
        case e.SpellTokenDropped():
            return f"The spell token drops from {name(it.origin)} into {name.zone(it.to)}"
        case e.SpellEnded():
            return f"{name(it.skill)} ends"
        case e.DoorSet():
            ends = f"{name.zone(it.zone)} and {name.zone(it.other)}"
            return f"The way between {ends} {'opens' if it.open else 'closes'}"
        case e.TokenUsed():
            return f"{name(it.hero)} uses the {it.token} in {name.zone(it.zone)}"
    assert_never(it)
