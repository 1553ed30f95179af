"""The manual's Python, the examples and `user_code.py` pass `mypy --strict`; `misuse.py` fails."""

import os
import re
import subprocess
import sys

import pytest

from tests.docs.pages import PAGES, ROOT, blocks_of, python_of


def test_users_code_type_checks(tmp_path):
    files = [ROOT / "tests/docs/user_code.py", *ROOT.glob("examples/*.py")]
    sources = {file.name: file.read_text(encoding="utf-8") for file in files}
    sources |= {re.sub(r"\W", "_", page) + ".py": python_of(blocks_of(page)) for page in PAGES}
    for name, source in sources.items():
        (tmp_path / name).write_text(source, encoding="utf-8")
    checked = [*(tmp_path / name for name in sources), "examples/server"]
    # A reader has none of this project's own settings.
    flags = ["--strict", "--config-file=", "--explicit-package-bases", "--cache-dir", tmp_path]
    result = subprocess.run(
        [sys.executable, "-m", "mypy", *flags, *checked],
        cwd=ROOT,
        env={**os.environ, "MYPYPATH": str(tmp_path)},
        capture_output=True,
        text=True,
    )
    assert result.returncode == 0, result.stdout + result.stderr


@pytest.mark.parametrize(
    ("checker", "flags"),
    [
        ("mypy", ["--strict", "--config-file=", "--cache-dir=."]),
        ("pyright", ["--pythonpath", sys.executable]),
    ],
)
def test_a_type_checker_finds_each_misuse_and_nothing_else(tmp_path, checker, flags):
    source = (ROOT / "tests/docs/misuse.py").read_text(encoding="utf-8")
    (tmp_path / "misuse.py").write_text(source, encoding="utf-8")
    command = [sys.executable, "-m", checker, *flags, "misuse.py"]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    found = {int(line) for line in re.findall(r"misuse\.py:(\d+).{0,8} error", result.stdout)}
    marked = {n for n, line in enumerate(source.splitlines(), 1) if line.endswith("# error")}
    assert found == marked, result.stdout + result.stderr
