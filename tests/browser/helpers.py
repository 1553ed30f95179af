"""Using the page as a player does."""

import copy
import math
import random
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import gowrules
from gowrules.games.board_game import PickHero

SERVE = Path(__file__).parents[2] / "examples" / "web" / "serve.py"
SAVE = "gowrules.save"

# The points at which the pointer really meets an element: a Zone's middle may be under a figure.
_EXPOSED_POINTS = """([selector, index]) => {
  const all = document.querySelectorAll(selector);
  const node = all[index % all.length];
  if (!node) return [];
  const pane = node.closest(".pane");
  if (pane && !pane.offsetParent) document.querySelector(`nav [value=${pane.id}]`).click();
  node.scrollIntoView({ block: "nearest", inline: "nearest" });
  const box = node.getBoundingClientRect();
  const parts = [0.5, 0.2, 0.8, 0.08, 0.92];
  const points = parts.flatMap((x) => parts.map((y) => [x * box.width, y * box.height]));
  return points.map(([x, y]) => [Math.round(box.x + x), Math.round(box.y + y)]).filter(
    (point) => document.elementFromPoint(...point)?.closest("[data-thing], button") === node);
}"""
# Each text's height on the screen, which in a picture depends on its scale.
_TEXT_SIZES = """() => [...document.querySelectorAll("body *")]
  .filter((it) => it.getClientRects().length && it.tagName !== "title")
  .filter((it) => [...it.childNodes].some((child) => child.nodeType === 3 && child.data.trim()))
  .map((it) => parseFloat(getComputedStyle(it).fontSize) * (it.getScreenCTM?.().a ?? 1))"""
_CUT_OFF = """() => [...document.querySelectorAll(".card, .card *, .offer, .pane, #answers")]
  .filter((it) => it.scrollWidth > it.clientWidth + 1
    || (it.matches(".card, .offer") && it.scrollHeight > it.clientHeight + 1))
  .map((it) => it.textContent)"""
_IN_VIEW = """(selector) => {
  const node = document.querySelector(selector);
  const { x, y, right, bottom, width, height } = node.getBoundingClientRect();
  const isWithin = x >= 0 && y >= 0 && right <= innerWidth + 1 && bottom <= innerHeight + 1;
  const top = document.elementFromPoint(x + width / 2, y + height / 2);
  return height > 0 && isWithin && node.contains(top);
}"""


def first_turn():
    """The Marked Trees. Kratos is at Home, with Frost Cut, Heavy Strike and True Shot."""
    game, kratos = gowrules.History(gowrules.new_game(seed=11)), PickHero(hero="kratos")
    return game.play(kratos).play(kratos)


class Tab:
    def __init__(self, page, address, downloads):
        self.address, self.downloads, self.problems = address, downloads, []
        self.last_click = ((0, 0), 0)
        self._visit(page)

    def open_another(self):
        """Go on in a new tab, and give the old one."""
        old, page = copy.copy(self), self.page.context.new_page()
        page.set_viewport_size(old.page.viewport_size)
        self._visit(page)
        return old

    def _visit(self, page):
        self.page, address = page, self.address
        page.set_default_timeout(30_000)
        page.on("pageerror", lambda error: self.problems.append(error.message))
        page.on("request", lambda it: address in it.url or self.problems.append(it.url))
        page.goto(address)
        self.wait_for_the_engine()

    def wait_for_the_engine(self):
        self.page.wait_for_selector("#board svg, #setup[open]", timeout=180_000)

    def reload(self, save=None):
        if save is not None:
            self.store(save)
        self.page.reload()
        self.wait_for_the_engine()

    def menu(self, item):
        self.page.evaluate("document.querySelector('dialog[open]')?.close()")
        self.page.click("#open-menu")
        self.page.click(item)

    def start(self, game="board_game", *, seed=1, players=2, scenario=None, pack=None):
        """With no seed, the game takes real draws."""
        self.menu("#new")
        self.page.select_option("[name=game]", game)
        if pack:
            self.choose_pack(pack)
        if scenario:
            self.page.select_option("[name=scenario]", scenario)
        self.page.select_option("[name=players]", str(players))
        self.page.select_option("[name=chance]", "table" if seed is None else "seed")
        if seed is not None:
            self.type("[name=seed]", str(seed))
        self.page.click("#start")
        self.page.wait_for_selector("#setup", state="hidden")

    def type(self, selector, text):
        self.page.press(selector, "Control+a")
        self.page.keyboard.type(text)

    def choose_pack(self, path):
        self._choose("[name=pack]", path)

    def open_file(self, path):
        self.page.evaluate("document.querySelector('dialog[open]')?.close()")
        self._choose("#upload", path)

    def _choose(self, selector, path):
        self.page.set_input_files(selector, path)
        self.page.wait_for_function("(it) => !document.querySelector(it).value", arg=selector)

    def download(self):
        """Save the game to a file. Firefox tells Playwright of no download, so look for it."""
        known, size = {*self.downloads.iterdir()}, len(self.save())
        self.menu("#download")
        for _ in range(300):
            for path in {*self.downloads.iterdir()} - known:
                with suppress(FileNotFoundError):
                    if path.suffix in ("", ".json") and path.stat().st_size == size:
                        return path
            self.page.wait_for_timeout(100)
        raise AssertionError("No file came.")

    def open(self, game):
        """Open a state or a history, from a file."""
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "game.json")
            path.write_text(gowrules.to_json(game))
            self.open_file(path)

    def point(self, selector, index=0):
        points = self.page.evaluate(_EXPOSED_POINTS, [selector, index])
        assert points, f"Nothing to click for {selector} at {self.text('#prompt')!r}"
        return points

    def click(self, selector, index=0):
        """One click, far enough from the last in place or time to be no double click."""
        points, (last, when) = self.point(selector, index), self.last_click
        apart = [it for it in points if math.dist(it, last) > 16]
        if not apart:
            time.sleep(max(0, when + 0.7 - time.monotonic()))
        point = (apart or points)[0]
        self.page.mouse.click(*point)
        self.last_click = (point, time.monotonic())

    def pick(self, *things):
        for thing in things:
            self.click(f':is(#board, .tray.active, #table, #offered) [data-thing="{thing}"]')

    def offers(self):
        return self.page.locator(".offer").all_text_contents()

    def press(self, words):
        found = [at for at, offer in enumerate(self.offers()) if words in offer]
        assert found, self.offers()
        self.click(".offer", found[0])

    def play_at_random(self, gestures):
        """Pick what glows and press an answer, until the game ends or the gestures run out."""
        chance = random.Random(0)
        for _ in range(gestures):
            kind = self.kind()
            if kind == "over":
                return
            if kind == "turn" and self.lit() and chance.random() < 0.7:
                self.click(".lit", chance.randrange(10**6))
            self.click(".offer", chance.randrange(10**6))
            assert self.text("#notice") == ""

    def kind(self):
        return self.page.evaluate("document.getElementById('decision').dataset.kind")

    def text(self, selector):
        return self.page.evaluate("(s) => document.querySelector(s).textContent", selector)

    def lit(self):
        return set(
            self.page.evaluate("[...document.querySelectorAll('.lit')].map(n => n.dataset.thing)")
        )

    def shown(self):
        """All that a player can read."""
        return [self.text(f"#{part}") for part in ("board", "trays", "table", "prompt", "log")]

    def is_in_view(self, selector):
        return self.page.evaluate(_IN_VIEW, selector)

    def check_legible(self):
        """In every pane, no text is under 10 px or cut off."""
        for pane in ("log", "table", "trays"):
            self.page.evaluate(f"document.querySelector('nav [value={pane}]').click()")
            assert min(self.page.evaluate(_TEXT_SIZES)) > 9.99
            assert self.page.evaluate(_CUT_OFF) == []
            assert self.is_in_view("#prompt") and self.is_in_view("#board svg")

    def store(self, save):
        self.page.evaluate("([key, save]) => localStorage.setItem(key, save)", [SAVE, save])

    def save(self):
        return self.page.evaluate("(key) => localStorage.getItem(key)", SAVE)

    def history(self):
        """The page's game, replayed outside the browser."""
        return gowrules.from_json(self.save(), gowrules.History)

    def state(self):
        return self.history().state
