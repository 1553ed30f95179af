"""The routes. None holds a rule, or knows whose turn it is: `player=` leaves that to the engine."""

import json
import secrets
from pathlib import Path
from typing import Annotated, Any

from fastapi import Depends, FastAPI, HTTPException, Query, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from pydantic import BaseModel, ConfigDict, Field
from starlette.middleware.body_limit import RequestBodyLimitMiddleware

import gowrules
from examples.server.store import Seat, Store
from gowrules.games import board_game

LARGEST_BODY = 64 * 1024
LAST_VERSION = 2**53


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


def refuse(status: int, code: str, message: str, **more: object) -> HTTPException:
    """An error with a word for programs and a sentence for people."""
    return HTTPException(status, {"code": code, "message": message, **more})


def plain(thing: board_game.View | board_game.Event) -> Any:
    """A view or an event as JSON data. A state never goes through here."""
    return json.loads(gowrules.to_json(thing))["data"]


def log_for(
    step: gowrules.Transition[board_game.State, board_game.Event], player: str
) -> list[Any]:
    """The events of one step, as one player may see them."""
    view = gowrules.view(step.state, player)
    return [
        {"event": plain(event), "text": gowrules.describe(event, view)}
        for event in step.events_for(player)
    ]


def create_app(database: Path) -> FastAPI:
    """A server that keeps its games in this file."""
    store = Store(database)
    app = FastAPI(title="gowrules example server")
    app.add_middleware(RequestBodyLimitMiddleware, max_body_size=LARGEST_BODY)

    def seated(bearer: Annotated[HTTPAuthorizationCredentials, Depends(HTTPBearer())]) -> Seat:
        seat = store.seat(bearer.credentials)
        if seat is None:
            raise refuse(401, "unknown_token", "That token holds no seat.")
        return seat

    def update(seat: Seat, state: board_game.State, version: int, after: int) -> dict[str, Any]:
        view = gowrules.view(state, seat.player)
        actions = view.decision.actions if view.decision else ()
        return {
            "version": version,
            "view": plain(view),
            "labels": [gowrules.describe(action, view) for action in actions],
            "events": store.events(seat, after, version),
        }

    @app.post("/games", status_code=201)
    def new_game(body: NewGame) -> dict[str, str]:
        """Start a game and take one seat. The invitation is for the other player."""
        try:
            seed = secrets.randbits(128)
            state = gowrules.new_game(seed=seed, scenario=body.scenario, options=body.options)
            gowrules.view(state, body.player)
        except gowrules.SetupError as error:
            raise refuse(422, "bad_setup", str(error)) from None
        [guest] = [player for player in state.players if player != body.player]
        token, invitation = store.create(gowrules.to_json(state), body.player, guest)
        return {"player": body.player, "token": token, "invitation": invitation}

    @app.post("/seats", status_code=201)
    def join(body: Join) -> dict[str, str]:
        """Take the other seat."""
        joined = store.join(body.invitation)
        if joined is None:
            raise refuse(404, "unknown_invitation", "That invitation is unknown, or was used.")
        player, token = joined
        return {"player": player, "token": token}

    @app.get("/game")
    def look(
        seat: Annotated[Seat, Depends(seated)],
        after: Annotated[int, Query(ge=0, le=LAST_VERSION)] = 0,
    ) -> dict[str, Any]:
        """Your view, and your events since the version `after`."""
        version, save = store.load(seat.game)
        return update(seat, gowrules.from_json(save, board_game.State), version, after)

    @app.post("/game/actions")
    def play(seat: Annotated[Seat, Depends(seated)], body: Play) -> dict[str, Any]:
        """Take an action. It is applied at most once, however often it is sent."""
        stale = refuse(409, "stale", f"The game is not at version {body.version}. Look again.")
        version, save = store.load(seat.game)
        if version != body.version:
            raise stale
        state = gowrules.from_json(save, board_game.State)
        try:
            action = gowrules.from_json(json.dumps(body.action), board_game.Action)
            step = gowrules.trace(state, action, player=seat.player)
        except gowrules.FormatError as error:
            raise refuse(422, "not_an_action", str(error)) from None
        except gowrules.IllegalAction as error:
            why = error.refusal
            status = 403 if why.code == "not_your_decision" else 422
            raise refuse(status, why.code, why.message, rule=why.rule) from None
        logs = {player: log_for(step, player) for player in state.players}
        if not store.advance(seat.game, version, gowrules.to_json(step.state), logs):
            raise stale
        return update(seat, step.state, version + 1, version)

    @app.exception_handler(RequestValidationError)
    def malformed(request: Request, error: RequestValidationError) -> JSONResponse:
        # FastAPI's own answer repeats the input, and so fails on NaN or on broken Unicode.
        message = "; ".join(f"{list(found['loc'])!a}: {found['msg']}" for found in error.errors())
        return JSONResponse({"detail": {"code": "bad_request", "message": message}}, 422)

    return app
