"""A throwaway copy of the project, in which it is safe to break the engine."""

import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


@contextmanager
def project_copy() -> Iterator[Path]:
    """A temporary folder with everything that the tests and the harness read."""
    with tempfile.TemporaryDirectory(prefix="gowrules-mutants-") as folder:
        copy = Path(folder).resolve()
        ignore = shutil.ignore_patterns("__pycache__", "node_modules")
        for name in ("src", "tests", "properties", "docs"):
            shutil.copytree(ROOT / name, copy / name, ignore=ignore)
        shutil.copy(ROOT / "pyproject.toml", copy)
        yield copy


def environment(copy: Path) -> dict[str, str]:
    """Variables under which Python imports the copy, and not the installed package."""
    paths = os.pathsep.join([str(copy / "src"), str(copy)])
    return os.environ | {"PYTHONPATH": paths, "PYTHONDONTWRITEBYTECODE": ""}
