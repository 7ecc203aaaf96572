from playwright.sync_api import expect

from tests.browser.driving import button, expect_prompt
from tests.browser.test_access import serious
from tests.lounge.browsing import by_key, play_to_the_end, sit_with_bots


def bank_or_roll(page):
    by_key(page, "b" if page.locator("[data-id=bank]:enabled").count() else "r")


def test_chijuajua_is_played_to_the_end(windows):
    page = sit_with_bots(windows, "chijuajua")
    button(page, "Roll").click()
    expect_prompt(page, "Setting aside 3-1-3-3-1 makes 1,000. All five score, so you must roll again.")
    expect(button(page, "Bank")).to_be_disabled()
    assert serious(page) == []

    button(page, "Die 5, showing 1").click()
    expect_prompt(page, "Pick dice to set aside.")
    expect(button(page, "Roll")).to_be_disabled()
    by_key(page, "5")
    button(page, "Roll all five").click()
    expect(page.locator("#account")).to_contain_text("Ann sets aside 3-1-3-3-1 for 1,000.")

    assert play_to_the_end(page, bank_or_roll) == "Bot 2 wins."
    expect(page.locator("#account")).to_contain_text("Ann banks 1,600")
    expect(page.get_by_role("group", name="Bot 2")).to_contain_text("10,100")
