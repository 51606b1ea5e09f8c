"""The page, opened from a file as a person would. PAGE names it; the default is `web/build`'s."""

import base64
import gzip
import json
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
SCREENS = {"phone": (320, 640, "dark"), "desktop": (1366, 650, "light")}
# A released link plays a million games, in a build that is hardly optimised.
PATIENCE_MS = 400_000
SPY = Path(__file__).with_name("spy.js")
expect.set_options(timeout=20_000)


class Visitor:
    """Someone at the page. It is a fault if that asks the network for anything, complains in the
    console, or ever shows jargon."""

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

    def open(self, address=None, workers=2, plays=True, script=""):
        """Unless it `plays`, questions are asked but their games are never played."""
        for earlier in self.context.pages:
            earlier.close()
        self.page = self.context.new_page()
        self.page.add_init_script(f"{SPY.read_text()}; spy.plays = {int(plays)}; {script}")
        cores = f"Object.defineProperty(navigator, 'hardwareConcurrency', {{value: {workers}}})"
        self.page.add_init_script(cores)
        self.page.add_init_script("Math.random = () => 0.0000015")
        self.page.goto(address or self.address)
        return self

    def link(self, **state):
        """The address of a state. Whatever that leaves out is as usual."""
        packed = base64.urlsafe_b64encode(gzip.compress(json.dumps({"seed": 1} | state).encode()))
        return f"{self.address}#2.{packed.decode().rstrip('=')}"

    def choose(self, encoding="utf-8", **files):
        """Opens some files. `few_csv` is called few.csv, and a text of None leaves it as it is."""
        paths = [self.folder / name.replace("_", ".") for name in files]
        for path, text in zip(paths, files.values(), strict=True):
            if text is not None:
                path.write_text(text, encoding=encoding)
        self.page.locator("input[type=file]").set_input_files(paths)

    def sees(self, text):
        expect(self.page.locator("#page")).to_contain_text(text)

    def space(self, number, part):
        return self.page.locator(f'[id="field-board.{number}.{part}"]')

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
        self.page.locator(".answer .bars, [data-state=over]").first.wait_for(timeout=PATIENCE_MS)
        # It may have ended by itself in the meantime.
        self.page.evaluate(
            "document.querySelector('[data-state=playing] .progress button')?.click()"
        )
        return self.answer()

    def save(self, label):
        if self.page.locator(".answer").count():
            self.unfold("Take it away")
        with self.page.expect_download() as download:
            self.tap(label)
        download.value.save_as(file := self.folder / download.value.suggested_filename)
        return file.read_bytes()

    def has_the_commands_table(self):
        """The command that the page gives writes the very table that the page does."""
        self.first_answer()
        table = self.save("Table (CSV)")
        self.unfold("As a command")
        words = shlex.split(self.page.locator("pre").inner_text())
        if self.page.get_by_role("button", name="First save").count():
            self.save("First save")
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
    assert not visitor.faults, "\n".join(dict.fromkeys(visitor.faults))


@pytest.fixture(params=SCREENS)
def anyone(request, browser, tmp_path, binary):
    yield from visitor(browser, request.param, tmp_path, binary)


@pytest.fixture
def someone(browser, tmp_path, binary):
    yield from visitor(browser, "phone", tmp_path, binary)
