"""How many bytes a page takes to arrive."""

import os
import shutil
from urllib.parse import urljoin

SOCKETS = 3
"""The match, its chat and the player's notices."""


def chromium():
    """The headless shell is Chromium without its windows, and takes less processor time."""
    names = [
        os.environ.get("CHROMIUM", ""),
        "chromium-headless-shell",
        "chromium",
        "chromium-browser",
        "google-chrome",
    ]
    return next(filter(None, map(shutil.which, names)), None)


def first_visit(browser, url, session):
    """What a board sends a player whose cache is empty: headers, bodies and the sockets' greetings."""
    with browser.new_context() as context:
        context.add_cookies([{"name": "sessionid", "value": session, "url": urljoin(url, "/")}])
        page, sizes, sockets, greeted = context.new_page(), [], {}, set()

        def on_frame(event):
            sizes.append(len(event["response"]["payloadData"].encode()) + 4)
            greeted.add(sockets[event["requestId"]])

        wire = context.new_cdp_session(page)
        wire.on("Network.loadingFinished", lambda event: sizes.append(event["encodedDataLength"]))
        wire.on("Network.webSocketCreated", lambda event: sockets.update({event["requestId"]: event["url"]}))
        wire.on(
            "Network.webSocketHandshakeResponseReceived",
            lambda event: sizes.append(len(event["response"]["headersText"])),
        )
        wire.on("Network.webSocketFrameReceived", on_frame)
        wire.send("Network.enable")
        page.goto(url, wait_until="networkidle")
        page.locator(".checker").first.wait_for()
        for _ in range(200):
            if len(greeted) >= SOCKETS:
                return sum(sizes)
            page.wait_for_timeout(100)
    raise AssertionError("A socket never spoke.")
