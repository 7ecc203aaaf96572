"""The channel layer of embedded mode."""

import asyncio
import time
from typing import Any

from channels.layers import InMemoryChannelLayer

CLEANING_INTERVAL = 5


class EmbeddedChannelLayer(InMemoryChannelLayer):
    """The stock layer is not thread-safe, and walks every channel on every message. This mends both."""

    _loop: asyncio.AbstractEventLoop | None = None
    _cleaned = 0.0

    async def group_add(self, group: str, channel: str) -> None:
        self._loop = asyncio.get_running_loop()
        await super().group_add(group, channel)

    async def group_send(self, group: str, message: dict[str, Any]) -> None:
        if self._loop is asyncio.get_running_loop():
            await super().group_send(group, message)
        elif self._loop and self._loop.is_running():
            asyncio.run_coroutine_threadsafe(super().group_send(group, message), self._loop)

    def _clean_expired(self) -> None:
        if time.monotonic() - self._cleaned > CLEANING_INTERVAL:
            self._cleaned = time.monotonic()
            super()._clean_expired()  # type: ignore[misc]
