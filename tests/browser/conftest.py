import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.driving import Windows
from tests.browser.weighing import chromium

expect.set_options(timeout=20_000)


# For each module and not the session: while Playwright runs, Django's ORM refuses to.
@pytest.fixture(scope="module")
def browser():
    if not (path := chromium()):
        pytest.skip("Chromium is missing: `apt install chromium`, or name a Chromium or Chrome in $CHROMIUM.")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture
def windows(browser, server):
    with Windows(browser, server) as opened:
        yield opened
