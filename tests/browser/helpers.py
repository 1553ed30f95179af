"""Using the page as a player does."""

import random
from pathlib import Path

import gowrules

SERVE = Path(__file__).parents[2] / "examples" / "web" / "serve.py"
SAVE = "gowrules.save"

# A point at which the pointer really meets an element: a Zone's middle may be under a figure.
_EXPOSED_POINT = """([selector, index]) => {
  const all = document.querySelectorAll(selector);
  const node = all[index % all.length];
  if (!node) return null;
  node.scrollIntoView({ block: "nearest", inline: "nearest" });
  const box = node.getBoundingClientRect();
  const parts = [0.5, 0.2, 0.8, 0.08, 0.92];
  for (const across of parts) for (const down of parts) {
    const [x, y] = [box.left + across * box.width, box.top + down * box.height];
    if (document.elementFromPoint(x, y)?.closest("[data-thing], button") === node) return [x, y];
  }
}"""
_WHAT_NEXT = """() =>
  document.querySelector("#decision.over") ? null
  : document.querySelector("#menu:popover-open") ? "#menu button"
  : "[data-thing].highlight, #buttons button"
"""


class Tab:
    def __init__(self, page, address):
        self.page, self.problems = page, []
        page.set_default_timeout(90_000)
        page.on("pageerror", lambda error: self.problems.append(error.message))
        page.on("request", lambda r: r.url.startswith(address) or self.problems.append(r.url))
        page.goto(address)
        page.wait_for_selector("#setup[open]")

    def open_setup(self):
        if self.page.is_visible("#menu"):
            self.page.keyboard.press("Escape")
        if not self.page.is_visible("#setup"):
            self.page.click("#new")

    def start(self, game="board_game", *, seed=1, players=2, scenario=None, pack=None):
        self.open_setup()
        self.page.select_option("[name=game]", game)
        if pack:
            self.page.set_input_files("[name=pack]", pack)
        if scenario:
            self.page.select_option("[name=scenario]", scenario)
        self.page.select_option("[name=players]", str(players))
        self.page.fill("[name=seed]", str(seed))
        self.page.click("#start")
        self.page.wait_for_selector("#setup", state="hidden")

    def reload(self, save=None):
        if save is not None:
            self.page.evaluate("([key, save]) => localStorage.setItem(key, save)", [SAVE, save])
        self.page.reload()
        self.page.wait_for_selector("#board svg, #setup[open]")

    def point_and_click(self, selector, index=0):
        point = self.page.evaluate(_EXPOSED_POINT, [selector, index])
        assert point, f"Nothing to click for {selector} at {self.text('#prompt')!r}"
        self.page.mouse.click(*point)

    def click(self, thing):
        self.point_and_click(f'[data-thing="{thing}"]')

    def click_card(self, name):
        self.page.locator(".tray.active .card", has_text=name).first.click()

    def press(self, words):
        """Pick from the open menu, or else press a button."""
        where = "#menu" if self.page.is_visible("#menu") else "#buttons"
        self.page.locator(f"{where} button", has_text=words).first.click()

    def click_at_random(self, clicks):
        """Click on what the page offers, until the game ends or the clicks run out."""
        chance = random.Random(0)
        for _ in range(clicks):
            selector = self.page.evaluate(_WHAT_NEXT)
            if selector is None:
                return
            self.point_and_click(selector, chance.randrange(10**6))
            assert self.text("#notice") == ""

    def text(self, selector):
        return self.page.evaluate("(s) => document.querySelector(s).textContent", selector)

    def lit(self):
        ids = "(nodes) => nodes.map((node) => node.dataset.thing)"
        return set(self.page.eval_on_selector_all("[data-thing].highlight", ids))

    def shown(self):
        """All that a player can read."""
        return [self.text(f"#{part}") for part in ("board", "trays", "decision", "log")]

    def save(self):
        return self.page.evaluate("(key) => localStorage.getItem(key)", SAVE)

    def state(self):
        """The page's game, replayed outside the browser."""
        return gowrules.from_json(self.save(), gowrules.History).state
