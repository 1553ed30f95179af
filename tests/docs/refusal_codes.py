"""The manual's page of refusal codes, read from the source.

`python -m tests.docs.refusal_codes` writes it.
"""

import ast
from collections import defaultdict
from functools import cache
from itertools import product
from pathlib import Path

import gowrules
from gowrules.games import NAMES, package_named
from gowrules.kernel.game import GAMES
from gowrules.kernel.words import capitalised

SOURCE = Path(gowrules.__file__).parent
PAGE = Path(__file__).parents[2] / "docs" / "reference" / "refusals.md"
PROMPT = "*"
"""Stands for the details of the open decision's prompt."""
OPENING = """\
# Refusal codes

Every `code` that `why_not`, `why_no_plan` and `IllegalAction` can give, with the keys that its
`details` may have. A code with several sentences has only some of its keys at a time. `*` stands
for the details of the open decision, `FIELD` for a condition's or an effect's fields, and `KIND`
for a kind of piece.

`python -m tests.docs.refusal_codes` makes this page from the source, and tests hold it to the
source and to played games.
"""


class Source:
    """Some modules, in which a value is followed back to where it is written."""

    def __init__(self, paths):
        self.nodes = [it for path in paths for it in ast.walk(ast.parse(path.read_text("utf-8")))]
        self.parents = {part: it for it in self.nodes for part in ast.iter_child_nodes(it)}
        self.calls, self.defined = defaultdict(list), defaultdict(list)
        for node in self.nodes:
            match node:
                case ast.Call(func=ast.Name(name) | ast.Attribute(attr=name)):
                    self.calls[name].append(node)
                case ast.FunctionDef(name=name):
                    self.defined[name].append(node)

    def ancestors(self, node):
        while node in self.parents:
            yield (node := self.parents[node])

    def nearest(self, definitions, user):
        """Those in the user's own module, if there are any."""
        *_, home = self.ancestors(user)
        return [it for it in definitions if home in self.ancestors(it)] or definitions

    def origins(self, name):
        """The expressions whose value a variable may have."""
        node = name
        for outer in self.ancestors(name):
            blocks = (getattr(outer, it, None) for it in ("body", "orelse"))
            for block in (it for it in blocks if isinstance(it, list) and node in it):
                before = block if isinstance(outer, ast.Module) else block[: block.index(node)]
                for statement in before[::-1]:
                    if found := [*assigned(name.id, statement)]:
                        return found
            if isinstance(outer, ast.FunctionDef) and (passed := self.passed(name.id, outer)):
                return passed
            node = outer
        return []

    def passed(self, parameter, function):
        names = [it.arg for it in function.args.args]
        calls = self.calls[function.name]
        calls = [it for it in calls if function in self.nearest(self.defined[function.name], it)]
        if parameter == getattr(function.args.vararg, "arg", None):
            return [it for call in calls for it in call.args[len(names) :]]
        if parameter not in names:
            return []
        at = names.index(parameter) - (names[0] == "self")
        named = [it.value for call in calls for it in call.keywords if it.arg == parameter]
        return named + [it for call in calls for it in call.args[at : at + 1]]

    def texts(self, node, seen=()):
        """The strings that an expression may be. A part that is computed is named in capitals."""
        match node:
            case ast.Constant(str(text)):
                return {text}
            case ast.IfExp(body=one, orelse=other):
                return self.texts(one, seen) | self.texts(other, seen)
            case ast.Name() if node not in seen:
                return {it for one in self.origins(node) for it in self.texts(one, (*seen, node))}
            case ast.FormattedValue(value):
                return self.texts(value, seen) or {ast.unparse(value).upper()}
            case ast.JoinedStr(parts):
                return {*map("".join, product(*(self.texts(it, seen) for it in parts)))}
        return set()

    def keys(self, node, seen=()):
        """The details that a sentence, or a dictionary of its parts, may have."""
        found, parts = set(), []
        match node:
            case ast.Call(func=ast.Name("say"), keywords=keywords):
                found = {it.arg for it in keywords if it.arg}
                parts = [it.value for it in keywords if not it.arg]
            case ast.Call(func=ast.Attribute(attr="prompt")):
                found = {PROMPT}
            case ast.Call(func=ast.Name("figures_of")):
                found = {"FIELD"}
            case ast.Call(func=ast.Name("joined" | "as_said" | "Said" | "Details"), args=args):
                parts = args
            case ast.Call(func=ast.IfExp(body=one, orelse=other)):
                parts = [it for func in (one, other) for it in self.results(func, node)]
            case ast.Call(func=func):
                parts = self.results(func, node)
            case ast.Dict(keys=keys, values=values):
                found = {it.value for it in keys if isinstance(it, ast.Constant)}
                parts = [it for key, it in zip(keys, values, strict=True) if key is None]
            case ast.Subscript(value=ast.Name() as table):
                held = self.origins(table)
                parts = [it for one in held for it in getattr(one, "values", [one])]
            case ast.ListComp(elt=item):
                parts = [item]
            case ast.Name():
                parts = self.origins(node)
            case ast.IfExp(body=one, orelse=other) | ast.BinOp(left=one, right=other):
                parts = [one, other]
            case ast.Attribute(value=value, attr="details") | ast.Starred(value):
                parts = [value]
            case ast.BoolOp(values=values):
                parts = values
        return found.union(*(self.keys(it, (*seen, node)) for it in parts if it not in seen))

    def results(self, func, call):
        functions = self.nearest(self.defined[getattr(func, "id", getattr(func, "attr", ""))], call)
        returns = (it for one in functions for it in ast.walk(one) if isinstance(it, ast.Return))
        return [it.value for it in returns if it.value]

    def refusals(self):
        """Each call's code and message. Two that are assigned together go together."""
        # `cannot` only passes its arguments on, so each call of it counts in place of its own.
        wrappers = self.defined["cannot"]
        calls = [it for it in self.calls["refuse"] if not {*wrappers} & {*self.ancestors(it)}]
        for code, _, message in (it.args for it in calls + self.calls["cannot"] * len(wrappers)):
            codes = self.origins(code) if isinstance(code, ast.Name) else []
            if codes and all(isinstance(self.parents[it], ast.Tuple) for it in codes):
                yield from ((it, self.parents[it].elts[-1]) for it in codes)
            else:
                yield code, message


def assigned(name, statement):
    """What a statement may leave in a variable. A branch that returns leaves nothing."""
    match statement:
        case ast.Assign([ast.Name(target)], value) | ast.AnnAssign(ast.Name(target), value=value):
            yield from [value] * (target == name)
        case ast.Assign([ast.Tuple(targets)], value):
            for one in (value.body, value.orelse) if isinstance(value, ast.IfExp) else (value,):
                values = one.elts if isinstance(one, ast.Tuple) else [one] * len(targets)
                pairs = zip(targets, values, strict=False)
                yield from (it for target, it in pairs if getattr(target, "id", None) == name)
        case ast.If() | ast.Match():
            cases = [it.body for it in getattr(statement, "cases", ())]
            for block in cases or (statement.body, statement.orelse):
                if block and not isinstance(block[-1], ast.Return):
                    yield from (it for part in block for it in assigned(name, part))


@cache
def codes_of(game):
    """By code, its details' keys. `None` gives those that the kernel words."""
    shared, kernel = SOURCE / "kernel" / "refusals.py", {*(SOURCE / "kernel").glob("*.py")}
    paths = (
        kernel - {shared} if game is None else {shared, *(SOURCE / "games" / game).rglob("*.py")}
    )
    source, found = Source(sorted(paths)), defaultdict(set)
    for code, message in source.refusals():
        assert source.texts(code), ast.unparse(code)
        # The kernel's `unknown` has no `WHAT` in a game that never calls it.
        for text in source.texts(code) - {"unknown_WHAT"}:
            found[text] |= source.keys(message)
    return dict(sorted(found.items()))


def page():
    lines = [OPENING]
    for game in (None, *NAMES):
        title = "Every game" if game is None else package_named(game) and GAMES[game].title
        lines += [f"## {capitalised(title)}", "", "| Code | Details |", "|---|---|"]
        for code, keys in codes_of(game).items():
            details = ", ".join(f"`{it}`" for it in sorted(keys))
            lines.append(f"| `{code}` | {details} |")
        lines.append("")
    return "\n".join(lines)


if __name__ == "__main__":
    PAGE.write_text(page(), "utf-8")
