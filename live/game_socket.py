"""The socket of one game: who is at the table, and heartbeats that show a missed broadcast."""

import asyncio
import logging
from collections.abc import Collection, Mapping
from contextlib import suppress
from typing import Any, ClassVar

from channels.db import database_sync_to_async
from channels.exceptions import ChannelFull

from live import failures
from live.broadcast import relayed
from live.sockets import ActionSocket

logger = logging.getLogger(__name__)
HEARTBEAT_INTERVAL = 3


class GameSocket(ActionSocket):
    """The game's id is `pk` in the route. `find_groups` sets `seat` for those who have one."""

    seat: int | None = None
    _open: ClassVar[set["GameSocket"]]
    _beating: ClassVar[asyncio.Task[None] | None] = None

    def __init_subclass__(cls) -> None:
        cls._open = set()

    @property
    def pk(self) -> int:
        return int(self.scope["url_route"]["kwargs"]["pk"])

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
        await self._call_roll(asker=self.channel_name)

    async def leave(self) -> None:
        self._open.discard(self)
        await super().leave()
        if self.seat is not None:
            with suppress(*failures.PASSING):
                await self._announce(connected=False)
                await self._call_roll(seat=self.seat)  # Another tab or device may hold the seat still.

    # Presence is stored nowhere: the sockets that hold seats are asked, in whichever process they are.

    async def roll_call(self, event: Mapping[str, Any]) -> None:
        if event.get("asker") not in (None, self.channel_name):
            await self._post(event["asker"], self._presence(connected=True))
        elif event.get("seat") == self.seat:
            await self._announce(connected=True)

    async def _call_roll(self, **about: object) -> None:
        await self.channel_layer.group_send(self.group(playing=True), {"type": "roll_call", **about})

    def _presence(self, *, connected: bool) -> dict[str, Any]:
        return {"type": "presence", "seat": self.seat, "connected": connected}

    async def _announce(self, *, connected: bool) -> None:
        if self.seat is not None:
            for playing in (True, False):
                message = relayed(self._presence(connected=connected))
                await self.channel_layer.group_send(self.group(playing=playing), message)

    async def _post(self, channel: str, message: Mapping[str, Any]) -> None:
        """Through a socket's queue: behind earlier updates, and without waiting on a slow reader."""
        with suppress(ChannelFull):
            await self.channel_layer.send(channel, relayed(message))

    @classmethod
    async def _send_heartbeats(cls) -> None:
        """One query for all of this process's sockets."""
        while cls._open:
            await asyncio.sleep(HEARTBEAT_INTERVAL)
            sockets = list(cls._open)
            try:
                seqs = await database_sync_to_async(cls.read_seqs)({socket.pk for socket in sockets})
                for socket in sockets:
                    await socket._post(socket.channel_name, {"type": "heartbeat", "seq": seqs.get(socket.pk)})
            except Exception:
                logger.exception("Heartbeats could not be sent")
