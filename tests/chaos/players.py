"""Players on real sockets, who reconnect and repeat as the board does, and write down what they are told."""

import asyncio
import json
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count

from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

EXPECTED_REFUSALS = {"stale", "match-over"}
LOST_ACKS = 0.02
"""How often a player acts as if the line had gone dead just before the ack."""


@dataclass
class Testimony:
    acked: list = field(default_factory=list)
    """(match, seat, action)"""
    rolls: dict = field(default_factory=lambda: defaultdict(set))
    """Every roll that anyone saw, by match and entry."""
    commitments: dict = field(default_factory=lambda: defaultdict(set))
    refused: list = field(default_factory=list)
    """(match, seat, action, code)"""
    at_tables: dict = field(default_factory=lambda: defaultdict(list))
    """The acknowledged actions, by the table's path."""
    repeats: int = 0


class Seat:
    """One player in one match. The two seats prefer different web processes."""

    def __init__(self, night, match, seat, client, random):
        self.night, self.match, self.seat, self.client, self.random = night, match, seat, client, random
        self.socket = self.snapshot = self.unanswered = None
        self.ids, self.away = count(), 0

    async def play(self):
        ports, failures = self.night.ports, 0
        while not (self.snapshot and self.snapshot["result"] and not self.unanswered):
            url = f"ws://127.0.0.1:{ports[(self.seat + failures) % len(ports)]}/ws/matches/{self.match}/"
            failures += 1
            with suppress(OSError, WebSocketException):
                async with connect(url, additional_headers=self.client.headers, proxy=None) as self.socket:
                    failures = 0
                    await self._converse()
            await asyncio.sleep(0.3 + self.away)
            self.away = 0

    def cut_off(self, seconds):
        if self.socket:
            self.away = seconds
            self.socket.transport.abort()

    async def _converse(self):
        seen, self.snapshot = self.night.testimony, None
        if self.unanswered:
            seen.repeats += 1
            await self.socket.send(json.dumps(self.unanswered))
        awaited = 0
        while True:
            message = json.loads(await asyncio.wait_for(self.socket.recv(), 10))
            if message["type"] == "ack" and self.random.random() < LOST_ACKS:
                seen.acked.append((self.match, self.seat, self.unanswered))
                return
            self._note(message)
            if message["type"] in ("ack", "heartbeat"):
                if message["type"] == "heartbeat" and self.snapshot and awaited > self.snapshot["seq"]:
                    return  # A broadcast was lost.
                awaited = max(awaited, message["seq"])
            if not self.snapshot or self.unanswered or awaited > self.snapshot["seq"]:
                continue
            if self.snapshot["result"]:
                return
            if action := self._decide():
                await asyncio.sleep(self.random.uniform(0, self.night.pace))
                self.unanswered = {"id": f"a{next(self.ids)}", "seq": self.snapshot["seq"], **action}
                await self.socket.send(json.dumps(self.unanswered))

    def _note(self, message):
        seen = self.night.testimony
        for entry in message.get("entries", ()):
            if entry["type"] == "roll":
                seen.rolls[self.match, entry["seq"]].add(tuple(entry["dice"]))
        if snapshot := message.get("snapshot"):
            seen.commitments[self.match].add(snapshot["commitment"])
            if not self.snapshot or snapshot["seq"] >= self.snapshot["seq"]:
                self.snapshot = snapshot
        if message["type"] in ("ack", "error") and self.unanswered:
            if message["type"] == "error":
                seen.refused.append((self.match, self.seat, self.unanswered, message["error"]["code"]))
            else:
                seen.acked.append((self.match, self.seat, self.unanswered))
            self.unanswered = None

    def _decide(self):
        now = self.snapshot
        if now["phase"] == "ready":
            return None if now["seeds"][self.seat] else {"type": "ready"}
        if now["turn"] != self.seat:
            return None
        if now["seq"] > self.night.longest:
            return {"type": "resign-match"}
        if now["phase"] == "play":
            return {"type": "play", "play": self.random.choice(now["plays"])["play"]}
        return {
            "type": {"roll": "double" if self.random.random() < 0.1 else "roll", "double": "take"}[
                now["phase"]
            ]
        }
