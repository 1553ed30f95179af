"""Has mutmut rewrite the files in the working directory, and describes each mutant."""

import ast
import difflib
import hashlib
from collections.abc import Iterator
from pathlib import Path

from attrs import frozen
from mutmut.mutation.file_mutation import mutate_file_contents
from mutmut.utils.file_utils import walk_mutatable_files
from mutmut.utils.format_utils import get_mutant_name


@frozen
class Mutant:
    """One small change to one function.

    Attributes:
        name: mutmut's name for it.
        digest: Changes if the function or the mutation does.
        diff: The lines taken out and put in.
        path: The rewritten file.
        lines: A test can notice the change only if it runs one of these lines of that file.
    """

    name: str
    digest: str
    diff: str
    path: Path
    lines: range

    @property
    def function(self) -> str:
        return self.name.rpartition("__mutmut_")[0]


def mutate_in_place() -> Iterator[Mutant]:
    """Give each file that `[tool.mutmut]` names all its mutants, switched off."""
    for path in sorted(walk_mutatable_files()):
        mutated = mutate_file_contents(str(path), path.read_text("utf-8"))
        path.write_text(mutated.code, "utf-8")
        text = mutated.code.split("\n")
        nodes = ast.walk(ast.parse(mutated.code))
        functions = {node.name: node for node in nodes if isinstance(node, ast.FunctionDef)}
        for name in mutated.mutant_names:
            original = functions[name.rpartition("_")[0] + "_orig"]
            old, new = _source(text, original), _source(text, functions[name])
            changes = difflib.unified_diff(old, new, n=0, lineterm="")
            yield Mutant(
                name=get_mutant_name(path, name),
                digest=hashlib.sha256("\n".join(old + new).encode()).hexdigest()[:12],
                diff="\n".join(f"{c[0]} {c[1:].strip()}" for c in list(changes)[2:] if c[0] != "@"),
                path=path.resolve(),
                lines=_changed_statement(original, old, new),
            )


def _span(node: ast.stmt) -> range:
    return range(node.lineno, (node.end_lineno or node.lineno) + 1)


def _source(text: list[str], function: ast.FunctionDef) -> list[str]:
    return [text[number - 1].replace(function.name, "_") for number in _span(function)]


def _changed_statement(function: ast.FunctionDef, old: list[str], new: list[str]) -> range:
    """The lines of the smallest statement that holds the change, less any `def` line."""
    pairs = enumerate(zip(old, new, strict=False))
    line = function.lineno + next((i for i, (a, b) in pairs if a != b), 0)
    statements = [node for node in ast.walk(function) if isinstance(node, ast.stmt)]
    smallest = min((s for s in statements if line in _span(s)), key=lambda s: len(_span(s)))
    first = function.body[0] if smallest is function else smallest
    return range(first.lineno, _span(smallest).stop)
