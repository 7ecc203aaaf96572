"""The channel layer of a cluster: Redis pub/sub, on connections that only one task at a time may reopen.

The core Redis layer would lose its groups when Redis restarts. In the stock pub/sub layer, the reader and
the subscribers share a connection and each reopens it, so they read each other's replies to the handshake.
"""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

from channels_redis.pubsub import RedisPubSubChannelLayer
from redis.asyncio.connection import Connection, SSLConnection, parse_url
from redis.exceptions import ConnectionError as RedisConnectionError


class ClusterChannelLayer(RedisPubSubChannelLayer):
    def __init__(self, url: str) -> None:
        host = parse_url(url)
        kind = _SharedSSLConnection if host.get("connection_class") is SSLConnection else _SharedConnection
        # Pub/sub ignores the database's number, so sites that share a Redis would hear each other.
        super().__init__(hosts=[{**host, "connection_class": kind}], prefix=f"boxcars{host.get('db', 0)}")


class _SharedConnection(Connection):
    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self._turn = asyncio.Lock()
        self._holder: asyncio.Task[Any] | None = None

    @asynccontextmanager
    async def _alone(self) -> AsyncIterator[None]:
        """The holder may come in again: connecting sends and reads, and sending may connect."""
        if self._turn.locked() and self._holder is asyncio.current_task():
            yield
            return
        async with self._turn:
            self._holder = asyncio.current_task()
            yield

    async def connect(self) -> None:
        async with self._alone():
            await super().connect()

    async def disconnect(self, *args: Any, **kwargs: Any) -> None:
        async with self._alone():
            await super().disconnect(*args, **kwargs)

    async def send_packed_command(self, *args: Any, **kwargs: Any) -> None:
        async with self._alone():
            await super().send_packed_command(*args, **kwargs)

    async def read_response(self, *args: Any, **kwargs: Any) -> Any:
        """It waits for a handshake to end, but keeps nobody out while it waits for a message."""
        async with self._alone():
            if not self.is_connected:
                raise RedisConnectionError("The connection was closed.")
        return await super().read_response(*args, **kwargs)


class _SharedSSLConnection(_SharedConnection, SSLConnection):
    pass
