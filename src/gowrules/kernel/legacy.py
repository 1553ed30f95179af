"""Builds handlers from loose functions, for the games whose decisions are not yet classes."""

from typing import Any

from gowrules.kernel import game, handlers


def _made(base: Any, parts: dict[str, Any]) -> Any:
    body = {
        name: staticmethod(part) if callable(part) and name != "task" else part
        for name, part in parts.items()
        if part is not None
    }
    return type(parts["task"].__name__, (base,), {"prompt": None, **body})()


def Choice(**parts: Any) -> Any:
    return _made(handlers.Choice, parts | ({"always": True} if parts.get("forms") else {}))


def Chance(**parts: Any) -> Any:
    return _made(handlers.Chance, parts)


def Game(*, prompt: Any, **parts: Any) -> Any:
    for handler in parts["handlers"]:
        if isinstance(handler, handlers.Question):
            type(handler).prompt = staticmethod(prompt)  # type: ignore
    parts["handlers"] = game.by_task(*parts["handlers"])
    return game.Game(**parts)
