from playwright.sync_api import expect

from tests.browser.driving import PHONE, button, expect_prompt
from tests.browser.test_access import serious
from tests.lounge.browsing import by_key, play_to_the_end, sit_with_bots


def test_poker_dice_is_played_to_the_end_at_a_full_table_on_a_phone(windows):
    page = sit_with_bots(windows, "poker-dice", 8, {"pots": 1}, viewport=PHONE)
    button(page, "Roll").click()
    expect_prompt(page, "Stand, or pick dice")
    expect(button(page, "Roll again")).to_be_disabled()

    page.get_by_role("button", name="Die 4").click()
    for key in "122":
        by_key(page, key)
    picked = page.get_by_role("button", pressed=True)
    assert [die.get_attribute("data-id") for die in picked.all()] == ["die-0", "die-3"]
    assert serious(page) == []
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]

    button(page, "Roll 2 again").click()
    expect(page.locator("#account")).to_contain_text("Ann pays a chip, rolls 2 again")
    ending = play_to_the_end(page, lambda page: by_key(page, "s" if button(page, "Stand").count() else "r"))
    winner = ending.removesuffix(" wins.")
    expect(page.locator(".poker-result")).to_contain_text(f"{winner} won")
    expect(page.get_by_role("group", name=winner, exact=True)).to_contain_text("Best:")
