from playwright.sync_api import expect

from tests.browser.driving import button, expect_prompt
from tests.browser.test_access import serious
from tests.lounge.browsing import play_to_the_end, sit_with_bots


def bank_or_roll(page):
    page.keyboard.press("b" if page.locator("[data-id=bank]:enabled").count() else "r")


def test_chijuajua_is_played_to_the_end(windows):
    page = sit_with_bots(windows, "chijuajua")
    button(page, "Roll").click()
    expect_prompt(page, "Setting aside 1 makes 100. You need 1,500 to bank.")
    expect(button(page, "Bank")).to_be_disabled()
    expect(button(page, "Die 1, showing 2")).to_be_disabled()
    assert serious(page) == []

    button(page, "Die 5, showing 1").click()
    expect_prompt(page, "Pick dice to set aside.")
    expect(button(page, "Roll")).to_be_disabled()
    page.keyboard.press("5")
    button(page, "Roll the other 4").click()
    expect(page.locator(".craps-headline")).to_have_text("Ann: 100 + 50 this turn")

    assert play_to_the_end(page, bank_or_roll) == "Bot 2 wins."
    expect(page.locator("#account")).to_contain_text("Ann banks 1,600")
    expect(page.get_by_role("group", name="Bot 2")).to_contain_text("10,100")
