"""One built site, and one tab in each browser, at two sizes. A missing tool fails them."""

import os
import re
import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.helpers import SERVE, Tab

SIZES = {"desktop": {"width": 1440, "height": 900}, "phone": {"width": 390, "height": 844}}
KEEPING_THE_FOCUS = {"browser.download.alwaysOpenPanel": False, "focusmanager.testmode": True}
PROGRAMS = {"chromium": ["chromium", "google-chrome"], "firefox": ["firefox", "firefox-esr"]}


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


@pytest.fixture(scope="session", params=PROGRAMS)
def shared_tab(request, address, tmp_path_factory):
    name, setting = request.param, request.param.upper()
    programs = [os.environ[setting]] if setting in os.environ else PROGRAMS[name]
    path = next(filter(None, map(shutil.which, programs)), None)
    assert path, f"Found no {' or '.join(programs)}. Install it, or set ${setting} to its path."
    flags = ["--disable-gpu", "--disable-quic", "--disable-background-networking"]
    # That channel drives an ordinary Firefox, and not Playwright's own build.
    firefox = {"channel": "moz-firefox", "firefox_user_prefs": KEEPING_THE_FOCUS}
    how = firefox if name == "firefox" else {"args": flags}
    downloads = tmp_path_factory.mktemp("downloads")
    with sync_playwright() as playwright:
        browser = getattr(playwright, name).launch(
            executable_path=path, downloads_path=downloads, **how
        )
        yield Tab(browser.new_context(viewport=SIZES["desktop"]).new_page(), address, downloads)
        browser.close()


@pytest.fixture(params=SIZES)
def tab(request, shared_tab):
    """The page, which must throw no error and ask no other host for anything."""
    shared_tab.page.set_viewport_size(SIZES[request.param])
    yield shared_tab
    shared_tab.page.evaluate("document.querySelector('dialog[open]')?.close()")
    problems, shared_tab.problems[:] = shared_tab.problems[:], []
    assert not problems
