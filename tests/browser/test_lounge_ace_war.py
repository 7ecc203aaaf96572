import re

from playwright.sync_api import expect

from tests.browser.driving import PHONE, expect_prompt
from tests.browser.test_access import serious
from tests.lounge.browsing import by_key, play_to_the_end, sit_with_bots


def test_ace_war_is_played_to_the_end_by_touch_and_keyboard(windows):
    page = sit_with_bots(windows, "ace-war", 3, {"pennies": 8, "elvis": True}, viewport=PHONE)
    page.locator("[data-id=deck]").click()
    expect_prompt(page, "Choose whom to attack")
    assert serious(page) == []
    page.locator("[data-id^=ace-]").last.click()
    expect(page.locator("#account")).to_contain_text(re.compile(r"Ann\S* (takes|attacks)"))

    def press(page):
        by_key(page, page.locator("#controls button").first.get_attribute("aria-keyshortcuts"))

    assert "win" in play_to_the_end(page, press)
    expect(page.locator(".war-story")).to_contain_text("and is out")
    expect(page.locator(".war-die").get_by_role("img")).to_have_attribute("aria-label", re.compile("[135]"))
