"""Each frame of a replay is as the match then stood."""

from playwright.sync_api import expect

from tests.browser.driving import PHONE, button, open_tab


def give_up_the_game(players, pk):
    """Bob loses a point, whoever won the opening roll."""
    ann, bob = players
    if (snapshot := ann.get(f"matches/{pk}/"))["turn"] == 0:
        ann.act(pk, "play", play=snapshot["plays"][0]["play"])
    bob.act(pk, "resign", points=1)
    ann.act(pk, "accept")


def test_only_the_crawford_game_is_called_so_and_the_others_have_their_cube(windows):
    pk, *players = windows.match("13", length=2, clock={"reserve": 600, "delay": 0})
    give_up_the_game(players, pk)
    give_up_the_game(players, pk)
    page = windows.open(f"/matches/{pk}/")
    button(page, "Start").click()
    expect(page.locator(".cube")).to_be_visible()
    expect(page.locator("#crawford")).to_be_hidden()
    expect(page.locator(".clock").first).to_be_hidden()
    button(page, "End").click()
    expect(page.locator(".clock").first).to_be_visible()
    button(page, "Back").click()
    expect(page.locator("#crawford")).to_be_visible()
    expect(page.locator(".cube")).to_have_count(0)


def test_on_a_phone_picking_a_move_shows_it(windows):
    pk, ann, bob = windows.match("31 42")
    ann.act(pk, "play", play="8/5 6/5")
    bob.act(pk, "resign-match")
    page = windows.open(f"/matches/{pk}/", viewport=PHONE)
    open_tab(page, "Dice")
    expect(page.locator('[data-pane="dice"]')).to_contain_text("under Export")
    open_tab(page, "Moves")
    page.locator("#log").get_by_text("8/5 6/5").click()
    expect(page.locator("#more")).to_be_hidden()
