"""Events in plain English."""

from typing import assert_never

from gowrules.games.card_game import events as ev
from gowrules.games.card_game.events import Phase, Place
from gowrules.games.card_game.text.effects import change_text
from gowrules.games.card_game.text.names import Names, spoken
from gowrules.kernel.records import Outcome
from gowrules.kernel.words import counted, listed

_ENDINGS = {
    "boss_defeated": "the boss is beaten, and the heroes win",
    "all_down": "no hero is standing, and the game is lost",
    "quest_lost": "the quest has failed, and the game is lost",
}
_CARD_MOVES = {
    (Place.DECK, Place.HAND): "{who} draws {card}",
    (Place.DECK, Place.DISCARD): "{who} draws {card} and discards it",
    (Place.HAND, Place.PLAYED): "{who} plays {card}",
    (Place.HAND, Place.DISCARD): "{who} discards {card}",
    (Place.PLAYED, Place.DISCARD): "{card} goes to {who}'s discard pile",
    (Place.SUPPLY, Place.DECK): "{card} goes on top of {who}'s deck",
    (Place.DISPLAY, Place.DECK): "{who} takes {card}",
    (Place.DISCARD, Place.BANISHED): "{who} banishes {card}",
    (Place.DISCARD, Place.SUPPLY): "{who} returns {card} to the supply",
    (Place.DECK, Place.SUPPLY): "{who} returns {card} to the supply",
    (Place.UPGRADE_DECK, Place.DISPLAY): "{card} is revealed, with the {rune} rune",
    (Place.DISPLAY, Place.UPGRADE_DECK): "{card} goes under the upgrade deck",
}


def ending_text(outcome: Outcome) -> str:
    """How a game ended."""
    return _ENDINGS.get(outcome.reason, spoken(outcome.reason))


def _gain(amount: int) -> str:
    return f"gains {amount}" if amount > 0 else f"loses {-amount}"


def _damage(amount: int) -> str:
    return f"takes {amount} damage" if amount > 0 else f"heals {-amount}"


def event_text(event: ev.Event, names: Names) -> str:
    """An event as a clause."""
    match event:
        case ev.PhaseBegan(player=str(player)):
            return f"{names.hero(player)}'s {spoken(event.phase)} begins"
        case ev.PhaseBegan(phase=Phase.PREPARATION):
            return f"round {event.round} begins"
        case ev.PhaseBegan():
            phase = " phase" if event.phase in (Phase.UPGRADE, Phase.PLACEMENT) else ""
            return f"the {spoken(event.phase)}{phase} begins"
        case ev.CardMoved():
            card, who = names.card(event.card), event.player and names.hero(event.player)
            usual = f"{{card}} goes from {spoken(event.source)} to {spoken(event.target)}"
            line = _CARD_MOVES.get((event.source, event.target), usual)
            return line.format(who=who, card=card.name, rune=card.rune)
        case ev.Shuffled(player=str(player)):
            what = "all their cards" if event.sources[1:] else "their discard pile"
            return f"{names.hero(player)} shuffles {what} into a new deck"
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
            return f"{names.hero(event.carrier)} carries {names.hero(event.player)}"
        case ev.AttackDeclared():
            return f"{names.hero(event.player)} attacks {event.name} with strength {event.strength}"
        case ev.DieRolled():
            return f"the die shows {event.number}"
        case ev.AttackFailed():
            return f"the attack on {spoken(event.position)} does no harm"
        case ev.ArmorBroken():
            return f"an armor of {event.name} breaks"
        case ev.EnemyDamageChanged():
            return f"{event.name} {_damage(event.amount)}"
        case ev.EnemyStunChanged():
            return f"{event.name} {'is stunned' if event.stunned else 'shakes off its stun'}"
        case ev.EnemyDefeated():
            return f"{event.name} is defeated"
        case ev.EnemyAttacked():
            targets = listed(map(names.standee, event.standees), empty="nobody")
            return f"{event.name} attacks {targets} with strength {event.strength}"
        case ev.Defended():
            hero = names.hero(event.player)
            return f"{hero} meets strength {event.strength} with defense {event.defense}"
        case ev.HeroDamageChanged():
            return f"{names.hero(event.player)} {_damage(event.amount)}, and has {event.damage}"
        case ev.HeroDowned():
            return f"{names.hero(event.player)} is knocked down"
        case ev.RageChanged():
            return f"{names.hero(event.player)} {_gain(event.amount)} rage, and has {event.rage}"
        case ev.TokensChanged():
            return f"{names.hero(event.player)} now holds {counted(event.tokens, 'token')}"
        case ev.ModifierChanged():
            change = change_text(event.stat, event.amount, event.duration)
            return (
                f"{names.hero(event.player)} {'gets' if event.began else 'no longer has'} {change}"
            )
        case ev.PowerUsed():
            return f"{names.hero(event.player)} uses {event.name}"
        case ev.AbilityRefreshed():
            companion, _ = names.options(event.ability)
            return f"{companion}'s ability, {spoken(event.ability)}, is ready again"
        case ev.Interacted():
            return f"{names.hero(event.player)} uses {event.name} at {spoken(event.position)}"
        case ev.CardTurned():
            return f"{spoken(event.position)} turns to show {event.name}"
        case ev.CountersChanged():
            return f"{spoken(event.counter)} {_gain(event.amount)}, and stands at {event.counters}"
        case ev.LeaderChanged():
            return f"{names.hero(event.player)} becomes the leader"
        case ev.QuestDealt():
            return f"{names.quest(event.quest).name} is laid out"
        case ev.SceneBuilt():
            return f"{names.quest(event.quest).name} begins"
        case ev.HindranceApplied():
            return f"passing over {names.quest(event.quest).name} brings a hindrance: {event.name}"
        case ev.QuestWon():
            return f"{names.quest(event.quest).name} is won"
        case ev.SceneCleared():
            return "the scene is cleared, and every hero stands"
        case ev.GameEnded():
            return ending_text(event.outcome)
    assert_never(event)
