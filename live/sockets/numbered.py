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
from live.hub import Hub
from live.sockets.action import ActionSocket

logger = logging.getLogger(__name__)
HEARTBEAT_INTERVAL = 3
SHARES = 6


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
