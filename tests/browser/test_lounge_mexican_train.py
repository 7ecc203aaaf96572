from itertools import cycle

from playwright.sync_api import expect

from tests.browser.driving import PHONE, button
from tests.browser.test_access import serious
from tests.lounge.browsing import by_key, play_to_the_end, sit_with_bots

OPTIONS = {"set": 9, "rounds": 1}
SECRET = 36
"""With it Ann gives a tile, draws, and comes down to one."""


def test_mexican_train_is_played_to_the_end_by_taps_and_keys(windows):
    page = sit_with_bots(
        windows, "mexican-train", 4, OPTIONS, secret=SECRET, viewport=PHONE, reduced_motion="reduce"
    )
    hand, by_keys = page.get_by_role("group", name="Your tiles"), cycle([True, False])
    expect(hand.get_by_role("img")).to_have_count(10)
    button(page, "Numerals").click()
    expect(hand.locator("text")).to_have_count(20)
    assert serious(page) == []
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]

    def press(page):
        if not page.locator("#controls button").count():  # The view's switches are there on any turn.
            page.wait_for_timeout(20)
            return
        if not hand.get_by_role("button").count():
            page.locator(".train-actions button").first.click()
            return
        if not hand.get_by_role("button", pressed=True).count():
            by_key(page, "1")
        if page.locator("[data-id=with-call]").count():
            by_key(page, "o")
        if next(by_keys):
            by_key(page, "q")
        else:
            page.locator(".coupling").first.click()

    assert "win" in play_to_the_end(page, press)
    expect(page.locator(".last-round")).to_contain_text("Round 1")
    expect(page.locator(".siding").first).to_contain_text("Mexican train siding 1")
    expect(page.locator("#account")).to_contain_text('Ann calls "Down to one!"')
    expect(page.locator("#account")).to_contain_text("Ann hands over")
