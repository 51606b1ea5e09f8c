"""The page, opened from a file as a person would. PAGE names it; the default is `web/build`'s."""

import os
import re
import shlex
import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import expect

ROOT = Path(__file__).parents[3]
PAGE = Path(os.environ.get("PAGE", ROOT / "simulate.html"))
AXE = ROOT / "web/node_modules/axe-core/axe.min.js"
# A phone in the dark, and a desktop in the light.
SCREENS = {"phone": (360, 700, "dark"), "desktop": (1280, 800, "light")}
PATIENCE_MS = 60_000
expect.set_options(timeout=20_000)


class Visitor:
    """Someone at the page. Any request to the network, or complaint in the console, is a fault."""

    address = PAGE.as_uri()

    def __init__(self, browser, screen, folder, binary):
        width, height, colours = SCREENS[screen]
        size = {"width": width, "height": height}
        self.context = browser.new_context(viewport=size, color_scheme=colours)
        self.screen, self.folder, self.binary, self.faults = screen, folder, binary, []
        self.context.on("request", self._note_request)
        self.context.on("console", lambda message: self.faults.append(message.text))
        self.context.on("weberror", lambda error: self.faults.append(str(error.error)))

    def _note_request(self, request):
        if not request.url.startswith((self.address, "blob:", "data:", "about:")):
            self.faults.append(request.url)

    def open(self, address=None, workers=2):
        self.page = self.context.new_page()
        cores = f"Object.defineProperty(navigator, 'hardwareConcurrency', {{value: {workers}}})"
        self.page.add_init_script(cores)
        self.page.add_init_script("Math.random = () => 0.000001")
        self.page.goto(address or self.address)
        return self

    def tap(self, *names):
        for name in names:
            self.page.get_by_role("button", name=re.compile(f"^{re.escape(name)}")).click()

    def field(self, label):
        return self.page.get_by_label(label, exact=True)

    def pick(self, label, option):
        self.field(label).select_option(label=option)

    def check(self, label):
        found = (self.page.get_by_role(role, name=label) for role in ["radio", "checkbox"])
        next(found).or_(next(found)).first.check()

    def unfold(self, title):
        summary = self.page.locator("summary", has_text=title)
        if not summary.evaluate("it => it.parentElement.open"):
            summary.click()

    def answer(self, state="over"):
        card = self.page.locator(f"[data-state={state}]")
        card.wait_for(timeout=PATIENCE_MS)
        return card.inner_text()

    def first_answer(self):
        """Stops play at the first picture, which saves waiting for the last."""
        self.page.locator(".answer figure").first.wait_for(timeout=PATIENCE_MS)
        # It may have ended by itself in the meantime.
        self.page.evaluate(
            "document.querySelector('[data-state=playing] button:not(figure *)')?.click()"
        )
        return self.answer()

    def save(self, label):
        self.unfold("Take it away")
        with self.page.expect_download() as download:
            self.tap(label)
        download.value.save_as(file := self.folder / download.value.suggested_filename)
        return file.read_bytes()

    def has_the_commands_table(self):
        """The command that the page gives writes the very table that the page does."""
        self.first_answer()
        table = self.save("Table (CSV)")
        self.save("Rules file")
        self.unfold("As a command")
        words = shlex.split(self.page.locator("pre").inner_text())
        (self.folder / "stats.csv").unlink()
        subprocess.run([self.binary, *words[1:], "--quiet"], cwd=self.folder, check=True)
        return table.count(b"\n") > 10 and table == (self.folder / "stats.csv").read_bytes()

    def look(self, name):
        """Checks the view for access and width. SCREENSHOTS may name a folder for pictures."""
        self.page.evaluate(AXE.read_text() + ";0")
        found = self.page.evaluate("axe.run({iframes: false, preload: false})")["violations"]
        assert [(it["id"], it["nodes"][0]["html"]) for it in found] == []
        assert self.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
        if folder := os.environ.get("SCREENSHOTS"):
            self.page.evaluate("scrollTo(0, 0)")
            self.page.screenshot(path=f"{folder}/{name}-{self.screen}.png", full_page=True)


def visitor(browser, screen, tmp_path, binary):
    visitor = Visitor(browser, screen, tmp_path, binary)
    yield visitor
    visitor.context.close()
    assert visitor.faults == []


@pytest.fixture(params=SCREENS)
def anyone(request, browser, tmp_path, binary):
    yield from visitor(browser, request.param, tmp_path, binary)


@pytest.fixture
def someone(browser, tmp_path, binary):
    yield from visitor(browser, "phone", tmp_path, binary)
