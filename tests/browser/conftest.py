import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.driving import Windows
from tests.browser.weighing import chromium

expect.set_options(timeout=20_000)


# For each module and not the session: while Playwright runs, Django's ORM refuses to.
@pytest.fixture(scope="module")
def playwright():
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="module")
def browser(playwright):
    if not (path := chromium()):
        pytest.skip("Chromium is missing: `apt install chromium`, or name a Chromium or Chrome in $CHROMIUM.")
    return playwright.chromium.launch(executable_path=path)


@pytest.fixture
def windows(browser, server):
    with Windows(browser, server) as opened:
        yield opened
