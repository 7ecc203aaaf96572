"""Socket plumbing: relaying broadcasts, limits, and answering each action with an ack or an error."""

import json
import logging
import time
from collections.abc import Mapping
from typing import Any

from channels.db import database_sync_to_async
from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings

from live import revocation
from live.broadcast import encode
from live.refusals import Refusal

logger = logging.getLogger(__name__)
MOST_BYTES = 4096
MOST_PER_SECOND = 30


class RelaySocket(AsyncWebsocketConsumer):
    """Joins some groups, says where things stand, and then relays what the groups are sent."""

    @property
    def player_id(self) -> int | None:
        return getattr(self.scope["user"], "pk", None)

    def find_groups(self) -> list[str] | None:
        """The groups to join, or None to turn the client away. May use the database."""
        raise NotImplementedError

    def greeting(self) -> dict[str, Any]:
        """The first message. May use the database."""
        raise NotImplementedError

    async def connect(self) -> None:
        groups = await database_sync_to_async(self.find_groups)()
        if groups is None:
            await self.close()
            return
        # Join first and read second, so that no commit can fall between the two.
        self.groups = [*groups, revocation.group_of(self.scope)] if self.player_id else groups
        for group in self.groups:
            await self.channel_layer.group_add(group, self.channel_name)
        await self.accept()
        await self.greet()

    async def greet(self, event: object = None) -> None:
        await self.say(await database_sync_to_async(self.greeting)())

    async def recheck(self, event: object) -> None:
        if await database_sync_to_async(self.find_groups)() is None:
            await self.revoked(event)

    async def relay(self, event: Mapping[str, Any]) -> None:
        if self.player_id not in event.get("except", ()):
            await self.send(event["text"])

    async def revoked(self, event: object) -> None:
        self.scope["user"] = None  # For whatever was sent before the client hears the close.
        await self.close(revocation.CLOSE_CODE)

    async def say(self, message: Mapping[str, Any]) -> None:
        await self.send(encode(message))


class ActionSocket(RelaySocket):
    _second = 0
    _heard = 0

    def act(self, message: dict[str, Any]) -> dict[str, Any]:
        """Carry out an action and return what its ack adds, or raise a `Refusal`. May use the database."""
        raise NotImplementedError

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        action_id, flooding = None, self._count_message()
        try:
            message = _parse(text_data.encode() if text_data is not None else bytes_data or b"")
            action_id = message["id"] if isinstance(message.get("id"), str | int) else None
            if flooding:
                raise Refusal(
                    "throttled", f"A socket may send {MOST_PER_SECOND} messages a second.", status=429
                )
            if self.player_id is None:
                raise Refusal("not-authenticated", "Sign in first.", status=401)
            outcome = await database_sync_to_async(self.act)(message)
        except Refusal as refusal:
            await self.say({"type": "error", "id": action_id, **refusal.describe()})
        except Exception:
            # Answered, or the client would send it again on every reconnection.
            logger.exception("An action on %s failed", self.scope["path"])
            await self.say({"type": "error", "id": action_id, **Refusal.server_error().describe()})
        else:
            await self.say({"type": "ack", "id": action_id, **outcome})

    def _count_message(self) -> bool:
        """Whether this one is over the limit."""
        second = int(time.monotonic())
        self._heard = self._heard + 1 if second == self._second else 1
        self._second = second
        return self._heard > MOST_PER_SECOND and settings.BOXCARS_RATE_LIMITS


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
