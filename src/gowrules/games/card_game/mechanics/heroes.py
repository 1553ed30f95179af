"""Who stands, and changes to a hero's damage, rage and tokens."""

from gowrules.games.card_game.events import (
    HeroDamageChanged,
    HeroDowned,
    RageChanged,
    TokensChanged,
)
from gowrules.games.card_game.mechanics.phases import end_game
from gowrules.games.card_game.mechanics.standees import withdraw
from gowrules.games.card_game.pieces import evolve_hero
from gowrules.games.card_game.state import CLOCKWISE, Table
from gowrules.games.card_game.tasks import NO_CAUSE, Cause, PickCarrier

MOST_TOKENS = 99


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


def hurt(table: Table, seat: int, amount: int, rule: str, cause: Cause = NO_CAUSE) -> None:
    """CG-DEFEND-4: damage adds up until the hero is down. CG-R-4: it is capped at health."""
    health = table.content.dashboards[seat].health
    if health is None or amount <= 0 or table.heroes[seat].down:
        return
    damage = min(health, table.heroes[seat].damage + amount)
    set_damage(table, seat, damage, rule, cause)
    if damage == health:
        table.put(seat, evolve_hero(table.heroes[seat], down=True))
        _fall(table, seat)


def heal(table: Table, seat: int, amount: int, rule: str, cause: Cause = NO_CAUSE) -> None:
    """CG-R-4: damage is healed as far as 0, but not that of a hero who is down."""
    hero = table.heroes[seat]
    if amount > 0 and not hero.down:
        set_damage(table, seat, max(0, hero.damage - amount), rule, cause)


def set_damage(table: Table, seat: int, damage: int, rule: str, cause: Cause = NO_CAUSE) -> None:
    """Change a hero's damage, and nothing else."""
    amount = damage - table.heroes[seat].damage
    if amount:
        hero = table.heroes[seat]
        table.put(seat, evolve_hero(hero, damage=damage))
        if table.log is not None:
            table.tell_of(
                cause, HeroDamageChanged, player=hero.id, amount=amount, damage=damage, rule=rule
            )


def _fall(table: Table, seat: int) -> None:
    """CG-DEFEND-5: the hero's standee, or pair, leaves. CG-END-2: if nobody stands, all lose."""
    hero = table.heroes[seat]
    table.tell(HeroDowned, player=hero.id, rule="CG-DEFEND-4")
    standees = table.content.standees_of[seat]
    withdraw(table, standees[0], "CG-DEFEND-5")
    if len(standees) == 2:
        withdraw(table, standees[1], "CG-DEFEND-5")
    if not on_foot(table):
        end_game(table, "all_down", "CG-END-2")
    _drop_riders(table, seat)


def _drop_riders(table: Table, carrier: int) -> None:
    """CG-R-30: whoever rode on a fallen hero picks another carrier."""
    for rider in riders_of(table, carrier):
        table.queue(PickCarrier(rider))


def riders_of(table: Table, seat: int) -> tuple[int, ...]:
    """CG-R-30: the seats of those whom a hero carries, in seat order."""
    if () not in table.content.standees_of:
        return ()
    carrier = table.heroes[seat].id
    return tuple([rider for rider in table.seats() if table.heroes[rider].carrier == carrier])


def change_rage(table: Table, seat: int, amount: int, rule: str, cause: Cause = NO_CAUSE) -> None:
    """CG-R-11: rage stays between 0 and the hero's maximum; any excess is lost."""
    before = table.heroes[seat].rage
    rage = max(0, min(table.content.dashboards[seat].rage, before + amount))
    if rage != before:
        hero = table.heroes[seat]
        table.put(seat, evolve_hero(hero, rage=rage))
        if table.log is not None:
            table.tell_of(
                cause, RageChanged, player=hero.id, amount=rage - before, rage=rage, rule=rule
            )


def earn_rage_icons(table: Table, seat: int, icons: int) -> None:
    """CG-RAGE-2: each rage icon earns 1 rage. CG-R-11: any excess is lost."""
    hero = table.heroes[seat]
    rage = min(table.content.dashboards[seat].rage, hero.rage + icons)
    if rage > hero.rage:
        table.put(seat, evolve_hero(hero, rage=rage))
        if table.log is not None:
            _report_each_icon(table, hero.id, hero.rage, rage)


def _report_each_icon(table: Table, player: str, before: int, after: int) -> None:
    for rage in range(before + 1, after + 1):
        table.tell(RageChanged, player=player, amount=1, rage=rage, rule="CG-RAGE-2")


def change_tokens(table: Table, seat: int, amount: int, rule: str, cause: Cause = NO_CAUSE) -> None:
    """Add to a hero's own tokens, or take from them."""
    before = table.heroes[seat].tokens
    tokens = max(0, min(MOST_TOKENS, before + amount))
    if tokens != before:
        hero = table.heroes[seat]
        table.put(seat, evolve_hero(hero, tokens=tokens))
        table.tell_of(
            cause, TokensChanged, player=hero.id, amount=tokens - before, tokens=tokens, rule=rule
        )
