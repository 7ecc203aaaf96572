"""The socket of anything with a numbered log, whose heartbeats show a missed broadcast."""

import asyncio
import logging
import time
from collections.abc import Collection, Mapping
from functools import cached_property
from itertools import cycle
from typing import Any, ClassVar

from channels.db import database_sync_to_async

from live import broadcast
from live.sockets.action import ActionSocket

logger = logging.getLogger(__name__)
HEARTBEAT_INTERVAL = 3
SHARES = 6
AT_A_TIME = 4


class NumberedSocket(ActionSocket):
    """The game's id is `pk` in the route."""

    _updated = 0.0
    _open: ClassVar[set["NumberedSocket"]]
    _beating: ClassVar[asyncio.Task[None] | None] = None

    def __init_subclass__(cls) -> None:
        cls._open = set()

    @cached_property
    def pk(self) -> int:
        return int(self.scope["url_route"]["kwargs"]["pk"])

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

    async def relay(self, event: Mapping[str, Any]) -> None:
        if event.get("update"):  # It carries `seq`, as a heartbeat would.
            self._updated = time.monotonic()
        await super().relay(event)

    async def leave(self) -> None:
        self._open.discard(self)
        await super().leave()

    @classmethod
    async def _send_heartbeats(cls) -> None:
        """To sockets that have heard nothing lately: a share of them at a time, with one query for all."""
        interval = HEARTBEAT_INTERVAL / SHARES
        await asyncio.sleep(interval)
        for share in cycle(range(SHARES)):
            if not cls._open:
                return
            end, lately = time.monotonic() + interval, time.monotonic() - HEARTBEAT_INTERVAL + interval
            try:
                await cls._beat_for([each for each in cls._open if each.pk % SHARES == share], lately, end)
            except Exception:
                logger.exception("Heartbeats could not be sent")
            await asyncio.sleep(end - time.monotonic())

    @classmethod
    async def _beat_for(cls, sockets: list["NumberedSocket"], lately: float, end: float) -> None:
        """Spread until `end`, since a move that came among them would wait for them all."""
        if not (sockets := [each for each in sockets if each._updated < lately]):
            return
        seqs = await database_sync_to_async(cls.read_seqs)({socket.pk for socket in sockets})
        beats = {seq: broadcast.relayed({"type": "heartbeat", "seq": seq}) for seq in {*seqs.values()}}
        for first in range(0, len(sockets), AT_A_TIME):
            if first:
                await asyncio.sleep((end - time.monotonic()) * AT_A_TIME / (len(sockets) - first + AT_A_TIME))
            for each in sockets[first : first + AT_A_TIME]:
                if each.pk in seqs and each._updated < lately:
                    each.post(beats[seqs[each.pk]])
