"""Changes to the scene's cards, and to what lies on them."""

from typing import assert_never

from gowrules.games.card_game import changes
from gowrules.games.card_game.chapters import flips, quests
from gowrules.games.card_game.content.scenes import Side, Trigger
from gowrules.games.card_game.events import Phase
from gowrules.games.card_game.mechanics import enemies, turning
from gowrules.games.card_game.refereeing import heroes
from gowrules.games.card_game.refereeing.timing import check_between_actions, check_in_a_quest
from gowrules.games.card_game.state import Table
from gowrules.games.card_game.tasks import NO_CAUSE
from gowrules.games.card_game.text.phrases import named_face
from gowrules.kernel.copying import evolve
from gowrules.kernel.errors import IllegalAction
from gowrules.kernel.piles import pile
from gowrules.kernel.refereeing import cannot, check_range
from gowrules.kernel.saying import Phrase, say

MOST_TOKENS = 9_999


def set_damage(table: Table, change: changes.SetDamage) -> None:
    """CG-ATTACK-5: an enemy's damage is the tokens on all its cards. This sets those on one."""
    check_in_a_quest(table)
    if change.target in table.players:
        heroes.set_damage(table, table.players.index(change.target), change.damage)
        return
    at = table.layout().positions.index(change.target)
    check_range("The damage", change.damage, 0, MOST_TOKENS, "CG-FIX-1")
    enemies.set_tokens(table, at, evolve(table.tokens[at], damage=change.damage))


def set_status(table: Table, change: changes.SetStatus) -> None:
    """Each status is for its own kind of target."""
    target, on = change.target, change.on
    check_in_a_quest(table)
    match change.status:
        case "stunned":
            _set_stun(table, _enemy_at(table, change), on)
        case "defeated":
            _set_defeat(table, change)
        case "spent":
            if target not in table.content.ids("abilities"):
                raise _not_for(change, "a companion's ability")
            table.spent = pile({*table.spent, target} if on else {*table.spent} - {target})
        case "moved":
            if table.phase is not Phase.HERO_STEP or target != table.players[table.active or 0]:
                raise _not_for(change, "the hero whose hero step it is")
            table.moves = int(on)
        case "won":
            if target != table.quest:
                raise _not_for(change, "the quest that is being played")
            if on:
                table.queued = ()
                quests.win(table, target)
        case _:
            assert_never(change.status)


def _not_for(change: changes.SetStatus, what: str) -> IllegalAction:
    said = say("Only {what} can count as {status}.", what=what, status=change.status)
    return cannot("wrong_target", "CG-FIX-1", said)


def _enemy_at(table: Table, change: changes.SetStatus) -> int:
    layout = table.layout()
    for at, position in enumerate(layout.positions):
        if position == change.target and layout.faces[at].enemy is not None:
            return at
    raise _not_for(change, "a scene card that shows an enemy")


def _set_stun(table: Table, at: int, on: bool) -> None:
    """CG-R-18: an enemy holds one stun token at most."""
    for part in table.layout().parts[at]:
        enemies.set_tokens(table, part, evolve(table.tokens[part], stunned=on and part == at))


def _set_defeat(table: Table, change: changes.SetStatus) -> None:
    """CG-R-19: an enemy is defeated on all its cards, or on none."""
    check_between_actions(table)
    layout, enemy = table.layout(), change.target
    if enemy not in table.defeated:
        enemy = layout.faces[_enemy_at(table, change)].enemy or ""
    cards = layout.enemies.get(enemy, ())
    if not change.on:
        table.defeated = tuple(it for it in table.defeated if it != enemy)
        for at in cards:
            enemies.set_tokens(table, at, evolve(table.tokens[at], dead=False))
    elif living := [at for at in cards if not table.tokens[at].dead]:
        flips.defeat(table, layout, enemy, living, None)


def set_armor(table: Table, change: changes.SetArmor) -> None:
    """CG-FLIP-7: the loss of an enemy's last armor fires its flips."""
    check_in_a_quest(table)
    check_between_actions(table)
    layout = table.layout()
    at = layout.positions.index(change.position)
    tokens, armors, name = table.tokens[at], len(layout.faces[at].armor), named_face(table, at)
    if not armors:
        raise cannot("no_armor", "CG-ATTACK-10", say("{position} shows no armor.", position=name))
    what = Phrase(change.position, f"An armor of {name.words}")
    check_range(what, change.armor, 0, armors - 1, "CG-ATTACK-10")
    broken = {*tokens.broken, change.armor} if change.broken else {*tokens.broken} - {change.armor}
    was_armored = enemies.is_armored(table, layout, at)
    enemies.set_tokens(table, at, evolve(tokens, broken=tuple(sorted(broken))))
    if was_armored and not enemies.is_armored(table, layout, at):
        for part in layout.parts[at]:
            enemies.trigger(table, layout, part, Trigger.ARMOR, None)


def set_side(table: Table, change: changes.SetSide) -> None:
    """CG-R-28: no refusal tells whether a card has a back. One with none shows the same face."""
    check_in_a_quest(table)
    check_between_actions(table)
    at = table.layout().positions.index(change.position)
    if table.backs[at] != (change.side == Side.BACK):
        turning.turn(table, at, "CG-FIX-1", NO_CAUSE)
