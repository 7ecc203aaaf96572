from playwright.sync_api import expect

from tests.browser.driving import PHONE, button, expect_prompt
from tests.browser.test_access import serious
from tests.lounge.browsing import by_key, play_to_the_end, sit_with_bots


def test_thirty_one_is_played_to_the_end_by_touch_and_keyboard(windows):
    page = sit_with_bots(windows, "thirty-one", viewport=PHONE)
    hand = page.get_by_role("group", name="Your hand").get_by_role("button")
    page.locator("[data-id=pile]").click()
    expect_prompt(page, "You took the")
    expect(hand.nth(3)).to_be_disabled()
    assert serious(page) == []
    thrown = hand.first.get_attribute("data-id")
    hand.first.click()
    expect(page.locator(f"[data-id={thrown}]")).to_have_count(0)

    def press(page):
        if button(page, "Knock").is_enabled():
            by_key(page, "k")
        else:
            by_key(page, "d" if button(page, "Draw").is_enabled() else "1")

    assert "win" in play_to_the_end(page, press)
    expect(page.get_by_role("list", name="The final showdown").get_by_role("listitem")).to_have_count(2)
    expect(page.locator("#account")).to_contain_text("takes the pot")
