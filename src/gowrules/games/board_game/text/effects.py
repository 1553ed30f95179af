"""Effects, conditions and triggers in words."""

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
_DIRECTION = {Direction.AWAY: " away", Direction.TOWARD: " closer", Direction.ANY: ""}
_POINT = {
    SpawnPoint.YELLOW: "at the yellow spawn",
    SpawnPoint.BLUE: "at the blue spawn",
    SpawnPoint.KRATOS: "by Kratos",
    SpawnPoint.ATREUS: "by Atreus",
    SpawnPoint.HEROES: "by each Hero",
    SpawnPoint.HERE: "here",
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


def effects_text(effects: fx.Effects, names: Names) -> str:
    """A sequence of effects."""
    return ", ".join(_effect(effect, names) for effect in effects) or "nothing"


def cue_text(cue: Cue, names: Names) -> str:
    """When something fires."""
    by = f" by {names(cue.by)}" if cue.by else ""
    return _WHEN[cue.when] + by + (f" ({_FIGURE[cue.among]})" if cue.among else "")


def rule_text(rule: Rule, names: Names) -> str:
    """A skill or a special rule."""
    uses = {None: "", 1: ", once a round", 2: ", twice a round"}
    limit = uses.get(rule.uses, f", {rule.uses} times a round")
    return f"{cue_text(rule, names)}{limit}: {effects_text(rule.effects, names)}"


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


def _on_heroes(effect: fx.HeroEffect, names: Names) -> str:
    verb, rest = _hero_verb(effect, names)
    if effect.who is Who.SELF:
        return f"{verb} {rest}{_within(effect.within)}"
    return f"{_WHO[effect.who]}{_within(effect.within)} {verb}s {rest}"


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
            return "take", f"{effect.amount} less from attacks this round"
        case fx.StunHero():
            return "get", "stunned"
        case fx.NewAttack():
            return "gain", "a new Attack card"
        case fx.Upgrade():
            return "gain", "an Upgrade"
        case fx.RaiseHandLimit():
            return "gain", "+1 Hand Limit"
        case fx.GrantMove():
            return "get", "a free Move"
        case fx.Slip():
            return "slip", f"up to {counted(effect.steps, 'step')}"
        case fx.Displace():
            return "get", f"forced {counted(effect.steps, 'step')}{_DIRECTION[effect.direction]}"
        case fx.SendTo():
            return "get", f"sent to {names.zone(effect.zone)}"


def _on_enemies(effect: fx.EnemyEffect) -> str:
    figure = _FIGURE[effect.among]
    whom = {
        Which.TARGET: "the target",
        Which.ONE: f"one {figure}",
        Which.ALL: "the Boss" if effect.among is Group.BOSS else f"each {figure}",
        Which.ZONE: f"each {figure} in one Zone",
    }[effect.which] + _within(effect.within)
    if effect.splash or (effect.splash == 0 and effect.which is not Which.ZONE):
        whom += f" and each {figure} " + (
            f"within {effect.splash} of it" if effect.splash else "with it"
        )
    match effect:
        case fx.Damage():
            named = effect.marks in (Dealer.KRATOS, Dealer.ATREUS)
            marks = f" (as {effect.marks.title()})" if named else ""
            return f"{effect.amount} damage to {whom}{marks}"
        case fx.StunEnemy():
            return f"stun {whom}"
        case fx.Push():
            return f"move {whom} {counted(effect.steps, 'step')}{_DIRECTION[effect.direction]}"
        case fx.HealEnemy():
            return f"remove {counted(effect.amount, 'mark')} from {whom}"


def _activation(effect: fx.Activate, names: Names) -> str:
    who = "the Boss" if effect.group is Group.BOSS else f"each {_FIGURE[effect.group]}"
    aims = {Aim.NEAREST: "", Aim.FARTHEST: " against the farthest Hero"}
    aim = aims.get(effect.aim, f" against {effect.aim.title()}")
    steps = "" if effect.steps == fx.Activate().steps else f" ({effects_text(effect.steps, names)})"
    return f"{who} activates{aim}{steps}"


def _enemy_attack(effect: fx.EnemyAttack, names: Names) -> str:
    return (
        "attack"
        + (" every Hero in range" if effect.sweep else "")
        + (f" at {effect.bonus:+} damage" if effect.bonus else "")
        + (f" with +{effect.extra_range} range" if effect.extra_range else "")
        + (f" so that {effects_text(effect.then, names)}" if effect.then else "")
    )


def _effect(effect: fx.Effect, names: Names) -> str:
    if isinstance(effect, fx.HeroEffect):
        return _on_heroes(effect, names)
    if isinstance(effect, fx.EnemyEffect):
        return _on_enemies(effect)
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
            points = listed(_POINT[point] for point in effect.at)
            return f"spawn {effect.count} {_FIGURE[effect.group]} {points}"
        case fx.EnemyMove():
            return f"move {effect.steps}"
        case fx.EnemyAttack():
            return _enemy_attack(effect, names)
        case fx.Activate():
            return _activation(effect, names)
        case fx.ExtraActivation():
            return "one more activation this round"
        case fx.AdvanceQuest():
            return f"advance {names(effect.quest)} by {effect.amount}"
        case fx.CompleteQuest():
            return f"complete {names(effect.quest)}"
        case fx.RemoveToken():
            return f"remove {names(effect.token)}"
        case fx.ChooseOne():
            branches = " / ".join(effects_text(branch, names) for branch in effect.branches)
            return f"choose ({branches})"
        case fx.OnRune():
            return f"on {listed(effect.runes, 'or')} ({effects_text(effect.effects, names)})"
        case fx.If():
            met = (
                f"if {condition_text(effect.condition, names)} ({effects_text(effect.then, names)})"
            )
            other = f", otherwise ({effects_text(effect.otherwise, names)})"
            return met + (other if effect.otherwise else "")
        case fx.Manual():
            return f'"{effect.text}"'
