"""One built site, one Chromium and one tab for all the tests. A missing tool fails them."""

import os
import re
import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.helpers import SERVE, Tab


@pytest.fixture(scope="session")
def address(tmp_path_factory):
    command = [sys.executable, SERVE, "--port", "0", "--out", tmp_path_factory.mktemp("site")]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            served = (re.search(r"http://127\.0\.0\.1:\d+/", line) for line in server.stdout)
            found = next(filter(None, served), None)
            assert found, "serve.py stopped: its message is under 'Captured stderr'."
            yield found[0]
        finally:
            server.terminate()


@pytest.fixture(scope="session")
def chromium():
    names = [os.environ["CHROMIUM"]] if "CHROMIUM" in os.environ else ["chromium", "google-chrome"]
    path = next(filter(None, map(shutil.which, names)), None)
    assert path, f"Found no {' or '.join(names)}. Install Chromium, or set $CHROMIUM to its path."
    with sync_playwright() as playwright:
        flags = ["--disable-gpu", "--disable-quic", "--disable-background-networking"]
        browser = playwright.chromium.launch(executable_path=path, args=flags)
        yield browser
        browser.close()


@pytest.fixture(scope="session")
def shared_tab(chromium, address):
    return Tab(chromium.new_page(viewport={"width": 1440, "height": 900}), address)


@pytest.fixture
def tab(shared_tab):
    """The page, which must throw no error and ask no other host for anything."""
    yield shared_tab
    problems, shared_tab.problems[:] = shared_tab.problems[:], []
    assert not problems
