"""The channel layer of embedded mode. It is not thread-safe: `live.broadcast` keeps it on one loop."""

import time

from channels.layers import InMemoryChannelLayer

CLEANING_INTERVAL = 5


class EmbeddedChannelLayer(InMemoryChannelLayer):
    """The stock layer walks every channel on every message, looking for what has expired."""

    _cleaned = 0.0

    def _clean_expired(self) -> None:
        if time.monotonic() - self._cleaned > CLEANING_INTERVAL:
            self._cleaned = time.monotonic()
            super()._clean_expired()  # type: ignore[misc]
