"""A pure, typed rules engine for tabletop games."""

from typing import TYPE_CHECKING

from gowrules.files import from_json, load_pack, to_json
from gowrules.formats.labels import Labels
from gowrules.games.board_game import new_game, trace_new_game
from gowrules.kernel.adjusting import adjust, change_forms
from gowrules.kernel.api import (
    Transition,
    decision,
    describe,
    legal_actions,
    reseed,
    step,
    to_svg,
    trace,
    view,
    violations,
    why_not,
)
from gowrules.kernel.changes import Adjustment, BaseChange
from gowrules.kernel.content import Pack
from gowrules.kernel.decisions import Decision, Plan
from gowrules.kernel.errors import (
    EndlessChain,
    Fault,
    FormatError,
    GowrulesError,
    HistoryError,
    IllegalAction,
    PackError,
    Refusal,
    SetupError,
)
from gowrules.kernel.foresight import Preview, WaitsOn, preview
from gowrules.kernel.forms import FieldKind, Form, FormField
from gowrules.kernel.game import GameState, GameView
from gowrules.kernel.gestures import obvious_action, plans, things
from gowrules.kernel.history import Amendment, History
from gowrules.kernel.impasses import why_no_plan
from gowrules.kernel.invariants import Violation
from gowrules.kernel.records import BaseAction, BaseEvent, Outcome
from gowrules.kernel.reentry import OldEntry
from gowrules.kernel.saying import Details
from gowrules.repacking import with_pack
from gowrules.rulebook import rule_text

__version__ = "0.2.0.dev0"

__all__ = [
    "Adjustment",
    "Amendment",
    "BaseAction",
    "BaseChange",
    "BaseEvent",
    "Decision",
    "Details",
    "EndlessChain",
    "Fault",
    "FieldKind",
    "Form",
    "FormField",
    "FormatError",
    "GameState",
    "GameView",
    "GowrulesError",
    "History",
    "HistoryError",
    "IllegalAction",
    "Labels",
    "OldEntry",
    "Outcome",
    "Pack",
    "PackError",
    "Plan",
    "Preview",
    "Refusal",
    "SetupError",
    "Transition",
    "Violation",
    "WaitsOn",
    "adjust",
    "change_forms",
    "decision",
    "describe",
    "from_json",
    "legal_actions",
    "load_pack",
    "new_game",
    "obvious_action",
    "plans",
    "preview",
    "reseed",
    "rule_text",
    "simulate",
    "step",
    "things",
    "to_json",
    "to_svg",
    "trace",
    "trace_new_game",
    "view",
    "violations",
    "why_no_plan",
    "why_not",
    "with_pack",
]

if TYPE_CHECKING:
    from gowrules.simulation import simulate
else:

    def __getattr__(name: str) -> object:
        # Simulation brings in the bots and the executors, which most programs never need.
        if name != "simulate":
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from gowrules.simulation import simulate

        return simulate
