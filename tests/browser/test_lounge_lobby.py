"""From the league's page to a game under way."""

from playwright.sync_api import expect

from tests.browser.driving import PHONE, button
from tests.browser.test_access import serious
from tests.lounge.browsing import club


def test_one_member_opens_a_table_another_sits_down_and_the_host_starts(windows, server):
    slug, [ann, bob] = club(server, "ann", "bob")
    guest = windows.open(f"/leagues/{slug}/lounge/", bob, viewport=PHONE, color_scheme="dark")
    host = windows.open(f"/leagues/{slug}/", ann)
    host.get_by_role("link", name="The lounge").click()
    host.get_by_role("link", name="Rules of Ace War").click()
    expect(host.get_by_role("heading", name="Rulings")).to_be_visible()
    assert serious(host) == []
    host.go_back()
    host.get_by_role("link", name="Play Ace War").click()
    host.get_by_label("Seats").select_option("3")
    host.get_by_label("A joker").select_option("death")
    assert serious(host) == []
    button(host, "Open the table").click()

    join = guest.get_by_role("link", name="Join")
    expect(join).to_be_visible()  # With no reload.
    assert serious(guest) == []
    assert guest.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
    join.click()
    button(guest, "Sit down").click()
    expect(host.locator("#felt")).to_contain_text("Bob")
    host.locator("[data-do=start]").click()
    for page in (host, guest):
        expect(page.locator("#table")).to_have_attribute("data-status", "playing")
    [table] = ann.get(f"lounge/tables/?league={slug}")["results"]
    assert [seat["player"] for seat in table["seats"]] == [ann.name, bob.name, None]
    assert table["options"]["joker"] == "death"
