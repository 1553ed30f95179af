"""Turning a group of scene cards, for a trigger or for an effect."""

from functools import lru_cache

from gowrules.games.card_game.content.effects import FlipCards
from gowrules.games.card_game.content.layout import Layout
from gowrules.games.card_game.content.packs import FlipMode
from gowrules.games.card_game.content.scenes import Flip, Hook, Side, Trigger
from gowrules.games.card_game.events import CardTurned
from gowrules.games.card_game.mechanics.boxes import queue_effects, wake
from gowrules.games.card_game.mechanics.causes import by_face
from gowrules.games.card_game.mechanics.enemies import (
    intact_armors,
    is_armored,
    set_tokens,
    trigger,
)
from gowrules.games.card_game.mechanics.heroes import beneficiary
from gowrules.games.card_game.mechanics.shared import find_defeat_task, remembered
from gowrules.games.card_game.pieces import Tokens
from gowrules.games.card_game.state import Table
from gowrules.games.card_game.tasks import Cause
from gowrules.kernel.piles import replaced

_tokens = remembered(Tokens)


def fires(table: Table, key: str) -> bool:
    """CG-R-21: note that something fires, unless it already has in this event."""
    if key in table.fired:
        return False
    table.fired += (key,)
    return True


@lru_cache(maxsize=4096)
def marked_cards(
    layout: Layout, front: tuple[str, ...], back: tuple[str, ...], mode: FlipMode
) -> tuple[int, ...]:
    """CG-FLIP-2: the cards to turn. CG-R-20: one already on its side stays, unless toggling."""
    toggle = mode is FlipMode.TOGGLE
    return tuple(
        at
        for at, card in enumerate(layout.cards)
        if card.back is not None
        and (
            (card.id in front and (toggle or layout.backs[at]))
            or (card.id in back and (toggle or not layout.backs[at]))
        )
    )


def turn_cards(
    table: Table, diagram: Flip | FlipCards, seat: int | None, rule: str, cause: Cause
) -> None:
    """CG-R-20: the group turns at once. CG-R-21: a new face may then be defeated at once.

    CG-FLIP-9: uncovered rewards go to the hero who caused it. CG-R-22: in reading order.
    """
    before = table.layout()
    group = marked_cards(before, diagram.front, diagram.back, table.content.options.flip_mode)
    if not group:
        return
    armored = [before.faces[at].enemy for at in group if intact_armors(table, before, at)]
    for at in group:
        turn(table, at, rule, cause)
    layout = table.layout()
    for at, face in enumerate(layout.faces if armored else ()):
        if face.enemy in armored and not is_armored(table, layout, at):
            trigger(table, layout, at, Trigger.ARMOR, seat)
    table.queued += (find_defeat_task(seat),)
    for at in group:
        for box in layout.faces[at].boxes:
            if box.on is Hook.REWARD:
                hero = beneficiary(table, seat)
                queue_effects(table, box.effects, hero, at, "CG-FLIP-9", by_face(layout, at))
    wake(table, Hook.FLIP, seat)


def turn(table: Table, at: int, rule: str, cause: Cause) -> None:
    """CG-FLIP-3: damage stays. CG-FLIP-4: all other tokens go, which restores armor (CG-R-9)."""
    table.show(replaced(table.backs, at, not table.backs[at]))
    set_tokens(table, at, _tokens(damage=table.tokens[at].damage))
    if at not in table.turned:
        table.turned += (at,)
    if at not in table.seen:
        table.seen = tuple([n for n in range(len(table.backs)) if n == at or n in table.seen])
        table.reveal()
    if table.log is not None:
        layout, side = table.layout(), Side.BACK if table.backs[at] else Side.FRONT
        position, name = layout.positions[at], layout.faces[at].name
        table.tell_of(cause, CardTurned, position=position, side=side, name=name, rule=rule)
