"""A shipped function, recompiled so that some of Python's own operations go through hooks.

Operators can be overloaded, so unknown values need no help with those. Calls, attributes,
subscripts, `is`, comprehensions and unpacking cannot. On real values, each hook does just what
Python would.
"""

import ast
import linecache
from copy import deepcopy
from functools import cache
from types import CodeType, FunctionType

from gowrules.proofs.paths import Beyond

HOOKS = "_hooks"
"""The global by which rewritten code finds its hooks."""

_ITEMS = "_items"


def _hook(name: str, *arguments: ast.expr, keywords: list[ast.keyword] | None = None) -> ast.Call:
    function = ast.Attribute(ast.Name(HOOKS, ast.Load()), name, ast.Load())
    return ast.Call(function, list(arguments), keywords or [])


def _joined(items: list[ast.expr]) -> ast.Call:
    parts = (
        it.value if isinstance(it, ast.Starred) else ast.Tuple([it], ast.Load()) for it in items
    )
    return _hook("joined", *parts)


class _Patterns(ast.NodeTransformer):
    """Most patterns compare with `==` and `isinstance`, and so need no help."""

    def visit_MatchSingleton(self, node: ast.MatchSingleton) -> ast.AST:
        """`True` is matched with `is`, so it becomes `bool(1)`."""
        if node.value is None:
            return node
        number = ast.MatchValue(ast.Constant(int(node.value)))
        return ast.MatchClass(ast.Name("bool", ast.Load()), [number], [], [])

    def visit_MatchMapping(self, node: ast.MatchMapping) -> ast.AST:
        raise Beyond("a pattern for a mapping")


class _Rewriter(ast.NodeTransformer):
    def visit_Call(self, node: ast.Call) -> ast.AST:
        if isinstance(node.func, ast.Name) and node.func.id == "super":
            return node
        self.generic_visit(node)
        if ast.Starred in map(type, node.args) and not node.keywords:
            return _hook("spread", node.func, _joined(node.args))
        return _hook("call", node.func, *node.args, keywords=node.keywords)

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        self.generic_visit(node)
        if not isinstance(node.ctx, ast.Load):
            return node
        return _hook("attribute", node.value, ast.Constant(node.attr))

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        self.generic_visit(node)
        return _hook("item", node.value, node.slice) if isinstance(node.ctx, ast.Load) else node

    def visit_Compare(self, node: ast.Compare) -> ast.AST:
        self.generic_visit(node)
        if not any(isinstance(operator, ast.Is | ast.IsNot) for operator in node.ops):
            return node
        if len(node.ops) > 1:
            raise Beyond("a chain of `is`")
        same = _hook("same", node.left, node.comparators[0])
        return same if isinstance(node.ops[0], ast.Is) else ast.UnaryOp(ast.Not(), same)

    def visit_Tuple(self, node: ast.Tuple) -> ast.AST:
        self.generic_visit(node)
        is_spread = isinstance(node.ctx, ast.Load) and ast.Starred in map(type, node.elts)
        return _joined(node.elts) if is_spread else node

    def visit_GeneratorExp(self, node: ast.GeneratorExp | ast.ListComp) -> ast.AST:
        """`[E for x in XS for y in YS]` is each of XS, giving each of YS, giving E."""
        if any(isinstance(inner, ast.NamedExpr) for inner in ast.walk(node)):
            return self.generic_visit(node)
        first, *others = node.generators
        source, first.iter = self.visit(first.iter), ast.Name(_ITEMS, ast.Load())
        if others:
            node.elt, node.generators = ast.ListComp(node.elt, others), [first]
        body = ast.Lambda(_parameters(_ITEMS), self.generic_visit(node))  # type: ignore[arg-type]
        return _hook("each", source, body, ast.Constant(bool(others)))

    visit_ListComp = visit_GeneratorExp

    def visit_For(self, node: ast.For) -> ast.AST:
        """A loop that only tests and returns is a search, in which one item decides."""
        inside = [inner for statement in node.body for inner in ast.walk(statement)]
        is_search = all(
            isinstance(inner, ast.If | ast.Return)
            for inner in inside
            if isinstance(inner, ast.stmt | ast.NamedExpr)
        )
        self.generic_visit(node)
        if is_search:
            node.iter = _hook("searched", node.iter)
        return node

    def visit_JoinedStr(self, node: ast.JoinedStr) -> ast.AST:
        fields = [part for part in node.values if isinstance(part, ast.FormattedValue)]
        names, values = [f"_{n}" for n in range(len(fields))], [self.visit(f.value) for f in fields]
        for field, name in zip(fields, names, strict=True):
            field.value = ast.Name(name, ast.Load())
        return _hook("text", ast.Lambda(_parameters(*names), node), *values)

    def visit_match_case(self, node: ast.match_case) -> ast.AST:
        pattern, guard = _Patterns().visit(node.pattern), node.guard and self.visit(node.guard)
        return ast.match_case(pattern, guard, [self.visit(line) for line in node.body])

    def visit_Try(self, node: ast.AST) -> ast.AST:
        raise Beyond("code that catches errors")

    visit_With = visit_Try

    def visit_While(self, node: ast.While) -> ast.AST:
        raise Beyond("a loop that may not end")


def _parameters(*names: str) -> ast.arguments:
    return ast.arguments([], [ast.arg(name) for name in names], None, [], [], None, [])


@cache
def _definitions(file: str) -> dict[tuple[int, str], list[ast.FunctionDef | ast.Lambda]]:
    """The functions of a file, by their first line and name."""
    found: dict[tuple[int, str], list[ast.FunctionDef | ast.Lambda]] = {}
    for node in ast.walk(ast.parse("".join(linecache.getlines(file)))):
        if isinstance(node, ast.FunctionDef):
            first = min([node.lineno, *(decorator.lineno for decorator in node.decorator_list)])
            found.setdefault((first, node.name), []).append(node)
        elif isinstance(node, ast.Lambda):
            found.setdefault((node.lineno, "<lambda>"), []).append(node)
    return found


@cache
def rewritten(function: FunctionType, hooks: object) -> FunctionType | None:
    """The function with hooks, or `None` if it cannot have them."""
    code = function.__code__
    nodes = _definitions(code.co_filename).get((code.co_firstlineno, code.co_name), [])
    if len(nodes) != 1:
        return None
    node = deepcopy(nodes[0])
    body = node.body if isinstance(node, ast.FunctionDef) else [ast.Return(node.body)]
    for parameter in ast.walk(node.args):
        if isinstance(parameter, ast.arg):
            parameter.annotation = None
    node.args.defaults, node.args.kw_defaults = [], [None] * len(node.args.kwonlyargs)
    # The outer function makes the free variables free again.
    module = ast.parse(f"def outer({', '.join(code.co_freevars)}):\n def inner(): pass")
    inner: ast.FunctionDef = module.body[0].body[0]  # type: ignore[attr-defined]
    try:
        inner.args, inner.body = node.args, [_Rewriter().visit(statement) for statement in body]
    except Beyond:
        return None
    new = compile(ast.fix_missing_locations(module), code.co_filename, "exec")
    for _ in range(2):
        new = next(constant for constant in new.co_consts if isinstance(constant, CodeType))
    cells = dict(zip(code.co_freevars, function.__closure__ or (), strict=True))
    closure = tuple(cells[name] for name in new.co_freevars)
    scope = function.__globals__ | {HOOKS: hooks}
    twin = FunctionType(new, scope, code.co_name, function.__defaults__, closure)
    twin.__kwdefaults__ = function.__kwdefaults__
    return twin
