import time

from channels.layers import InMemoryChannelLayer


class MendedLayer(InMemoryChannelLayer):
    """The stock layer walks every channel on every message. This does so every five seconds."""

    _cleaned = 0.0

    def _clean_expired(self) -> None:
        if time.monotonic() - self._cleaned > 5:
            self._cleaned = time.monotonic()
            super()._clean_expired()
