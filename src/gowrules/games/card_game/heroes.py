"""What can happen to a hero and their cards, whichever chapter of the rules causes it."""

from bisect import insort

from gowrules.games.card_game.content.effects import Supply
from gowrules.games.card_game.events import (
    CardMoved,
    GameEnded,
    HeroDamageChanged,
    HeroDowned,
    Phase,
    PhaseBegan,
    Place,
    RageChanged,
    TokensChanged,
)
from gowrules.games.card_game.standees import leave
from gowrules.games.card_game.state import CLOCKWISE, Table
from gowrules.games.card_game.tasks import DiscardPlayed, PickCarrier
from gowrules.kernel.copying import evolve
from gowrules.kernel.piles import with_card, without
from gowrules.kernel.records import Outcome

MOST_TOKENS = 99


def begin(table: Table, phase: Phase, active: int | None, rule: str) -> None:
    """Start a phase, or a step of the active player's turn."""
    table.phase, table.active, table.passing = phase, active, ()
    if table.log is not None:
        player = None if active is None else table.heroes[active].id
        table.tell(PhaseBegan, phase=phase, round=table.round, player=player, rule=rule)


def end_game(table: Table, reason: str, rule: str, winners: tuple[str, ...] = ()) -> None:
    """End the game, unless it has just ended otherwise."""
    if table.outcome is None:
        table.outcome = Outcome(winners=winners, reason=reason, rule=rule)
        table.tell(GameEnded, outcome=table.outcome, rule=rule)


def first_seat(table: Table) -> int:
    """The active player, or else the leader."""
    return table.leader if table.active is None else table.active


def beneficiary(table: Table, seat: int | None) -> int:
    """CG-R-22: the hero who caused an effect, or else the first who stands from `first_seat`."""
    if seat is not None:
        return seat
    for candidate in CLOCKWISE[len(table.heroes)][first_seat(table)]:
        if not table.heroes[candidate].down:
            return candidate
    return table.leader


def on_foot(table: Table) -> tuple[int, ...]:
    """The seats of the heroes who are neither down nor carried."""
    standees = table.content.standees_of
    return tuple([n for n, hero in enumerate(table.heroes) if standees[n] and not hero.down])


def hurt(table: Table, seat: int, amount: int, rule: str) -> None:
    """CG-DEFEND-4: damage adds up until the hero is down. CG-R-4: it is capped at health."""
    health = table.content.dashboards[seat].health
    if health is None or amount <= 0 or table.heroes[seat].down:
        return
    damage = min(health, table.heroes[seat].damage + amount)
    set_damage(table, seat, damage, rule)
    if damage == health:
        _knock_down(table, seat)


def set_damage(table: Table, seat: int, damage: int, rule: str) -> None:
    """Change a hero's damage, and nothing else."""
    amount = damage - table.heroes[seat].damage
    if amount:
        hero = table.heroes[seat]
        table.put(seat, evolve(hero, damage=damage))
        if table.log is not None:
            table.tell(HeroDamageChanged, player=hero.id, amount=amount, damage=damage, rule=rule)


def _knock_down(table: Table, seat: int) -> None:
    """CG-DEFEND-5: the hero leaves their slot. CG-END-2: if nobody stands, all lose at once."""
    hero = table.heroes[seat]
    table.put(seat, evolve(hero, down=True))
    table.tell(HeroDowned, player=hero.id, rule="CG-DEFEND-4")
    for standee in table.content.standees_of[seat]:
        leave(table, standee, "CG-DEFEND-5")
    if not on_foot(table):
        end_game(table, "all_down", "CG-END-2")
    for rider in table.seats():
        if table.heroes[rider].carrier == hero.id:
            table.queue(PickCarrier(rider))


def change_rage(table: Table, seat: int, amount: int, rule: str) -> None:
    """CG-R-11: rage stays between 0 and the hero's maximum; any excess is lost."""
    before = table.heroes[seat].rage
    rage = max(0, min(table.content.dashboards[seat].rage, before + amount))
    if rage != before:
        hero = table.heroes[seat]
        table.put(seat, evolve(hero, rage=rage))
        if table.log is not None:
            table.tell(RageChanged, player=hero.id, amount=rage - before, rage=rage, rule=rule)


def change_tokens(table: Table, seat: int, amount: int, rule: str) -> None:
    """Add to a hero's own tokens, or take from them."""
    before = table.heroes[seat].tokens
    tokens = max(0, min(MOST_TOKENS, before + amount))
    if tokens != before:
        hero = table.heroes[seat]
        table.put(seat, evolve(hero, tokens=tokens))
        table.tell(TokensChanged, player=hero.id, amount=tokens - before, tokens=tokens, rule=rule)


def moved(
    table: Table, card: str, player: str | None, source: Place, target: Place, rule: str
) -> None:
    """Report that a card moved."""
    if table.log is not None:
        table.tell(CardMoved, card=card, player=player, source=source, target=target, rule=rule)


def gain_supply_card(table: Table, seat: int, supply: Supply, rule: str) -> None:
    """CG-STATUS-7: a supply card goes on top of the deck. CG-R-23: an empty supply gives none.

    CG-H-4: a carried hero, who has no health to lose, is never given poison.
    """
    card = table.content.stocks[supply].card
    immune = supply is Supply.POISON and table.content.dashboards[seat].health is None
    if card in table.supply and not immune:
        hero = table.heroes[seat]
        table.supply = without(table.supply, card)
        table.put(seat, evolve(hero, top=(card, *hero.top)))
        if table.log is not None:
            moved(table, card, hero.id, Place.SUPPLY, Place.DECK, rule)


def play(table: Table, seat: int, card: str, rule: str) -> None:
    """Take a card from the hand into play."""
    hero = table.heroes[seat]
    hand, played = without(hero.hand, card), with_card(hero.played, card)
    table.put(seat, evolve(hero, hand=hand, played=played))
    if table.log is not None:
        moved(table, card, hero.id, Place.HAND, Place.PLAYED, rule)


def discard_played(table: Table, task: DiscardPlayed) -> None:
    """CG-CARD-8: played cards are discarded once their action has resolved."""
    hero = table.heroes[task.seat]
    played, discards = [*hero.played], [*hero.discard]
    for card in task.cards:
        if card in played:
            played.remove(card)
            insort(discards, card)
            if table.log is not None:
                moved(table, card, hero.id, Place.PLAYED, Place.DISCARD, "CG-CARD-8")
    table.put(task.seat, evolve(hero, played=tuple(played), discard=tuple(discards)))


def discard(table: Table, seat: int, card: str, rule: str) -> None:
    """CG-R-10: a card discarded from the hand earns no rage."""
    hero = table.heroes[seat]
    hand, discards = without(hero.hand, card), with_card(hero.discard, card)
    table.put(seat, evolve(hero, hand=hand, discard=discards))
    if table.log is not None:
        moved(table, card, hero.id, Place.HAND, Place.DISCARD, rule)


def banish(table: Table, seat: int, card: str, rule: str) -> None:
    """CG-UPGRADE-3: a card leaves the discard pile. CG-UPGRADE-4: a supply card goes home."""
    hero = table.heroes[seat]
    table.put(seat, evolve(hero, discard=without(hero.discard, card)))
    if card in table.content.supply_of:
        table.supply = with_card(table.supply, card)
        moved(table, card, hero.id, Place.DISCARD, Place.SUPPLY, "CG-UPGRADE-4")
    else:
        table.banished = with_card(table.banished, card)
        if table.log is not None:
            moved(table, card, hero.id, Place.DISCARD, Place.BANISHED, rule)


def put_display_under(table: Table, rule: str) -> None:
    """CG-UPGRADE-6: the display goes under the deck. CG-R-24: it keeps its order."""
    if table.log is not None:
        for card in table.display:
            moved(table, card, None, Place.DISPLAY, Place.UPGRADE_DECK, rule)
    table.under, table.display = table.under + table.display, ()
