"""The channel layer of embedded mode. It is not thread-safe: `live.broadcast` keeps it on one loop."""

import asyncio
import math
import sys
from typing import Any

from channels.layers import InMemoryChannelLayer


class EmbeddedChannelLayer(InMemoryChannelLayer):
    """Its one channel is the hub's, which is always read and leaves its groups by itself."""

    def __init__(self) -> None:
        super().__init__(expiry=math.inf, capacity=sys.maxsize)  # type: ignore[arg-type]

    def _clean_expired(self) -> None:
        """Nothing expires. The stock layer would walk every group on every message to find out."""

    async def group_send(self, group: str, message: dict[str, Any]) -> None:
        """Without a task for each member."""
        for channel in self.groups.get(group, ()):
            await self.send(channel, message)

    async def send(self, channel: str, message: dict[str, Any]) -> None:
        """Without a deep copy, since nobody changes a message."""
        if channel not in self.channels:
            self.channels[channel] = asyncio.Queue()
        self.channels[channel].put_nowait((math.inf, message))
