"""A full house's open pages and players of experts, in a process of their own.

It prints one line when all have arrived, and after so many seconds one of JSON.
"""

import asyncio
import json
import os
import re
import sys
import time
from pathlib import Path
from random import Random
from statistics import median
from typing import Any

import httpx
import uvloop
from websockets.asyncio.client import ClientConnection, connect

from bench.api import Api
from bench.load import open_socket

BETWEEN_RESULTS = 3
"""Seconds, so that the whole first round would take six minutes."""
THINKING = 3
"""A person's mean seconds for a play against an expert."""


class Page:
    """It does what a browser does with an event's page, but for fetching its scripts and styles."""

    def __init__(self) -> None:
        self.decided: dict[int, float] = {}
        self.readers: list[asyncio.Task[None]] = []

    async def open(self, client: httpx.AsyncClient, port: int, event: int, session: str) -> None:
        cookie = {"Cookie": f"sessionid={session}"}
        html = (
            (await client.get(f"http://127.0.0.1:{port}/events/{event}/", headers=cookie))
            .raise_for_status()
            .text
        )
        versions = ",".join(map(".".join, re.findall(r'data-live="([\w-]+)" data-version="(\w+)"', html)))
        for path in (
            f"pages/events/{event}/?versions={versions}&heartbeats",
            "me/?heartbeats",
            f"events/{event}/chat/",
        ):
            url = f"ws://127.0.0.1:{port}/ws/{path}"
            socket = await connect(
                url, additional_headers=cookie, proxy=None, ping_interval=None, open_timeout=120
            )
            self.readers.append(asyncio.create_task(self._read(socket)))

    async def _read(self, socket: ClientConnection) -> None:
        async for text in socket:
            # A slot that is decided no longer says whose it is.
            for slot in re.findall(r'id=\\"slot-(\d+)\\">', str(text)):
                self.decided.setdefault(int(slot), time.monotonic())


async def practise(port: int, pk: int, token: str, answers: list[float]) -> None:
    socket, random, acted, played = await open_socket(port, pk, token), Random(pk), -1, None
    await socket.send(json.dumps({"id": "ready", "type": "ready"}))
    async for text in socket:
        snapshot = json.loads(text).get("snapshot")
        if snapshot and snapshot["turn"] == 0 and snapshot["plays"] and snapshot["seq"] > acted:
            answers += [time.monotonic() - played] if played else []
            await asyncio.sleep(random.uniform(0, 2 * THINKING))
            acted, play, played = snapshot["seq"], random.choice(snapshot["plays"])["play"], time.monotonic()
            await socket.send(json.dumps({"id": str(acted), "type": "play", "seq": acted, "play": play}))


async def results(api: Api, event: dict[str, Any], seconds: float) -> dict[int, float]:
    """Returns when each slot's was sent."""
    first_round = (await api("GET", f"events/{event['id']}/bracket/"))["rounds"][0]
    sent, end = {}, time.monotonic() + seconds
    for slot in (each for each in first_round if not each["winner"]):
        if time.monotonic() < end:
            sent[slot["id"]] = time.monotonic()
            await asyncio.gather(api.resign(slot, event["tokens"]), asyncio.sleep(BETWEEN_RESULTS))
    return sent


async def attend(port: int, seats: dict[str, Any], seconds: float) -> None:
    event, pages, door = seats["events"]["256"], [Page() for _ in seats["sessions"]], asyncio.Semaphore(4)
    client, answers = httpx.AsyncClient(trust_env=False, timeout=120), list[float]()

    async def arrive(page: Page, session: str) -> None:
        async with door:
            await page.open(client, port, event["id"], session)

    began = time.monotonic()
    await asyncio.gather(*map(arrive, pages, seats["sessions"]))
    arriving = time.monotonic() - began
    pupils = [asyncio.create_task(practise(port, pk, token, answers)) for pk, token in seats["practice"]]
    await asyncio.sleep(3)
    print("Arrived", flush=True)
    sent = await results(Api(port, seats["admin"]), event, seconds - 3)
    await asyncio.sleep(3)
    lags = [max(page.decided.get(slot, time.monotonic()) for page in pages) - at for slot, at in sent.items()]
    for pupil in filter(asyncio.Task.done, pupils):
        pupil.result()
    figures = {"page_lag_s": median(lags), "worst_page_lag_s": max(lags), "expert_s": median(answers)}
    print(json.dumps(figures | {"arriving_s": arriving}), flush=True)
    await asyncio.gather(*pupils)


os.nice(10)  # Real people bring their own processors.
uvloop.run(attend(int(sys.argv[1]), json.loads(Path(sys.argv[2]).read_text()), float(sys.argv[3])))
