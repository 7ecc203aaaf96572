"""The socket of one game: who is at the table, and heartbeats that show a missed broadcast."""

import asyncio
import logging
import time
from collections.abc import Collection, Mapping
from contextlib import suppress
from functools import cached_property
from itertools import cycle
from typing import Any, ClassVar

from channels.db import database_sync_to_async

from live import broadcast, failures
from live.hub import Hub
from live.sockets import ActionSocket

logger = logging.getLogger(__name__)
HEARTBEAT_INTERVAL = 3
SHARES = 6


class GameSocket(ActionSocket):
    """The game's id is `pk` in the route. `find_groups` sets `seat` for those who have one."""

    seat: int | None = None
    _updated = 0.0
    _open: ClassVar[set["GameSocket"]]
    _beating: ClassVar[asyncio.Task[None] | None] = None

    def __init_subclass__(cls) -> None:
        cls._open = set()

    @cached_property
    def pk(self) -> int:
        return int(self.scope["url_route"]["kwargs"]["pk"])

    @property
    def hurried(self) -> bool:
        return self.seat is not None

    def group(self, *, playing: bool) -> str:
        raise NotImplementedError

    @classmethod
    def read_seqs(cls, pks: Collection[int]) -> dict[int, int]:
        raise NotImplementedError

    async def connect(self) -> None:
        await super().connect()
        if not self.groups:
            return
        cls = type(self)
        cls._open.add(self)
        if not cls._beating or cls._beating.done():
            cls._beating = asyncio.create_task(cls._send_heartbeats())
        await self._announce(connected=True)
        await self._call_roll(asker=self.hub.address(self))

    async def relay(self, event: Mapping[str, Any]) -> None:
        if event["text"].startswith('{"type":"update"'):  # It carries `seq`, as a heartbeat would.
            self._updated = time.monotonic()
        await super().relay(event)

    async def leave(self) -> None:
        self._open.discard(self)
        await super().leave()
        if self.seat is not None:
            with suppress(*failures.PASSING):
                await self._announce(connected=False)
                await self._call_roll(seat=self.seat)  # Another tab or device may hold the seat still.

    # Presence is stored nowhere: the sockets that hold seats are asked, in whichever process they are.

    async def roll_call(self, event: Mapping[str, Any]) -> None:
        if asker := event.get("asker"):
            if tuple(asker) != self.hub.address(self):
                await self.hub.reply(asker, self._presence(connected=True))
        elif event["seat"] == self.seat:
            await self._announce(connected=True)

    async def _call_roll(self, **about: object) -> None:
        await broadcast.deliver({self.group(playing=True): {"type": "roll_call", **about}})

    def _presence(self, *, connected: bool) -> dict[str, Any]:
        return broadcast.relayed({"type": "presence", "seat": self.seat, "connected": connected})

    async def _announce(self, *, connected: bool) -> None:
        if self.seat is not None:
            groups = (self.group(playing=playing) for playing in (True, False))
            await broadcast.deliver(dict.fromkeys(groups, self._presence(connected=connected)))

    @classmethod
    async def _send_heartbeats(cls) -> None:
        """To sockets that have heard nothing lately: a share of them at a time, with one query for all."""
        for share in cycle(range(SHARES)):
            await asyncio.sleep(HEARTBEAT_INTERVAL / SHARES)
            if not cls._open:
                return
            lately = time.monotonic() - HEARTBEAT_INTERVAL + HEARTBEAT_INTERVAL / SHARES
            if not (
                sockets := [
                    each for each in cls._open if each.pk % SHARES == share and each._updated < lately
                ]
            ):
                continue
            try:
                seqs = await database_sync_to_async(cls.read_seqs)({socket.pk for socket in sockets})
                beats = {
                    seq: broadcast.relayed({"type": "heartbeat", "seq": seq}) for seq in {*seqs.values()}
                }
                Hub.here().pass_on((each, beats[seqs[each.pk]]) for each in sockets if each.pk in seqs)
            except Exception:
                logger.exception("Heartbeats could not be sent")
