"""Every code block of the README and the manual runs."""

import subprocess
import sys

import pytest

from tests.docs.pages import PAGES, ROOT, blocks_of


def run(page, folder):
    return subprocess.run(
        [sys.executable, "-m", "tests.docs.run_page", str(page), str(folder)],
        cwd=ROOT,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        timeout=600,
    )


@pytest.mark.parametrize("page", [page for page in PAGES if blocks_of(page)])
def test_the_page_runs(page, tmp_path):
    result = run(page, tmp_path)
    assert result.returncode == 0, result.stdout[-3000:]


@pytest.mark.parametrize(
    ("text", "passes"),
    [
        ("```python\nx = 1\n```\n\n```python\nassert x == 1\n```\n", True),
        ("```python\nx = 1\n```\n\n!!! note\n    ```python\n    assert x == 2\n    ```\n", False),
        ('```toml title="a/b.toml"\nx = 1\n```\n```sh\ntest -s a/b.toml\n```\n', True),
        ("```sh\nfalse\ntrue\n```\n", False),
        ("<!-- not run: it fails -->\n```sh\nfalse\n```\n", True),
        ("<!-- not run: it is slow -->\n```python\npass\n```\n", False),
        ("```toml\nx =\n```\n", False),
        ("```py\npass\n```\n", False),
    ],
)
def test_a_broken_block_fails_its_page(text, passes, tmp_path):
    (tmp_path / "page.md").write_text(text)
    assert (run(tmp_path / "page.md", tmp_path).returncode == 0) == passes
