#!/usr/bin/env python3
"""Print the page's table of docs/benchmarks.md. Run `web/build` and `cargo build --release` first.

It needs Playwright, and Chromium on the PATH.
"""

import os
import shutil
import subprocess
import time
from collections.abc import Callable
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

ROOT = Path(__file__).resolve().parent.parent
PAGE = ROOT / "simulate.html"
ROUNDS = 3
# The longest that any tap or key has waited for the screen to be drawn again.
WATCH_TAPS = """window.slowest = 0;
new PerformanceObserver(list => list.getEntries().forEach(it => {
  slowest = Math.max(slowest, it.duration);
})).observe({ type: "event", durationThreshold: 16 })"""
# Playwright's own waits draw every frame, which takes time from the workers.
AWAIT = """selector => new Promise(resolve => {
  const look = () => document.querySelector(selector) && resolve(performance.now());
  look();
  const all = { subtree: true, childList: true, attributes: true };
  new MutationObserver(look).observe(document, all);
})"""


def opened(browser: Browser, workers: int) -> Page:
    page = browser.new_page(viewport={"width": 360, "height": 700})
    cores = f"Object.defineProperty(navigator, 'hardwareConcurrency', {{value: {workers}}})"
    page.add_init_script(f"{cores}; Math.random = () => 0.000001")
    page.goto(PAGE.as_uri())
    return page


def wait(page: Page, selector: str) -> float:
    """The seconds since the page was opened, once this is on it."""
    return float(page.evaluate(AWAIT, selector)) / 1000


def tap(page: Page, *names: str) -> None:
    for name in names:
        page.get_by_role("button", name=name).click()


def junior(page: Page) -> Callable[[], None]:
    return lambda: tap(page, "Who wins?")


def classic(page: Page) -> Callable[[], None]:
    page.get_by_label("Box", exact=True).select_option(label="Classic Monopoly")
    return junior(page)


def advice(page: Page) -> Callable[[], None]:
    classic(page)
    tap(page, "Our game", "St. James Place", "Tennessee Avenue", "New York Avenue")
    page.get_by_role("radio", name="Player 2").check()
    tap(page, "Park Place", "Boardwalk")
    return lambda: tap(page, "What should I do?")


def timed(browser: Browser, workers: int, prepare: Callable[[Page], Callable[[], None]]) -> float:
    page = opened(browser, workers)
    wait(page, "[data-state=over]")
    tap(page, "Our own board")
    ask = prepare(page)
    page.evaluate("addEventListener('click', () => window.asked = performance.now(), true)")
    ask()
    seconds = wait(page, "[data-state=over]") - float(page.evaluate("asked")) / 1000
    page.close()
    return seconds


def first_answer(browser: Browser) -> float:
    page = opened(browser, 2)
    seconds = wait(page, ".lead")
    page.close()
    return seconds


def slowest_tap(browser: Browser) -> float:
    page = opened(browser, 2)
    advice(page)()
    wait(page, "[data-state=playing]")
    page.evaluate(WATCH_TAPS)
    for tool in ["Stands on", "Houses", "Owns"] * 3:
        page.get_by_label(tool).check()
    assert page.locator("[data-state=playing]").count() == 1
    slowest = float(page.evaluate("slowest"))
    page.close()
    return slowest


def command_seconds() -> float:
    words = [str(ROOT / "target/release/simulate"), "monopoly", "--quiet", "--threads=1"]
    started = time.perf_counter()
    subprocess.run([*words, f"--out={os.devnull}"], env=os.environ | {"SIMULATE_SIMD": "sse4.2"})
    return time.perf_counter() - started


def main(browser: Browser) -> None:
    def best(measure: Callable[[], float]) -> float:
        return min(measure() for _ in range(ROUNDS))

    def gain(prepare: Callable[[Page], Callable[[], None]]) -> str:
        one, two = zip(
            *([timed(browser, n, prepare) for n in (1, 2)] for _ in range(ROUNDS)), strict=True
        )
        return f"{min(one) / min(two):.2f}"

    against_command = best(command_seconds) / best(lambda: timed(browser, 1, junior))
    rows = {
        "The file": f"{PAGE.stat().st_size / 1e6:.2f} MB",
        "From opening to the first answer": f"{best(lambda: first_answer(browser)):.2f} s",
        "Two workers against one, Junior": gain(junior),
        "The same, classic": gain(classic),
        "The same, advice": gain(advice),
        "The slowest of nine taps, while advice is worked out": f"{slowest_tap(browser):.0f} ms",
        "Junior on one worker, against the command with SSE4.2": f"{against_command:.2f}",
    }
    print("| The page, in Chromium | Figure |\n| --- | --- |")
    print("\n".join(f"| {name} | {figure} |" for name, figure in rows.items()))


if __name__ == "__main__":
    with sync_playwright() as playwright:
        main(playwright.chromium.launch(executable_path=shutil.which("chromium")))
