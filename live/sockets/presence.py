"""The socket of a game with fixed seats, which also tells who is there."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from live import broadcast
from live.sockets.numbered import NumberedSocket
from plumbing import failures


class PresenceSocket(NumberedSocket):
    """`find_groups` sets `seat` for those who have one."""

    seat: int | None = None

    @property
    def hurried(self) -> bool:
        return self.seat is not None

    def group(self, *, playing: bool) -> str:
        raise NotImplementedError

    async def connect(self) -> None:
        await super().connect()
        if self.groups:
            await self._announce(connected=True)
            await self._call_roll(asker=self.hub.address(self))

    async def leave(self) -> None:
        await super().leave()
        if self.seat is not None:
            with suppress(*failures.PASSING):
                await self._announce(connected=False)
                await self._call_roll(seat=self.seat)  # Another tab or device may hold the seat still.

    # Presence is stored nowhere: the sockets that hold seats are asked, in whichever process they are.

    async def roll_call(self, event: Mapping[str, Any]) -> None:
        if asker := event.get("asker"):
            if tuple(asker) != self.hub.address(self):
                await self.hub.reply(asker, self._presence(connected=True))
        elif event["seat"] == self.seat:
            await self._announce(connected=True)

    async def _call_roll(self, **about: object) -> None:
        await broadcast.deliver({self.group(playing=True): {"type": "roll_call", **about}})

    def _presence(self, *, connected: bool) -> dict[str, Any]:
        return broadcast.relayed({"type": "presence", "seat": self.seat, "connected": connected})

    async def _announce(self, *, connected: bool) -> None:
        if self.seat is not None:
            groups = (self.group(playing=playing) for playing in (True, False))
            await broadcast.deliver(dict.fromkeys(groups, self._presence(connected=connected)))
