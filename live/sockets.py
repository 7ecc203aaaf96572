"""Socket plumbing: relaying broadcasts, limits, acks and heartbeats."""

import asyncio
import json
import logging
import time
from collections.abc import Collection, Mapping
from contextlib import suppress
from typing import Any, ClassVar

from channels.db import database_sync_to_async
from channels.exceptions import ChannelFull
from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings

from live.broadcast import encode
from live.refusals import Refusal

logger = logging.getLogger(__name__)
MOST_BYTES = 4096
MOST_PER_SECOND = 30
HEARTBEAT_INTERVAL = 3


class RelaySocket(AsyncWebsocketConsumer):
    """Joins some groups, says where things stand, and then relays what the groups are sent."""

    @property
    def player_id(self) -> int | None:
        return getattr(self.scope["user"], "pk", None)

    def find_groups(self) -> list[str] | None:
        """The groups to join, or None to turn the client away. May use the database."""
        raise NotImplementedError

    def greeting(self) -> list[dict[str, Any]]:
        """The first messages. May use the database."""
        raise NotImplementedError

    async def connect(self) -> None:
        groups = await database_sync_to_async(self.find_groups)()
        if groups is None:
            await self.close()
            return
        # Join first and read second, so that no commit can fall between the two.
        self.groups = groups
        for group in groups:
            await self.channel_layer.group_add(group, self.channel_name)
        await self.accept()
        for message in await database_sync_to_async(self.greeting)():
            await self.say(message)

    async def relay(self, event: Mapping[str, Any]) -> None:
        await self.send(event["text"])

    async def say(self, message: Mapping[str, Any]) -> None:
        await self.send(encode(message))


class ActionSocket(RelaySocket):
    """A socket on one game, whose id is `pk` in the route. It answers each action with an ack or an error."""

    _open: ClassVar[set["ActionSocket"]]
    _beating: ClassVar[asyncio.Task[None] | None] = None
    _second = 0
    _heard = 0

    def __init_subclass__(cls) -> None:
        cls._open = set()

    @property
    def pk(self) -> int:
        return int(self.scope["url_route"]["kwargs"]["pk"])

    def act(self, message: dict[str, Any]) -> int:
        """Carry out an action and return the game's `seq`, or raise a `Refusal`. May use the database."""
        raise NotImplementedError

    @classmethod
    def read_seqs(cls, pks: Collection[int]) -> dict[int, int]:
        raise NotImplementedError

    async def accept(self, *args: Any, **kwargs: Any) -> None:
        await super().accept(*args, **kwargs)
        cls = type(self)
        cls._open.add(self)
        if not cls._beating or cls._beating.done():
            cls._beating = asyncio.create_task(cls._send_heartbeats())

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        try:
            await super().__call__(scope, receive, send)
        finally:
            self._open.discard(self)

    @classmethod
    async def _send_heartbeats(cls) -> None:
        """One query for all of this process's sockets."""
        while cls._open:
            await asyncio.sleep(HEARTBEAT_INTERVAL)
            sockets = list(cls._open)
            try:
                seqs = await database_sync_to_async(cls.read_seqs)({socket.pk for socket in sockets})
                # Through each socket's queue: behind earlier updates, and not waiting on a slow reader.
                for socket in sockets:
                    await socket.enqueue({"type": "heartbeat", "seq": seqs.get(socket.pk)})
            except Exception:
                logger.exception("Heartbeats could not be sent")

    async def enqueue(self, message: Mapping[str, Any]) -> None:
        with suppress(ChannelFull):
            await self.channel_layer.send(self.channel_name, {"type": "relay", "text": encode(message)})

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        action_id = None
        try:
            message = _parse(text_data.encode() if text_data is not None else bytes_data or b"")
            action_id = message["id"] if isinstance(message.get("id"), str | int) else None
            self._check_rate()
            seq = await database_sync_to_async(self.act)(message)
        except Refusal as refusal:
            await self.say({"type": "error", "id": action_id, **refusal.describe()})
        else:
            await self.say({"type": "ack", "id": action_id, "seq": seq})

    def _check_rate(self) -> None:
        second = int(time.monotonic())
        self._heard = self._heard + 1 if second == self._second else 1
        self._second = second
        if self._heard > MOST_PER_SECOND and settings.BOXCARS_RATE_LIMITS:
            raise Refusal("throttled", f"A socket may send {MOST_PER_SECOND} messages a second.", status=429)


def _parse(data: bytes) -> dict[str, Any]:
    if len(data) > MOST_BYTES:
        raise Refusal("too-large", f"A socket message may hold {MOST_BYTES // 1024} KB.", status=413)
    try:
        message = json.loads(data)
    except (ValueError, RecursionError):
        message = None
    if not isinstance(message, dict):
        raise Refusal("malformed", "A message must be a JSON object.", status=400)
    return message
