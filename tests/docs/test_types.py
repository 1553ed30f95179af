"""The manual's Python, the examples and `user_code.py` pass `mypy --strict`."""

import os
import re
import subprocess
import sys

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
