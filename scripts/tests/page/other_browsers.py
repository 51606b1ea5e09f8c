"""A short test of each part in Firefox and WebKit. Its name keeps it out of the quick tests.

It needs Selenium, `firefox-esr`, `geckodriver`, `WebKitWebDriver` and `xvfb-run`.
"""

import json
import os
import shutil
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

ROOT = Path(__file__).parents[3]
PAGE = Path(os.environ.get("PAGE", ROOT / "simulate.html"))
LINKS = json.loads((ROOT / "tests/released/format-3/links.json").read_text(encoding="utf-8"))
PATIENCE_SECONDS = 180

# For each part: what its released link shows, something to tap, and what that shows.
PARTS = {
    "wins": ("55.62% ± 0.10", "Roll other dice", "Undo rolling other dice"),
    "rules": ("55.38% ± 0.14", "Back to the printed rules", "Change a rule"),
    "fair": ("Done: 200,000 games", "A child and adults", "Who is the child?"),
    "game": ("Player 1 is ahead", "Is this trade good?", "I give"),
    "watch": ("Player 4 now owns Museum.", "Next turn", "Turn 7 of"),
    "class": ("In 1,000 games, seat 1 won 25.6%", "From GO", "Likeliest: Oriental Avenue, 13.9%"),
    "board": ("Name, at position 23", "Who wins on it?", "34.83% ± 0.10"),
}


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr")
    options.add_argument("--headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver")))


def webkit():
    service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"))
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service)


@pytest.fixture(scope="module", params=[firefox, webkit])
def driver(request):
    with request.param() as driver:
        yield driver


def wait_for(driver, words):
    def text():
        return driver.execute_script("return document.getElementById('page').textContent")

    WebDriverWait(driver, PATIENCE_SECONDS).until(lambda _: words in text(), f"no {words}")


@pytest.mark.parametrize("part", PARTS)
def test_a_part_gives_its_figures_and_answers_a_tap(driver, part):
    shown, control, shown_after = PARTS[part]
    driver.get(f"{PAGE.as_uri()}#{LINKS[part]['link']}")
    wait_for(driver, shown)
    path = f'(//button | //label)[starts-with(normalize-space(), "{control}")]'
    driver.execute_script("arguments[0].click()", driver.find_element(By.XPATH, path))
    wait_for(driver, shown_after)
