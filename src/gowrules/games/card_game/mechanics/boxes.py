"""Queueing effects: those of a card, and those of the boxes that a hook wakes."""

from functools import lru_cache

from gowrules.games.card_game.content.effects import Effect
from gowrules.games.card_game.content.scenes import Box, Hook
from gowrules.games.card_game.mechanics.causes import by_face, cause_of
from gowrules.games.card_game.mechanics.shared import CLOSE_EVENT
from gowrules.games.card_game.state import Table
from gowrules.games.card_game.tasks import Cause, Origin, Resolve

_EVENTS_OF_THEIR_OWN = (Hook.SETUP, Hook.ROUND, Hook.RUNE)


def queue_effects(
    table: Table,
    effects: tuple[Effect, ...],
    seat: int | None,
    at: int | None,
    rule: str,
    cause: Cause,
) -> None:
    """Queue effects in their printed order."""
    table.queued += _resolving(effects, seat, at, rule, cause)


@lru_cache(maxsize=4096)
def _resolving(
    effects: tuple[Effect, ...], seat: int | None, at: int | None, rule: str, cause: Cause
) -> tuple[Resolve, ...]:
    return tuple(Resolve(effect, Origin(seat, at, rule, cause)) for effect in effects)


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
            quest = content.quest[table.quest]
            run_boxes(table, quest.boxes, hook, rune, cause_of(quest.id, quest.name), seat)
        for rejected in table.hindrances:
            if rejected in hooked:
                back = content.quest[rejected].hindrance
                run_boxes(table, back.boxes, hook, rune, cause_of(rejected, back.name), seat)
    if layout.hooks:
        for at, index in layout.hooks.get(hook, ()):
            box = layout.faces[at].boxes[index]
            if not (box.tied and table.tokens[at].dead):
                run_boxes(table, (box,), hook, rune, by_face(layout, at), seat, at)
    if hooked:
        for own in table.seats():
            hero = table.heroes[own]
            if (
                hero.id in hooked
                and not hero.down
                and (own == seat or hook in _EVENTS_OF_THEIR_OWN)
            ):
                cause = cause_of(hero.id, content.heroes[own].name)
                run_boxes(table, content.dashboards[own].passives, hook, rune, cause, own)


def run_boxes(
    table: Table,
    boxes: tuple[Box, ...],
    hook: Hook,
    rune: str | None,
    cause: Cause,
    seat: int | None,
    at: int | None = None,
) -> None:
    """Queue the effects of those boxes that wait for a hook."""
    for box in boxes:
        if box.on is hook and box.rune == rune:
            queue_effects(table, box.effects, seat, at, "CG-SCENE-6", cause)
            if hook in _EVENTS_OF_THEIR_OWN:
                table.queue(CLOSE_EVENT)
