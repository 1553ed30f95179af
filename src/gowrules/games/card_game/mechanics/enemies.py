"""Enemies and the tokens on scene cards. CG-R-19: faces with one enemy ID are one enemy."""

from functools import lru_cache

from gowrules.games.card_game.content.layout import Layout
from gowrules.games.card_game.content.scenes import Face, Trigger
from gowrules.games.card_game.events import (
    Blow,
    CountersChanged,
    EnemyDamageChanged,
    EnemyStunChanged,
    Phase,
)
from gowrules.games.card_game.mechanics.shared import find_defeat_task, remembered
from gowrules.games.card_game.pieces import Tokens
from gowrules.games.card_game.state import Table
from gowrules.games.card_game.tasks import NO_CAUSE, Cause, FireTrigger
from gowrules.kernel.copying import evolve
from gowrules.kernel.piles import replaced

_SCENE_STEPS = (Phase.SCENE_STEP, Phase.EXTRA_SCENE_STEP)
_fire_trigger = remembered(FireTrigger)


def is_alive(table: Table, layout: Layout, at: int) -> bool:
    """Whether a scene card shows an undefeated enemy."""
    return layout.faces[at].enemy is not None and not table.tokens[at].dead


def health_of(table: Table, face: Face) -> int:
    """CG-H-1: an enemy's health may grow with the number of players."""
    return face.health + face.health_per_hero * len(table.heroes)


def damage_of(table: Table, layout: Layout, enemy: str) -> int:
    """CG-ATTACK-5: an enemy's damage is all the tokens on its cards and its tracker."""
    damage = 0
    for at in layout.bearers[enemy]:
        damage += table.tokens[at].damage
    return damage


def intact_armors(table: Table, layout: Layout, at: int) -> tuple[int, ...]:
    """CG-ATTACK-10: the armors of one card that no token marks as broken."""
    armor = layout.faces[at].armor
    return _unbroken(len(armor), table.tokens[at].broken) if armor else ()


@lru_cache(maxsize=64)
def _unbroken(armors: int, broken: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(index for index in range(armors) if index not in broken)


def is_armored(table: Table, layout: Layout, at: int) -> bool:
    """Whether this card's enemy has an intact armor on any of its cards."""
    for other in layout.parts[at]:
        if len(layout.faces[other].armor) > len(table.tokens[other].broken):
            return True
    return False


def stunned_card(table: Table, layout: Layout, at: int) -> int | None:
    """The card that holds the stun token of this card's enemy."""
    for other in layout.parts[at]:
        if table.tokens[other].stunned:
            return other
    return None


def set_tokens(table: Table, at: int, tokens: Tokens) -> None:
    """Replace what lies on a scene card."""
    table.tokens = replaced(table.tokens, at, tokens)


def damage_enemy(
    table: Table,
    at: int,
    amount: int,
    seat: int | None,
    rule: str,
    cause: Cause = NO_CAUSE,
    blow: Blow | None = None,
) -> bool:
    """CG-ATTACK-8: deal damage unless armor is intact, and say whether any was dealt.

    CG-SCENE-7: the tokens go on the enemy's tracker, if one shows.
    """
    layout = table.layout()
    enemy = layout.faces[at].enemy
    if enemy is None or amount <= 0 or is_armored(table, layout, at):
        return False
    trackers = [other for other in layout.bearers[enemy] if layout.faces[other].tracks == enemy]
    change_damage(table, trackers[0] if trackers else at, at, amount, rule, cause, blow)
    table.queued += (find_defeat_task(seat),)
    return True


def heal_enemy(table: Table, at: int, amount: int, rule: str, cause: Cause) -> None:
    """Take damage tokens from an enemy's cards, in reading order."""
    layout = table.layout()
    enemy = layout.faces[at].enemy
    for other in () if enemy is None else layout.bearers[enemy]:
        healed = min(amount, table.tokens[other].damage)
        change_damage(table, other, at, -healed, rule, cause)
        amount -= healed


def change_damage(
    table: Table,
    at: int,
    meant: int,
    amount: int,
    rule: str,
    cause: Cause,
    blow: Blow | None = None,
) -> None:
    """Add damage tokens to one card, or take them from it, for the enemy on the card meant."""
    if amount:
        tokens = table.tokens[at]
        set_tokens(table, at, evolve(tokens, damage=tokens.damage + amount))
    if amount and table.log is not None:
        layout = table.layout()
        position, name = layout.positions[at], layout.faces[at].name
        table.tell_of(
            cause,
            EnemyDamageChanged,
            position=position,
            name=name,
            amount=amount,
            target=layout.faces[meant].name,
            blow=blow,
            rule=rule,
        )


def stun_enemy(table: Table, at: int, rule: str, cause: Cause) -> None:
    """CG-R-18: an enemy holds one stun token at most. CG-R-9: armor does not stop it."""
    if stunned_card(table, table.layout(), at) is None:
        _set_stun(table, at, True, rule, cause)


def shake_off_stun(table: Table, layout: Layout, at: int) -> bool:
    """CG-STATUS-2: a stunned enemy loses its token in place of activating. Say if it sits out.

    CG-R-19: in a scene step, that one token cancels all that any of its cards would do.
    """
    enemy = layout.faces[at].enemy
    if enemy in table.silenced:
        return True
    holder = stunned_card(table, layout, at)
    if holder is None or enemy is None:
        return False
    _set_stun(table, holder, False, "CG-STATUS-2")
    if table.phase in _SCENE_STEPS:
        table.silenced += (enemy,)
    return True


def _set_stun(table: Table, at: int, stunned: bool, rule: str, cause: Cause = NO_CAUSE) -> None:
    set_tokens(table, at, evolve(table.tokens[at], stunned=stunned))
    layout = table.layout()
    position, name = layout.positions[at], layout.faces[at].name
    table.tell_of(cause, EnemyStunChanged, position=position, name=name, stunned=stunned, rule=rule)


def counters_in(table: Table, counter: str) -> int:
    """CG-SCENE-8: the tokens in the marked areas with this ID that show."""
    total = 0
    for at in table.layout().areas.get(counter, ()):
        total += table.tokens[at].counters
    return total


def add_counters(table: Table, counter: str, amount: int, cause: Cause) -> None:
    """CG-SCENE-8: add to the first such area that shows, or take from each in reading order."""
    layout = table.layout()
    for at in layout.areas.get(counter, ()):
        change = max(amount, -table.tokens[at].counters)
        if change:
            counters = table.tokens[at].counters + change
            set_tokens(table, at, evolve(table.tokens[at], counters=counters))
            amount -= change
            table.tell_of(
                cause,
                CountersChanged,
                position=layout.positions[at],
                counter=counter,
                amount=change,
                counters=counters,
                rule="CG-SCENE-8",
            )


def trigger(
    table: Table, layout: Layout, at: int, on: Trigger, seat: int | None, rune: str | None = None
) -> bool:
    """CG-FLIP-1: queue the flips of one kind that a face has, and say whether it has any."""
    for flip in layout.faces[at].flips:
        if flip.on is on and flip.rune == rune:
            table.queued += (_fire_trigger(at, table.backs[at], on, seat, rune),)
            return True
    return False
