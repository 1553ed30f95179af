"""Interacting with tokens, tiles and Monsters."""

from gowrules.games.board_game import events, tasks
from gowrules.games.board_game.content.keywords import HEROES, TokenKind
from gowrules.games.board_game.content.scenarios import Token
from gowrules.games.board_game.mechanics import interactions, selectors
from gowrules.games.board_game.mechanics.questions import Drawing
from gowrules.games.board_game.source import Source
from gowrules.games.board_game.state import Table
from gowrules.games.board_game.text.names import (
    named_hero,
    named_zone,
)
from gowrules.kernel.handlers import Automatic
from gowrules.kernel.piles import without
from gowrules.kernel.saying import Said, say


def use_object(table: Table, task: tasks.UseObject) -> None:
    """BG-INTERACT-1, BG-TOKEN-5: an object does what its kind and its Scenario say."""
    found = interactions.interaction_of(table, task.target)
    if found is None:
        return
    interaction, zone, entry = found
    if isinstance(interaction, Token):
        _use_token(table, task.seat, interaction)
        source = Source("BG-TOKEN-5", task.seat, task.seat, zone=zone, cause=entry)
    else:
        source = Source("BG-INTERACT-1", task.seat, task.seat, task.target, cause=entry)
    table.queue(tasks.Resolve(interaction.effects, source))


def _use_token(table: Table, seat: int, token: Token) -> None:
    if token.kind is TokenKind.CHEST:
        table.queue(tasks.OpenChest(seat, token.id))
    elif token.kind is TokenKind.VASE:
        _break_vase(table, token)
    elif token.kind is not TokenKind.TILE and not token.reusable:
        table.queue(tasks.TakeToken(token.id, "BG-TOKEN-5"))


def _break_vase(table: Table, vase: Token) -> None:
    """BG-TOKEN-4, BG-R-4: the vase goes, and each Monster within 1 takes 1 of its user's marks."""
    near = tuple(m.id for m in table.monsters if selectors.is_within(table, m.zone, vase.zone, 1))
    user = table.content.options.vase_user.seat
    table.queue(
        tasks.TakeToken(vase.id, "BG-R-4"),
        tasks.DamageEnemies(near, 1, user, "BG-TOKEN-4", vase.id),
    )


class OpeningChest(Drawing[tasks.OpenChest]):
    """BG-R-33: a chest has no face until it is opened."""

    task, kind, rule = tasks.OpenChest, "draw_chest", "BG-TOKEN-2"

    def prompt(self, table: Table, task: tasks.OpenChest) -> Said:
        zone = named_zone(table, table.ground.token[task.token].zone)
        template = "What does {hero} find in the chest in {zone}?"
        return say(template, hero=named_hero(table, task.seat), zone=zone, target=task.token)

    def urn(self, table: Table, task: tasks.OpenChest) -> tuple[str, ...]:
        return table.chests

    def answer(self, table: Table, task: tasks.OpenChest, face: str) -> None:
        """BG-TOKEN-2, BG-R-17: the opener gets the chest's reward, and then it goes for good."""
        table.chests = without(table.chests, face)
        table.tell(events.ChestOpened, hero=HEROES[task.seat], face=face, rule="BG-TOKEN-2")
        reward = tasks.Resolve(
            table.content.face[face].effects, Source("BG-TOKEN-2", task.seat, task.seat, cause=face)
        )
        table.queue(reward, tasks.TakeToken(task.token, "BG-TOKEN-2"))


def take_token(table: Table, task: tasks.TakeToken) -> None:
    """Remove a token that is still on the map."""
    if task.token in table.tokens:
        table.tokens = without(table.tokens, task.token)
        zone = table.ground.token[task.token].zone
        table.tell(
            events.TokenRemoved, token=task.token, zone=zone, rule=task.rule, cause=task.cause
        )


HANDLERS = (
    Automatic(tasks.UseObject, use_object),
    OpeningChest(),
    Automatic(tasks.TakeToken, take_token),
)
