"""The checks that only one game has, added to those that serve them all."""

from collections.abc import Mapping
from random import Random
from typing import Any

from attrs import evolve

from gowrules import Transition, decision, legal_actions, step
from gowrules.games import board_game as bg
from gowrules.games import card_game
from gowrules.games.card_game.content.scenes import Quest, Side
from gowrules.games.card_game.rules import GAME
from gowrules.games.card_game.state import Table
from gowrules.kernel.agenda import settle
from gowrules.verify.audit import Checks
from gowrules.verify.findings import Tally, require, trying
from gowrules.verify.secrecy import check_alike
from properties.machines.board_mirror import check_events_rebuild_the_view

_BUILDING = ("discard", "pay", "place", "finish")


def check_nothing_begun_lapses(state: bg.State, random: Random, tally: Tally) -> None:
    """A task with no option lapses silently, so a dead end would pass for a finished action."""
    asked = decision(state)
    for action in legal_actions(state) if asked and asked.players else ():
        assert asked is not None
        with trying(action):
            if due := _next_kind(state, asked.kind, action):
                tally["board game actions followed up"] += 1
                after = step(state, action)
                following = decision(after)
                finished = due == "finish" and after.boss.stage is bg.Stage.DEFEATED
                goes_on = finished or (following is not None and following.kind == due)
                require(goes_on, "completion", f"{action!r} begins what cannot be finished.")


def _next_kind(state: bg.State, kind: str, action: bg.Action) -> str | None:
    """The decision that must follow an action, if it is part of a compound one."""
    match action:
        case bg.Move():
            return "move"
        case bg.Attack():
            return "place"
        case bg.Interact(target="boss"):
            return "finish"
        case bg.UseAbility() if state.content.ability[action.ability].cost:
            return "pay"
    return kind if kind in _BUILDING and not isinstance(action, bg.Done) else None


def note_boss_stage(
    before: bg.State, action: object, transition: Transition[bg.State, Any], tally: Tally
) -> None:
    """Count the steps that end in each stage of the Boss."""
    tally[f"boss {transition.state.boss.stage}"] += 1


def check_unseen_sides(state: card_game.State, random: Random, tally: Tally) -> None:
    """CG-R-28: the card game's secrets are printed, so the twin has another print run."""
    if state.outcome is not None:
        return
    content, before, table = state.content, GAME.read(state), GAME.thaw(state)
    table.content = evolve(
        content,
        quests=tuple(_reprinted(before, quest) for quest in content.quests),
        bosses=tuple(_reprinted(before, quest) for quest in content.bosses),
    )
    tally["twins with other secrets"] += 1
    check_alike(state, settle(GAME, table), random.choice((None, *state.players)), random)


def _reprinted(table: Table, quest: Quest) -> Quest:
    """A quest with another name on every side that nobody has seen."""
    if quest.id not in table.hindrances:
        quest = evolve(quest, hindrance=evolve(quest.hindrance, name="Unseen"))
    laid_out = table.content.scenery[quest.id].cards
    scene = []
    for card in quest.scene:
        at, hidden = laid_out.index(card), {Side.FRONT, Side.BACK}
        if quest.id == table.quest:
            hidden = set() if at in table.seen else {Side.FRONT if table.backs[at] else Side.BACK}
        faces = {side.value: getattr(card, side) for side in hidden}
        renamed = {side: evolve(face, name="Unseen") for side, face in faces.items() if face}
        scene.append(evolve(card, **renamed))
    return evolve(quest, scene=tuple(scene))


_SHARED = Checks()
CHECKS: Mapping[str, Checks] = {
    "board_game": Checks(
        (*_SHARED.steps, check_events_rebuild_the_view, note_boss_stage),
        (*_SHARED.inspections, check_nothing_begun_lapses),
    ),
    "card_game": Checks(_SHARED.steps, (*_SHARED.inspections, check_unseen_sides)),
    "godtear": _SHARED,
    "fateforge": _SHARED,
    "gog": _SHARED,
}
