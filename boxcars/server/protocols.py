"""Uvicorn's protocols, with bounds on what one connection can make the server hold.

These act below the application, which never sees a header that doesn't end, a ping, or a full buffer.
"""

import asyncio
import time
from typing import Any

from django.conf import settings
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
from uvicorn.protocols.utils import ClientDisconnected
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets import CloseCode, State

LONGEST_HEAD = 64 * 1024
MOST_PIPELINED = 8
FLOOD = 300
"""Frames a second. Well before this, a socket answers each message with a refusal."""


class _Impatient(asyncio.Protocol):
    """Drops a client that has stopped reading. Closing would wait for ever to send it the rest."""

    patience: float
    transport: asyncio.Transport
    _watch: asyncio.TimerHandle | None = None

    def pause_writing(self) -> None:
        self._look_again()
        super().pause_writing()

    def resume_writing(self) -> None:
        if self._watch:
            self._watch.cancel()
        super().resume_writing()

    def connection_lost(self, exc: Exception | None) -> None:
        if self._watch:
            self._watch.cancel()
        super().connection_lost(exc)

    def _look_again(self, before: float = float("inf")) -> None:
        if (unsent := self.transport.get_write_buffer_size()) >= before:
            self.transport.abort()
        else:
            self._watch = asyncio.get_running_loop().call_later(self.patience, self._look_again, unsent)


class Http(_Impatient, HttpToolsProtocol):
    patience = 60
    _head = 0
    _full = False

    def data_received(self, data: bytes) -> None:
        if self._full:
            return
        self._head += len(data)
        super().data_received(data)
        if self._head > LONGEST_HEAD and not self.transport.is_closing():
            self.send_400_response(f"A request's address and headers may hold {LONGEST_HEAD // 1024} KB.")

    def on_headers_complete(self) -> None:
        self._head = 0
        if self._full or len(self.pipeline) >= MOST_PIPELINED:
            # Those that are queued get their answers. HTTP has the client send the others again.
            self._full, self.cycle.keep_alive = True, False
        else:
            super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._head = 0
        if not self._full:
            super().on_body(body)


class Socket(_Impatient, WebSocketsSansIOProtocol):
    patience = 10
    _second = 0
    _frames = 0

    def handle_events(self) -> None:
        second = int(time.monotonic())
        self._frames = len(self.conn.events) + (self._frames if second == self._second else 0)
        self._second = second
        if self._frames <= FLOOD or not settings.BOXCARS_RATE_LIMITS:
            super().handle_events()
        elif self.conn.state is State.OPEN:
            self.conn.fail(CloseCode.POLICY_VIOLATION, f"Over {FLOOD} frames in a second.")
            self.handle_parser_exception()
        else:
            self.transport.abort()

    async def send(self, message: Any) -> None:
        await self.writable.wait()
        if self.transport.is_closing():  # Uvicorn would take an answer that comes too late for a bug.
            raise ClientDisconnected
        await super().send(message)
