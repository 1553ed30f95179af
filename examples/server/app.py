"""The routes. None holds a rule, or knows whose turn it is: `player=` leaves that to the engine."""

import secrets
from itertools import islice
from pathlib import Path
from typing import Annotated, Any

from fastapi import Depends, FastAPI, Query, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from starlette.middleware.body_limit import RequestBodyLimitMiddleware

import gowrules
from examples.server.messages import (
    LAST_VERSION,
    Join,
    NewGame,
    Play,
    PlayPlan,
    log_for,
    plain,
    refuse,
    stale,
)
from examples.server.store import Seat, Store
from gowrules.games import board_game

LARGEST_BODY = 64 * 1024
MOST_PLANS = 100
MOST_INVOLVED = 20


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

    def load(seat: Seat) -> tuple[int, board_game.State]:
        version, save = store.load(seat.game)
        return version, gowrules.from_json(save, board_game.State)

    def load_at(seat: Seat, wanted: int) -> board_game.State:
        version, state = load(seat)
        if version != wanted:
            raise stale(wanted)
        return state

    def update(
        seat: Seat, state: board_game.State, version: int, after: int, content: bool
    ) -> dict[str, Any]:
        view = gowrules.view(state, seat.player)
        return {
            "version": version,
            "view": plain(view, content),
            "labels": gowrules.Labels.of(view).actions,
            "events": store.events(seat, after, version),
        }

    def advance(seat: Seat, body: Play | PlayPlan, content: bool) -> dict[str, Any]:
        game = gowrules.History(load_at(seat, body.version)).play(body.read(), player=seat.player)
        state, taken = game.state, game.transitions
        logs = {it: [line for step in taken for line in log_for(step, it)] for it in state.players}
        if not store.advance(seat.game, body.version, gowrules.to_json(state), logs):
            raise stale(body.version)
        return update(seat, state, body.version + 1, body.version, content)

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
        content: bool = True,
    ) -> dict[str, Any]:
        """Your view, and your events since the version `after`."""
        version, state = load(seat)
        return update(seat, state, version, after, content)

    @app.get("/game/content")
    def content(seat: Annotated[Seat, Depends(seated)]) -> dict[str, Any]:
        """What a light view leaves out. It is the same throughout a game."""
        _, state = load(seat)
        return {"content": plain(gowrules.view(state, seat.player).content)}

    @app.post("/game/actions")
    def play(
        seat: Annotated[Seat, Depends(seated)], body: Play, content: bool = True
    ) -> dict[str, Any]:
        """Take an action. It is applied at most once, however often it is sent."""
        return advance(seat, body, content)

    @app.get("/game/plans")
    def plans(
        seat: Annotated[Seat, Depends(seated)],
        involving: Annotated[tuple[str, ...], Query(max_length=MOST_INVOLVED)] = (),
    ) -> dict[str, Any]:
        """Your first plans that involve all these IDs, and whether there are more, or why none."""
        version, state = load(seat)
        search = gowrules.plans(state, player=seat.player, involving=involving)
        found = [plain(plan) for plan in islice(search, MOST_PLANS)]
        why = None if found else gowrules.why_no_plan(state, involving, player=seat.player)
        more = next(search, None) is not None
        return {"version": version, "plans": found, "more": more, "refusal": why and plain(why)}

    @app.post("/game/plans")
    def play_plan(seat: Annotated[Seat, Depends(seated)], body: PlayPlan) -> dict[str, Any]:
        """Take all the actions of a plan, or none."""
        return advance(seat, body, content=False)

    @app.post("/game/previews")
    def preview(seat: Annotated[Seat, Depends(seated)], body: PlayPlan) -> dict[str, Any]:
        """What is sure to follow from a plan. Nothing changes."""
        sure = gowrules.preview(load_at(seat, body.version), body.read(), player=seat.player)
        return {"preview": plain(sure, content=False), "labels": plain(gowrules.Labels.of(sure))}

    @app.get("/rules/{rule}")
    def rule_text(rule: str) -> dict[str, str]:
        """The rule that a decision, an event or a refusal cites."""
        try:
            return {"text": gowrules.rule_text(rule)}
        except gowrules.SetupError as error:
            raise refuse(404, "unknown_rule", str(error)) from None

    @app.exception_handler(gowrules.IllegalAction)
    def illegal(request: Request, error: gowrules.IllegalAction) -> JSONResponse:
        status = 403 if error.refusal.code == "not_your_decision" else 422
        return JSONResponse({"detail": plain(error.refusal)}, status)

    @app.exception_handler(RequestValidationError)
    def malformed(request: Request, error: RequestValidationError) -> JSONResponse:
        # FastAPI's own answer repeats the input, and so fails on NaN or on broken Unicode.
        message = "; ".join(f"{list(found['loc'])!a}: {found['msg']}" for found in error.errors())
        return JSONResponse({"detail": {"code": "bad_request", "message": message}}, 422)

    return app
