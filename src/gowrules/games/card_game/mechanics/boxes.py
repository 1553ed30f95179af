"""Queueing effects: those of a card, and those of the boxes that a hook wakes."""

from functools import lru_cache

from gowrules.games.card_game.content.effects import Effect
from gowrules.games.card_game.content.scenes import Box, Hook
from gowrules.games.card_game.mechanics.shared import CLOSE_EVENT
from gowrules.games.card_game.state import Table
from gowrules.games.card_game.tasks import Origin, Resolve

_EVENTS_OF_THEIR_OWN = (Hook.SETUP, Hook.ROUND, Hook.RUNE)


def queue_effects(
    table: Table, effects: tuple[Effect, ...], seat: int | None, at: int | None, rule: str
) -> None:
    """Queue effects in their printed order."""
    table.queued += _resolving(effects, seat, at, rule)


@lru_cache(maxsize=4096)
def _resolving(
    effects: tuple[Effect, ...], seat: int | None, at: int | None, rule: str
) -> tuple[Resolve, ...]:
    return tuple(Resolve(effect, Origin(seat, at, rule)) for effect in effects)


def wake(table: Table, hook: Hook, seat: int | None = None, rune: str | None = None) -> None:
    """CG-SCENE-6: run the special rules of a hook that the hero in `seat`, or nobody, set off.

    CG-H-3: the quest's come first, then the hindrances', the scene's and the heroes'. A hero's
    own rules answer only their own deeds.
    """
    content = table.content
    if hook not in content.hooks:
        return
    hooked, layout = content.hooked[hook], table.layout()
    if hooked:
        if table.quest is not None and table.quest in hooked:
            run_boxes(table, content.quest[table.quest].boxes, hook, rune, seat)
        for rejected in table.hindrances:
            if rejected in hooked:
                run_boxes(table, content.quest[rejected].hindrance.boxes, hook, rune, seat)
    if layout.hooks:
        for at, index in layout.hooks.get(hook, ()):
            box = layout.faces[at].boxes[index]
            if not (box.tied and table.tokens[at].dead):
                run_boxes(table, (box,), hook, rune, seat, at)
    if hooked:
        for own in table.seats():
            hero = table.heroes[own]
            if (
                hero.id in hooked
                and not hero.down
                and (own == seat or hook in _EVENTS_OF_THEIR_OWN)
            ):
                run_boxes(table, content.dashboards[own].passives, hook, rune, own)


def run_boxes(
    table: Table,
    boxes: tuple[Box, ...],
    hook: Hook,
    rune: str | None,
    seat: int | None,
    at: int | None = None,
) -> None:
    """Queue the effects of those boxes that wait for a hook."""
    for box in boxes:
        if box.on is hook and box.rune == rune:
            queue_effects(table, box.effects, seat, at, "CG-SCENE-6")
            if hook in _EVENTS_OF_THEIR_OWN:
                table.queue(CLOSE_EVENT)
