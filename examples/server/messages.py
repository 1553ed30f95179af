"""What the requests hold, and what the answers do."""

import json
from typing import Any, TypeAlias

from fastapi import HTTPException
from pydantic import BaseModel, ConfigDict, Field

import gowrules
from gowrules.games import board_game

LAST_VERSION = 2**53

Plan: TypeAlias = gowrules.Plan[board_game.Action]
Step: TypeAlias = gowrules.Transition[board_game.State, board_game.Event]


class Body(BaseModel):
    """A request, in which nothing is coerced or ignored."""

    model_config = ConfigDict(strict=True, extra="forbid")


class NewGame(Body):
    """What the host may choose. The seed is not among it, since it foretells every draw."""

    player: str = "kratos"
    scenario: str | None = None
    options: dict[str, str | bool] = {}


class Join(Body):
    """The invitation that the host passed on."""

    invitation: str = Field(pattern=r"^[A-Za-z0-9_-]{1,100}$")


class Play(Body):
    """An item of `view.decision.actions`, and the version of the game that it answers."""

    version: int = Field(ge=0, le=LAST_VERSION)
    action: dict[str, Any]

    def read(self) -> board_game.Action:
        """The action."""
        try:
            return gowrules.from_json(json.dumps(self.action), board_game.Action)
        except gowrules.FormatError as error:
            raise refuse(422, "not_an_action", str(error)) from None


class PlayPlan(Body):
    """An item of `plans`, and the version of the game that it was made for."""

    version: int = Field(ge=0, le=LAST_VERSION)
    plan: dict[str, Any]

    def read(self) -> Plan:
        """The plan. Its words are the client's own by now, and are not used."""
        try:
            plan = gowrules.from_json(json.dumps(self.plan), Plan)
        except gowrules.FormatError as error:
            raise refuse(422, "not_a_plan", str(error)) from None
        if not plan.actions:
            raise refuse(422, "not_a_plan", "A plan has at least one action.")
        return plan


def refuse(status: int, code: str, message: str) -> HTTPException:
    """An error with a word for programs and a sentence for people."""
    return HTTPException(status, {"code": code, "message": message})


def stale(version: int) -> HTTPException:
    """The error for a request that was made for another position."""
    return refuse(409, "stale", f"The game is not at version {version}. Look again.")


def plain(
    thing: board_game.View
    | board_game.Content
    | board_game.Event
    | Plan
    | gowrules.Preview[board_game.Event, board_game.View]
    | gowrules.Labels
    | gowrules.Refusal,
    content: bool = True,
) -> Any:
    """Something that a client may see, as JSON data. A state never goes through here."""
    return json.loads(gowrules.to_json(thing, content=content))["data"]


def log_for(step: Step, player: str) -> list[Any]:
    """The events of one step, as one player may see them."""
    view = gowrules.view(step.state, player)
    return [
        {"event": plain(event), "text": gowrules.describe(event, view)}
        for event in step.events_for(player)
    ]
