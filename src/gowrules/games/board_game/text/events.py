"""Events in words."""

from collections.abc import Iterator

from gowrules.games.board_game import events
from gowrules.games.board_game.content.effects import Effects, ForEach, If, Modify, Pay
from gowrules.games.board_game.events import Area, Phase
from gowrules.games.board_game.figures import Stage
from gowrules.games.board_game.text.cards import card_text
from gowrules.games.board_game.text.changes import fix_text
from gowrules.games.board_game.text.effects import (
    PUT_BACK,
    effects_text,
    lasting_text,
    markers,
    rule_text,
)
from gowrules.games.board_game.text.names import Names, entries
from gowrules.kernel.records import Outcome
from gowrules.kernel.words import counted, listed, sentence

_ENDINGS = {
    "victory": "the Heroes win",
    "wounds": "a Hero has fallen, and the game is lost",
    "menace": "Menace has reached its final space, and the game is lost",
}


def outcome_text(outcome: Outcome) -> str:
    """How the game ended."""
    return sentence(_ENDINGS.get(outcome.reason, outcome.reason))


def event_text(event: events.Event, names: Names) -> str:
    """What happened, as a sentence, led by the name of its cause."""
    said = sentence(_clause(event, names))
    return f"{names.cause(event.cause)}: {said}" if event.cause else said


def _clause(event: events.Event, names: Names) -> str:
    zone = names.place
    match event:
        case events.MonsterKindDrawn():
            return f"the Monsters {event.group.upper()} are {names(event.kind)}"
        case events.BossDrawn():
            return f"the Boss, {names(event.kind)}, waits off the map"
        case events.TreeGained():
            return f"{names(event.hero)} gets the skill tree {names(event.tree)}"
        case events.BehaviorDeckBuilt():
            return f"a Behavior deck of {event.size} is built, and the Modifier cards are shuffled"
        case events.PhaseBegan():
            return f"round {event.round}: {'Hero' if event.phase is Phase.HERO else 'Enemy'} Phase"
        case events.Refilled():
            return f"{names(event.hero)} has finished drawing"
        case events.Passed():
            return f"{names(event.hero)} passes"
        case events.CardMoved():
            return _card_moved(event, names)
        case events.Reshuffled():
            return f"the {event.deck.title()} discards are shuffled into a new deck of {event.size}"
        case events.FigureMoved():
            way = f"from {zone(event.origin)} to {zone(event.destination)}"
            return f"{names(event.figure)} moves {way}"
        case events.Wounded():
            why = " from the Enemies' reaction" if event.rule == "BG-MOVE-3" else ""
            block = f", after blocking {event.blocked}" if event.blocked else ""
            return f"{names(event.hero)} takes {counted(event.amount, 'wound')}{why}{block}"
        case events.Healed():
            return f"{names(event.hero)} heals {counted(event.amount, 'wound')}"
        case events.RageGained():
            return f"{names(event.hero)} gains {event.amount} Rage"
        case events.RageLost():
            return f"{names(event.hero)} loses {event.amount} Rage"
        case events.EffectApplied():
            has = " has" * isinstance(event.effect, Modify)
            return f"{names(event.figure)}{has} {lasting_text(event.effect)}"
        case events.MarkerChanged():
            bearer = names(event.figure) if event.figure else zone(event.zone or "")
            verb = "gains" if event.present else "loses"
            return f"{bearer} {verb} {markers(event.marker, 1, names)}"
        case events.CardSeen():
            return f"the top {event.deck.title()} card is {card_text(event.card, names)}"
        case events.CardPutBack():
            return f"{names(event.card)} goes {PUT_BACK[event.place]}"
        case events.TokenPlaced():
            return f"{names(event.token)} is put in {zone(event.zone)}"
        case events.HindranceChanged():
            border = f"between {listed(map(zone, event.between))}"
            return (
                f"a hindrance rises {border}"
                if event.present
                else f"the hindrance {border} is gone"
            )
        case events.RageReset():
            return f"{names(event.hero)}'s Rage is spent"
        case events.GuardGained():
            return f"{names(event.hero)} gains {event.amount} guard for this round"
        case events.StunChanged(rule="BG-STUN-1"):
            return f"{names(event.figure)} stands up"
        case events.StunChanged(rule="BG-STUN-4"):
            return f"{names(event.figure)} misses this activation, and is no longer stunned"
        case events.StunChanged():
            return f"{names(event.figure)} is {'stunned' if event.stunned else 'no longer stunned'}"
        case events.Used():
            effects = getattr(entries(names.content).get(event.entry), "effects", ())
            does = f": {effects_text(effects, names)}" if effects else ""
            share = f", which cancels {event.blocked} damage" if event.blocked else ""
            return f"{names(event.hero)} uses {names(event.entry)}{does}{share}"
        case events.RuleFired():
            rule = names.content.rules_of[event.owner][event.index]
            return f"{names(event.owner)}: {rule_text(rule, names, event.owner)}"
        case events.Interacted():
            return f"{names(event.hero)} Interacts with {names(event.target)}"
        case events.Attacked():
            return " ".join(map(sentence, _attack(event, names)))
        case events.Damaged():
            # BG-R-3: damage that no Hero deals is marked as a Hero's too.
            hero = names(event.hero)
            whose = " from {}" if event.rule == "BG-ATTACK-5" else ", marked as {}'s"
            return f"{names(event.enemy)} takes {event.amount} damage" + whose.format(hero)
        case events.MarkRemoved():
            return f"{names(event.enemy)} sheds one of {names(event.hero)}'s marks"
        case events.Killed():
            return f"{names(event.enemy)} dies in {zone(event.zone)}"
        case events.Spawned():
            return f"{names(event.enemy)} appears in {zone(event.zone)}"
        case events.Rolled():
            again = " again" * (event.rule == "BG-R-43")
            return (
                f"{names(event.hero)} rolls the {event.die.title()} die{again}: {names(event.face)}"
            )
        case events.AttackGained():
            return f"{names(event.hero)} gains the Attack card {card_text(event.attack, names)}"
        case events.AbilityUnlocked():
            return "Atreus's locked ability is unlocked"
        case events.TrackAdvanced():
            return f"{event.track.title()} rises to {event.space}"
        case events.MilestoneReached():
            return f"the {event.track.title()} milestone at {event.space} is reached"
        case events.CubeLost():
            return f"nobody can use the {event.prize.replace('_', ' ').title()} cube"
        case events.HandLimitRaised():
            return f"{names(event.hero)}'s Hand Limit rises to {event.hand_limit}"
        case events.HealthUpgraded():
            return f"{names(event.hero)}'s maximum health rises to {event.health}"
        case events.SkillGained():
            return f"{names(event.hero)} learns {names(event.skill)}"
        case events.BehaviorRevealed():
            owner = names.content.behavior[event.card].owner
            return f"Behavior card: {names(event.card)} ({names(owner)})"
        case events.ModifierRevealed():
            return _rune(event, names)
        case events.ActivationEnded():
            return "the activation ends"
        case events.ActivationAdded():
            if event.permanent:
                return "the Enemy Phase has a third activation from now on"
            return "the Enemy Phase has one more activation this round"
        case events.EnemyActivated():
            return f"{names(event.enemy)} targets {names(event.hero)}"
        case events.EnemyAttacked():
            guard = f", less {event.guard} for guard" if event.guard else ""
            return (
                f"{names(event.enemy)} attacks {names(event.hero)} for {event.damage} damage{guard}"
            )
        case events.BossAdvanced():
            verb = "appears" if event.stage is Stage.ACTIVE else f"is {event.stage}"
            return f"{names('boss')} {verb} in {zone(event.zone)}"
        case events.BossEnraged():
            return f"{names('boss')} is enraged"
        case events.BossTextFired():
            card = names.content.boss[names.kind_of("boss") or ""]
            if event.stage is Stage.ACTIVE:
                return f"Battlecry: {effects_text(card.battlecry, names, card.id)}"
            return f"Last Breath: {effects_text(card.last_breath, names, card.id)}"
        case events.ChestOpened():
            return f"{names(event.hero)} finds {card_text(event.face, names)}"
        case events.TokenRemoved():
            return f"{names(event.token)} is removed from the map"
        case events.QuestAdvanced():
            goal = names.content.quest[event.quest].goal
            state = "is complete" if event.progress >= goal else f"is at {event.progress} of {goal}"
            return f"the quest {names(event.quest)} {state}"
        case events.ObjectiveCompleted():
            return "the objective is complete"
        case events.Adjusted():
            return f"by hand: {fix_text(event.change, names)}"
        case events.GameEnded():
            return outcome_text(event.outcome)


def _rune(event: events.ModifierRevealed, names: Names) -> str:
    rune = f"the rune is {names.content.modifier[event.card].rune}"
    if not event.behavior:
        return rune
    does = effects_text(event.effects, names, names.content.behavior[event.behavior].owner)
    says = f"says: {does}" if event.effects else "does nothing"
    return f"{rune}, so {names(event.behavior)} {says}"


def _attack(event: events.Attacked, names: Names) -> Iterator[str]:
    """The blow, and then each effect that fired, since some leave no event of their own."""
    used, attack = (
        f"{names(event.hero)}'s {names(event.attack)}",
        names.content.attack[event.attack],
    )
    if event.target is None:
        yield f"{used} finds no target"
    else:
        less = f", less {event.reduction} for its reduction" if event.reduction else ""
        yield f"{used} strikes {names(event.target)} with power {event.power}{less}"
    if attack.passive:
        yield f"its passive effect {_fired(attack.passive, names)}"
    if event.special:
        yield f"its special effect {_fired(attack.special, names)}"
    for card in event.cards:
        if effects := names.content.card[card].effects:
            yield f"the effect of {names(card)} {_fired(effects, names)}"


def _fired(effects: Effects, names: Names) -> str:
    """What hangs on the table or on a cost may have come to nothing."""
    is_sure = not any(isinstance(it, If | ForEach | Pay) for it in effects)
    verb = "fired" if is_sure else "counted only as far as it applied"
    return f"{verb}: {effects_text(effects, names)}"


def _card_moved(event: events.CardMoved, names: Names) -> str:
    card = "a card" if event.card is None else names(event.card)
    hero, holder = names(event.hero or ""), names(event.holder or "")
    match event.origin, event.destination:
        case Area.DECK, Area.HAND:
            return f"{hero} draws {card}"
        case _, Area.HAND:
            return f"{hero} takes {card}"
        case _, Area.PARTNER:
            return f"{hero} gives {card} to the partner"
        case _, Area.ASIDE:
            return f"{card} is set aside"
        case Area.HAND, Area.DECK:
            return f"{hero} puts {card} on top of the deck"
        case Area.HAND, Area.DISCARD if event.rule == "BG-BLOCK-1":
            return f"{hero} blocks {f'{event.blocked} damage ' if event.blocked else ''}with {card}"
        case Area.HAND, Area.DISCARD:
            return f"{hero} discards {card}"
        case Area.HAND, Area.RESOLVING:
            return f"{hero} plays {card}"
        case Area.HAND, Area.FINISHING_SLOT:
            return f"{hero} puts {card} in a Finishing Move slot"
        case Area.HAND, _:
            return f"{hero} puts {card} on {holder}"
        case Area.UPGRADED_DECK, _:
            return "an upgraded card goes on top of the deck"
        case _, Area.DECK:
            return f"{card} goes back on top of the deck"
        case _, Area.RESOLVING:
            return f"{card} is turned up"
    return f"{card} goes to the discard pile"
