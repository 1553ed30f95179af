"""Events in plain English.

The name of an enemy or a quest may be plural, so none is the subject of a verb.
"""

from typing import assert_never

from gowrules.games.card_game import events as ev
from gowrules.games.card_game.events import Phase, Place
from gowrules.games.card_game.text.changes import fix_text
from gowrules.games.card_game.text.effects import change_text, stat_text
from gowrules.games.card_game.text.names import Names, spoken
from gowrules.kernel.records import Outcome
from gowrules.kernel.words import counted, listed

_ENDINGS = {
    "boss_defeated": "the boss is beaten, and the heroes win",
    "all_down": "no hero is standing, and the game is lost",
    "quest_lost": "the quest has failed, and the game is lost",
}
_PHASES = (Phase.UPGRADE, Phase.CLOSING_UPGRADE, Phase.PLACEMENT)
_RAGE = {"CG-RAGE-1": " for the attack", "CG-RAGE-2": " for a rage icon"}
_TRIGGERS = {
    "CG-FLIP-5": "the defeat of ",
    "CG-FLIP-6": "the attack by ",
    "CG-FLIP-7": "the lost armor of ",
    "CG-FLIP-8": "the rune on ",
    "CG-R-21": "the flip of ",
}
_CARD_MOVES = {
    (Place.DECK, Place.HAND): "{who} draw{s} {card}",
    (Place.DECK, Place.DISCARD): "{who} draw{s} {card} and discard{s} it",
    (Place.HAND, Place.PLAYED): "{who} play{s} {card}",
    (Place.HAND, Place.DISCARD): "{who} discard{s} {card}",
    (Place.PLAYED, Place.DISCARD): "{card} goes to {who}'s discard pile",
    (Place.SUPPLY, Place.DECK): "{card} goes on top of {who}'s deck",
    (Place.DISPLAY, Place.DECK): "{who} take{s} {card}",
    (Place.DISCARD, Place.BANISHED): "{who} remove{s} {card} from the game",
    (Place.DISCARD, Place.SUPPLY): "{who} return{s} {card} to the supply",
    (Place.DECK, Place.SUPPLY): "{who} return{s} {card} to the supply",
    (Place.UPGRADE_DECK, Place.DISPLAY): "{card} is revealed, with the {rune} rune",
    (Place.DISPLAY, Place.UPGRADE_DECK): "{card} goes under the upgrade deck",
}


def ending_text(outcome: Outcome) -> str:
    """How a game ended."""
    return _ENDINGS.get(outcome.reason, spoken(outcome.reason))


class _Subject:
    """A hero, and the forms of verbs that agree with them."""

    def __init__(self, player: str, names: Names) -> None:
        self.name, plural = names.hero(player), names.is_pair(player)
        self.s, self.has, self.is_ = ("", "have", "are") if plural else ("s", "has", "is")

    def does(self, verb: str) -> str:
        return f"{self.name} {verb}{self.s}"

    def gains(self, amount: int, what: str, now: int) -> str:
        change = self.does("gain" if amount > 0 else "lose")
        return f"{change} {what}, and now {self.has} {now or 'none'}"


def event_text(event: ev.Event, names: Names) -> str:
    """An event as a clause, after its cause."""
    if not event.cause:
        return _clause(event, names)
    cause = _TRIGGERS.get(event.rule, "") + names.cause(event.cause, event.cause_name)
    return f"because of {cause}, {_clause(event, names)}"


def _clause(event: ev.Event, names: Names) -> str:
    match event:
        case ev.Adjusted():
            return f"by hand: {fix_text(event.change, names)}"
        case ev.PhaseBegan(player=str(player)):
            return f"{names.hero(player)}'s {spoken(event.phase)} begins"
        case ev.PhaseBegan(phase=Phase.PREPARATION):
            return f"round {event.round} begins"
        case ev.PhaseBegan():
            phase = " phase" if event.phase in _PHASES else ""
            return f"the {spoken(event.phase)}{phase} begins"
        case ev.CardMoved():
            card, who = names.card(event.card), event.player and _Subject(event.player, names)
            usual = f"{{card}} goes from {spoken(event.source)} to {spoken(event.target)}"
            line = _CARD_MOVES.get((event.source, event.target), usual)
            name, s = (who.name, who.s) if who else ("nobody", "s")
            return line.format(who=name, s=s, card=card.name, rune=card.rune)
        case ev.Shuffled(player=str(player)):
            what = "all their cards" if event.sources[1:] else "their discard pile"
            return f"{_Subject(player, names).does('shuffle')} {what} into a new deck"
        case ev.Shuffled():
            return "the display is shuffled into a new upgrade deck"
        case ev.StandeeMoved(to_column=None):
            return f"{names.standee(event.standee)} leaves the scene"
        case ev.StandeeMoved():
            origin = f" from column {event.from_column}"
            origin = "" if event.from_column in (None, event.to_column) else origin
            place = f"the {event.to_slot} of column {event.to_column}"
            return f"{names.standee(event.standee)} goes{origin} to {place}"
        case ev.CarrierChosen():
            return f"{names.hero(event.player)} rides on {names.hero(event.carrier)}"
        case ev.AttackDeclared():
            attacks = _Subject(event.player, names).does("attack")
            strength = _sum(event.strength + event.bonus, event.bonus)
            return f"{attacks} {event.name} with strength {strength}"
        case ev.DieRolled():
            return f"the die shows {event.number}"
        case ev.AttackFailed():
            target = event.name or spoken(event.position)
            return f"the attack on {target} does no harm{_failure(event)}"
        case ev.ArmorBroken():
            return f"the attack breaks an armor of {event.name}{_why(event.blow, event.needed)}"
        case ev.DamageStopped():
            return f"{event.amount} damage is aimed at {event.name}, but intact armor stops it"
        case ev.EnemyDamageChanged():
            return _enemy_damage(event)
        case ev.EnemyStunChanged(stunned=True):
            return f"a stun token goes on {event.name}"
        case ev.EnemyStunChanged():
            return f"the stun token comes off {event.name}, in place of an activation"
        case ev.EnemyDefeated():
            return f"the heroes defeat {event.name}"
        case ev.EnemyAttacked():
            targets = listed(map(names.standee, event.standees), empty="nobody")
            return f"an attack of strength {event.strength} from {event.name} falls on {targets}"
        case ev.Defended():
            return _defended(event, _Subject(event.player, names))
        case ev.HeroDamageChanged():
            return _hero_damage(event, names)
        case ev.HeroDowned():
            hero = _Subject(event.player, names)
            return f"{hero.name} {hero.is_} knocked down"
        case ev.RageChanged():
            hero = _Subject(event.player, names)
            rage = f"{abs(event.amount)} rage{_RAGE.get(event.rule, '')}"
            return hero.gains(event.amount, rage, event.rage)
        case ev.TokensChanged():
            tokens = counted(abs(event.amount), "token")
            return _Subject(event.player, names).gains(event.amount, tokens, event.tokens)
        case ev.ModifierChanged(began=True):
            change = change_text(event.stat, event.amount, event.duration)
            return f"{_Subject(event.player, names).does('get')} {change}"
        case ev.ModifierChanged():
            end = "is used up" if event.rule == "CG-H-2" else "ends"
            return f"{names.hero(event.player)}'s {stat_text(event.stat, event.amount)} {end}"
        case ev.PowerUsed():
            owner = "" if event.ability is None else f"{names.options(event.ability)[0]}'s "
            return f"{_Subject(event.player, names).does('use')} {owner}{event.name}"
        case ev.AbilityRefreshed():
            return f"{names.ability(event.ability)} can be used again"
        case ev.Interacted():
            uses = _Subject(event.player, names).does("use")
            return f'{uses} "{event.name}" at {spoken(event.position)}'
        case ev.CardTurned():
            return f"{spoken(event.position)} turns to show {event.name}"
        case ev.CountersChanged():
            change = f"{'rises' if event.amount > 0 else 'falls'} by {abs(event.amount)}"
            return f"the {spoken(event.counter)} count {change}, to {event.counters}"
        case ev.LeaderChanged():
            return f"the lead passes to {names.hero(event.player)}"
        case ev.QuestDealt():
            stack = "boss" if event.rule == "CG-SETUP-6" else "quest"
            return f"a {stack} card is laid out: {names.quest(event.quest).name}"
        case ev.SceneBuilt():
            return f"the scene is set for {names.quest(event.quest).name}"
        case ev.HindranceApplied():
            return f"passing over {names.quest(event.quest).name} brings a hindrance: {event.name}"
        case ev.QuestWon():
            return f"the heroes win the fight: {names.quest(event.quest).name}"
        case ev.SceneCleared():
            return "the scene is cleared, and every hero stands"
        case ev.GameEnded():
            return ending_text(event.outcome)
    assert_never(event)


def _enemy_damage(event: ev.EnemyDamageChanged) -> str:
    target = event.target or event.name
    if target != event.name:
        target += f" (counted on {event.name})"
    if event.blow is not None:
        return f"the attack deals {event.amount} damage to {target}{_why(event.blow)}"
    change = "dealt to" if event.amount > 0 else "removed from"
    return f"{abs(event.amount)} damage is {change} {target}"


def _failure(event: ev.AttackFailed) -> str:
    blow = event.blow
    if blow is None or event.needed or (blow.roll is not None and blow.roll >= blow.strength):
        return _why(blow, event.needed)
    return ": intact armor stops it"


def _why(blow: ev.Blow | None, armor: int = 0) -> str:
    """How a hero's attack was worked out. An event from a file of format 1 does not say."""
    if blow is None:
        return ""
    strength = f"strength {_sum(blow.strength, blow.strength_bonus)}"
    if blow.roll is None:
        return f": {strength} against armor {armor}"
    return f": {strength} less a roll of {_sum(blow.roll, blow.roll_bonus)}"


def _sum(total: int, bonus: int) -> str:
    """`5`, or with modifiers `9 (5 + 4)`."""
    return (
        f"{total} ({total - bonus} {'+' if bonus > 0 else '-'} {abs(bonus)})"
        if bonus
        else str(total)
    )


def _defended(event: ev.Defended, hero: _Subject) -> str:
    hit = f"a hit of strength {event.strength}"
    if not event.defense:
        return f"{hero.does('face')} {hit} with no defense"
    if event.defense < event.strength:
        return f"{hero.name}'s defense takes {event.defense} off {hit}"
    return f"{hero.name}'s defense of {event.defense} stops {hit}"


def _hero_damage(event: ev.HeroDamageChanged, names: Names) -> str:
    hero = _Subject(event.player, names)
    health = names.content.dashboards[names.seat(event.player)].health or 0
    change = f"{hero.does('take' if event.amount > 0 else 'heal')} {abs(event.amount)} damage"
    if not event.damage:
        return f"{change}, and {hero.is_} back to full health"
    left = f"{health - event.damage} of {health}" if event.damage < health else "no"
    return f"{change}, and {hero.has} {left} health" + " left" * (event.amount > 0)
