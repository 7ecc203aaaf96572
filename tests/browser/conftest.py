import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.driving import Windows

expect.set_options(timeout=20_000)


# For each module and not the session: while Playwright runs, Django's ORM refuses to.
@pytest.fixture(scope="module")
def browser():
    names = [os.environ.get("CHROMIUM", ""), "chromium", "chromium-browser", "google-chrome"]
    if not (path := next(filter(None, map(shutil.which, names)), None)):
        pytest.skip("Chromium is missing: `apt install chromium`, or name a Chromium or Chrome in $CHROMIUM.")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture
def windows(browser, server):
    with Windows(browser, server) as opened:
        yield opened
