"""Effects, conditions and triggers in words."""

from typing import NamedTuple

from gowrules.games.board_game.content import conditions
from gowrules.games.board_game.content import effects as fx
from gowrules.games.board_game.content.components import Cue, Rule
from gowrules.games.board_game.content.keywords import (
    Aim,
    Dealer,
    Direction,
    Group,
    SpawnPoint,
    Trigger,
    Which,
    Who,
)
from gowrules.games.board_game.text.names import Names
from gowrules.kernel.words import counted, listed

_WHO = {
    Who.SELF: "you",
    Who.PARTNER: "your partner",
    Who.KRATOS: "Kratos",
    Who.ATREUS: "Atreus",
    Who.ALL: "each Hero",
    Who.ONE: "one Hero",
    Who.NEAREST: "the nearest Hero",
    Who.TARGET: "its target",
}
_FIGURE = {
    Group.A: "Monster A",
    Group.B: "Monster B",
    Group.BOSS: "Boss",
    Group.OWN: "figure of this kind",
    Group.MONSTERS: "Monster",
    Group.ENEMIES: "Enemy",
}
_ABOUT = {
    Trigger.HIT: "after a hit on {}",
    Trigger.BLOCK: "on a block against {}",
    Trigger.INTERACT: "after an Interact with {}",
    Trigger.KILL: "when {} is killed",
}
_DIRECTION = {Direction.AWAY: " away", Direction.TOWARD: " closer", Direction.ANY: ""}
_POINT = {
    SpawnPoint.YELLOW: "at the yellow spawn",
    SpawnPoint.BLUE: "at the blue spawn",
    SpawnPoint.KRATOS: "in Kratos's Zone",
    SpawnPoint.ATREUS: "in Atreus's Zone",
    SpawnPoint.HEROES: "in each Hero's Zone",
    SpawnPoint.HERE: "in this Zone",
}
_WHEN = {
    Trigger.ATTACK: "on an attack",
    Trigger.HIT: "after a hit",
    Trigger.BLOCK: "on a block",
    Trigger.INTERACT: "after an Interact",
    Trigger.KILL: "on a kill",
    Trigger.SYNERGY_MILESTONE: "at a Synergy milestone",
    Trigger.MENACE_MILESTONE: "at a Menace milestone",
    Trigger.BOSS_ARRIVAL: "when the Boss arrives",
    Trigger.ENRAGING: "when the Boss is enraged",
    Trigger.DOWNING: "when the Boss is downed",
    Trigger.HERO_PHASE: "as the Hero Phase begins",
    Trigger.ENEMY_PHASE: "as the Enemy Phase begins",
    Trigger.TURN: "as a free action",
}


class _Card(NamedTuple):
    """Where some text is printed: its owner, if any, and its words for the Enemy it is about."""

    names: Names
    owner: str
    target: str

    def noun_for(self, group: Group) -> str:
        """One figure of a group."""
        content = self.names.content
        if group is Group.OWN and self.owner in content.boss:
            return "Boss"
        if group is Group.OWN and self.owner in content.monster:
            return f"{self.names(self.owner)} figure"
        return _FIGURE[group]

    def several(self, count: int, group: Group) -> str:
        """`1 Monster A`, `2 Monsters A`."""
        head, noun, tail = self.noun_for(group).rpartition(
            "figure" if group is Group.OWN else "Monster"
        )
        return f"{count} {head}{noun}{'s' if noun and count > 1 else ''}{tail}"

    def quantified(self, which: str, group: Group) -> str:
        """`each Monster` or `any Monster`, but `the Boss`."""
        figure = self.noun_for(group)
        return "the Boss" if figure == "Boss" else f"{which} {figure}"


def _card(names: Names, owner: str) -> _Card:
    return _Card(names, owner, "the Boss" if owner in names.content.boss else "the target")


def effects_text(effects: fx.Effects, names: Names, owner: str = "") -> str:
    """A sequence of effects, perhaps on a card that a Monster kind or a Boss owns."""
    return _sequence(effects, _card(names, owner))


def cue_text(cue: Cue, names: Names, owner: str = "") -> str:
    """When something fires."""
    when = _WHEN[cue.when]
    if cue.among:
        about = _ABOUT.get(cue.when, when + " ({})")
        when = about.format(_card(names, owner).quantified("any", cue.among))
    return when + (f" by {names(cue.by)}" if cue.by else "")


def rule_text(rule: Rule, names: Names, owner: str = "") -> str:
    """A skill or a special rule."""
    uses = {None: "", 1: ", once a round", 2: ", twice a round"}
    limit = uses.get(rule.uses, f", {rule.uses} times a round")
    return f"{cue_text(rule, names, owner)}{limit}, {effects_text(rule.effects, names, owner)}"


def condition_text(condition: conditions.Condition, names: Names) -> str:
    """A condition, as a clause."""
    match condition:
        case conditions.ZoneClear():
            return f"no Enemy is in {names.zone(condition.zone) if condition.zone else 'the Zone'}"
        case conditions.HeroIn():
            return f"a Hero is in {names.zone(condition.zone)}"
        case conditions.QuestDone():
            return f"{names(condition.quest)} is complete"
        case conditions.TokenGone():
            return f"{names(condition.token)} is gone"
        case conditions.MenaceAtLeast():
            return f"Menace is {condition.space} or more"


def _within(distance: int | None) -> str:
    return {None: "", 0: " in the Zone"}.get(distance, f" within {distance}")


def _sequence(effects: fx.Effects, card: _Card) -> str:
    return ", ".join(_effect(effect, card) for effect in effects) or "nothing"


def _is_simple(effects: fx.Effects) -> bool:
    return len(effects) < 2 and not any(isinstance(it, fx.If | fx.OnRune) for it in effects)


def _grouped(effects: fx.Effects, card: _Card) -> str:
    """A sequence, in brackets if it could run into what follows."""
    return _sequence(effects, card) if _is_simple(effects) else f"({_sequence(effects, card)})"


def _provided(clause: str, effects: fx.Effects, card: _Card) -> str:
    """A clause follows one simple effect, and leads more."""
    does = _grouped(effects, card)
    return f"{does} {clause}" if _is_simple(effects) else f"{clause} {does}"


def _if(effect: fx.If, card: _Card, *outer: str) -> str:
    needs = (*outer, condition_text(effect.condition, card.names))
    match effect.then, effect.otherwise:
        case (fx.If(otherwise=()) as inner,), ():
            return _if(inner, card, *needs)
        case _, ():
            return _provided(f"if {listed(needs)}", effect.then, card)
        case (), _:
            return _provided(f"unless {listed(needs)}", effect.otherwise, card)
    met = _provided(f"if {listed(needs)}", effect.then, card)
    return f"{met}, or else {_grouped(effect.otherwise, card)}"


def _on_heroes(effect: fx.HeroEffect, names: Names) -> str:
    verb, rest = _hero_verb(effect, names)
    within = _within(effect.within)
    if effect.who is Who.SELF:
        return f"{'you are' if verb == 'be' else verb} {rest}" + (within and f" if{within}")
    # BG-SOLO-7: read Kratos for Atreus, but for an Attack card, which unlocks his ability.
    for_kratos = names.content.solo and not isinstance(effect, fx.NewAttack)
    who = Who.KRATOS if effect.who is Who.ATREUS and for_kratos else effect.who
    return f"{_WHO[who]}{within} {'is' if verb == 'be' else verb + 's'} {rest}"


def _hero_verb(effect: fx.HeroEffect, names: Names) -> tuple[str, str]:
    match effect:
        case fx.Heal():
            return "heal", str(effect.amount)
        case fx.Wound():
            return "take", counted(effect.amount, "wound")
        case fx.GainRage():
            return "gain", f"{effect.amount} Rage"
        case fx.DrawCards():
            return "draw", counted(effect.amount, "card")
        case fx.Guard():
            return "gain", f"{effect.amount} guard"
        case fx.StunHero():
            return "be", "stunned"
        case fx.NewAttack():
            return "gain", "a new Attack card"
        case fx.Upgrade():
            return "gain", "an Upgrade"
        case fx.RaiseHandLimit():
            return "gain", "+1 Hand Limit"
        case fx.GrantMove():
            return "take", "a free Move"
        case fx.Slip():
            return "slip", f"up to {counted(effect.steps, 'step')}"
        case fx.Displace():
            return "be", f"forced {counted(effect.steps, 'step')}{_DIRECTION[effect.direction]}"
        case fx.SendTo():
            return "be", f"sent to {names.zone(effect.zone)}"


def _on_enemies(effect: fx.EnemyEffect, card: _Card) -> str:
    figure = card.noun_for(effect.among)
    whom = {
        Which.TARGET: card.target,
        Which.ONE: card.quantified("one", effect.among),
        Which.ALL: card.quantified("each", effect.among),
        Which.ZONE: f"each {figure} in one Zone",
    }[effect.which] + _within(effect.within)
    if effect.splash or (effect.splash == 0 and effect.which is not Which.ZONE):
        whom += f" and each {figure} " + (
            f"within {effect.splash} of it" if effect.splash else "in its Zone"
        )
    match effect:
        case fx.Damage():
            named = effect.marks in (Dealer.KRATOS, Dealer.ATREUS)
            deal = f"{effect.marks.title()} deals" if named else "deal"
            return f"{deal} {effect.amount} damage to {whom}"
        case fx.StunEnemy():
            return f"stun {whom}"
        case fx.Push():
            verb = "pull" if effect.direction is Direction.TOWARD else "push"
            return f"{verb} {whom} {counted(effect.steps, 'step')}{_DIRECTION[effect.direction]}"
        case fx.HealEnemy():
            return f"remove {counted(effect.amount, 'mark')} from {whom}"


def _activation(effect: fx.Activate, card: _Card) -> str:
    aims = {Aim.NEAREST: "", Aim.FARTHEST: " against the farthest Hero"}
    hero = "Kratos" if card.names.content.solo else effect.aim.title()
    aim = aims.get(effect.aim, f" against {hero}")
    steps = f" ({_sequence(effect.steps, card._replace(target='itself'))})"
    is_basic = effect.steps == fx.Activate().steps
    return f"{card.quantified('each', effect.group)} activates{aim}{'' if is_basic else steps}"


def _enemy_attack(effect: fx.EnemyAttack, card: _Card) -> str:
    return (
        "attack"
        + (" every Hero in range" if effect.sweep else "")
        + (f" for {effect.bonus:+} damage" if effect.bonus else "")
        + (f" with +{effect.extra_range} range" if effect.extra_range else "")
        + (f" (after which {_sequence(effect.then, card)})" if effect.then else "")
    )


def _effect(effect: fx.Effect, card: _Card) -> str:
    names = card.names
    if isinstance(effect, fx.HeroEffect):
        return _on_heroes(effect, names)
    if isinstance(effect, fx.EnemyEffect):
        return _on_enemies(effect, card)
    match effect:
        case fx.ExtraRange():
            return f"+{effect.amount} range"
        case fx.ExtraPower():
            return f"+{effect.amount} damage"
        case fx.Pierce():
            return "ignore reduction"
        case fx.ExtraBlock():
            return f"block {effect.amount} more"
        case fx.GainSynergy():
            return f"+{effect.amount} Synergy"
        case fx.RaiseMenace():
            return f"+{effect.amount} Menace"
        case fx.AddUpgradedCard():
            return f"put {counted(effect.amount, 'upgraded card')} on the deck"
        case fx.UnlockAbility():
            return "unlock Atreus's ability"
        case fx.Spawn():
            points = f" and {effect.count} ".join(_POINT[point] for point in effect.at)
            return f"spawn {card.several(effect.count, effect.group)} {points}"
        case fx.EnemyMove():
            return f"move {effect.steps}"
        case fx.EnemyAttack():
            return _enemy_attack(effect, card)
        case fx.Activate():
            return _activation(effect, card)
        case fx.ExtraActivation():
            return "the Enemies get one more activation this round"
        case fx.AdvanceQuest():
            return f"advance {names(effect.quest)} by {effect.amount}"
        case fx.CompleteQuest():
            return f"complete {names(effect.quest)}"
        case fx.RemoveToken():
            return f"remove {names(effect.token)}"
        case fx.ChooseOne():
            branches = (f"({_sequence(it, card)})" for it in effect.branches)
            return f"your choice of {listed(branches, 'or')}"
        case fx.OnRune():
            return _provided(f"if the rune is {listed(effect.runes, 'or')}", effect.effects, card)
        case fx.If():
            return _if(effect, card)
        case fx.Manual():
            return f'"{effect.text}"'
