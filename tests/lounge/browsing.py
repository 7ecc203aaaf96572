"""A lounge table in the browser."""

from itertools import count

from playwright.sync_api import expect

_numbers = count()


def club(server, *names):
    """The slug of a new league, and its members."""
    slug, players = f"lounge-{next(_numbers)}", [server.player(name) for name in names]
    server.admin().post("leagues/", name="Tuesday Club", slug=slug)
    for player in players:
        player.post(f"leagues/{slug}/members/", player=player.name)
    return slug, players


def sit_with_bots(windows, game, size=2, options=None, *, secret=1, quick_bots=True, **window):
    """Ann's page at a game that has begun. The same `secret` gives the same cards and dice."""
    server = windows.server
    slug, [ann] = club(server, "ann")
    pk = ann.post(
        "lounge/tables/", league=slug, game=game, size=size, options=options, quick_bots=quick_bots
    )["id"]
    server.sql("update lounge_table set secret = ? where id = ?", f"{secret:064x}", pk)
    ann.post(f"lounge/tables/{pk}/actions/", id="start", type="start", seed="ann")
    page = windows.open(f"/lounge/tables/{pk}/", ann, **window)
    expect(page.locator("#table[data-seq]")).to_be_visible()
    return page


def play_to_the_end(page, press, most=2000):
    """Call `press(page)` whenever Ann has a button, until the game is over. Returns its last words."""
    for _ in range(most):
        ready = page.wait_for_function(
            """() => {
              const table = document.querySelector("#table");
              if (table.dataset.status !== "playing") return "over";
              return !("busy" in table.dataset) && table.querySelector("[data-id]:enabled") && "ready";
            }""",
            polling=5,
        )
        if ready.json_value() == "over":
            assert page.locator("#table").get_attribute("data-status") == "finished"
            return page.locator("#prompt").inner_text()
        press(page)
    raise AssertionError("The game did not end.")


def by_key(page, key):
    """As a player at the keyboard does, whose focus is on the table."""
    page.locator("#prompt").focus()
    page.keyboard.press(key)
    if page.locator(".armed").count():
        page.keyboard.press("Enter")
