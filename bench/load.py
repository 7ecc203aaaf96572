"""Players on real sockets. A move is timed from one player's send to the opponent's receipt."""

import asyncio
import json
import time
from collections import deque
from collections.abc import AsyncIterator, Awaitable
from contextlib import asynccontextmanager
from itertools import count
from random import Random
from typing import Any, NamedTuple

import orjson
from websockets.asyncio.client import ClientConnection, connect

from bench.servers import Served

IN_FLIGHT = 32
EVERY = 6
HEADROOM = 0.5
"""The most of a server's top rate that a paced load asks for."""
_ids = count()


class Move(NamedTuple):
    sent: float
    seconds: float


async def open_socket(port: int, pk: int, token: str = "") -> ClientConnection:
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    url = f"ws://127.0.0.1:{port}/ws/matches/{pk}/"
    return await connect(
        url, additional_headers=headers, proxy=None, ping_interval=None, open_timeout=120, max_size=None
    )


class Table:
    def __init__(self, pk: int) -> None:
        self.pk, self.random = pk, Random(pk)
        self.sockets: list[ClientConnection] = []
        self.readers: list[asyncio.Task[None]] = []
        self.mover, self.moved = -1, 0.0

    async def sit(self, ports: list[int], tokens: list[str]) -> None:
        """With two web processes, the players are on different ones."""
        for seat, token in enumerate(tokens):
            socket = await open_socket(ports[seat % len(ports)], self.pk, token)
            while (first := json.loads(await socket.recv()))["type"] != "snapshot":
                pass
            self._note(first["snapshot"])
            self.sockets.append(socket)
            self.readers.append(asyncio.create_task(self._read(seat, socket)))

    async def move(self) -> Move:
        self.acked, self.seen = (asyncio.get_running_loop().create_future() for _ in range(2))
        self.mover, action = (
            self.turn,
            {"id": f"move{next(_ids)}", "seq": self.seq, "type": "play", "play": self.play},
        )
        sent = self.moved = time.perf_counter()
        await self.sockets[self.mover].send(json.dumps(action))
        await self.acked
        return Move(sent, await self.seen - sent)

    async def _read(self, seat: int, socket: ClientConnection) -> None:
        async for text in socket:
            start = text[:20]
            if "update" in start and seat != self.mover and self.mover >= 0:
                received, snapshot = time.perf_counter(), orjson.loads(text)["snapshot"]
                if snapshot["seq"] > self.seq:
                    self._note(snapshot)
                    self.seen.set_result(received)
            elif '"ack"' in start:
                self.acked.set_result(None)
            elif "error" in start:
                self.acked.set_exception(RuntimeError(text))

    def _note(self, snapshot: dict[str, Any]) -> None:
        self.seq, self.turn = snapshot["seq"], snapshot["turn"]
        self.play = self.random.choice(snapshot["plays"])["play"]


@asynccontextmanager
async def seated(served: Served) -> AsyncIterator[list[Table]]:
    tables, door = [Table(pk) for pk, _ in served.seats["tables"]], asyncio.Semaphore(16)

    async def sit(table: Table, tokens: list[str]) -> None:
        async with door:
            await table.sit(served.ports, tokens)

    await asyncio.gather(
        *(sit(table, tokens) for table, (_, tokens) in zip(tables, served.seats["tables"], strict=True))
    )
    await asyncio.sleep(1)
    try:
        yield tables
    finally:
        for table in tables:
            for socket, reader in zip(table.sockets, table.readers, strict=True):
                reader.cancel()
                socket.transport.abort()


async def flat_out(tables: list[Table], seconds: float) -> float:
    """Actions a second, with every table taking its turn and the server never idle."""
    waiting, began = deque(sorted(tables, key=lambda table: table.moved)), time.perf_counter()

    async def keep_moving() -> int:
        moves = 0
        while time.perf_counter() < began + seconds:
            await (table := waiting.popleft()).move()
            waiting.append(table)
            moves += 1
        return moves

    async with asyncio.timeout(seconds + 60):
        moves = await asyncio.gather(*(keep_moving() for _ in range(IN_FLIGHT)))
    return sum(moves) / (time.perf_counter() - began)


async def paced(tables: list[Table], until: asyncio.Future[Any], every: float = EVERY) -> list[Move]:
    """Each table moves every so many seconds, from a random moment, however the others are faring."""
    moves: list[Move] = []
    random, moving = Random(1), set()

    async def keep_time(table: Table) -> None:
        due = time.perf_counter() + random.uniform(0, every)
        while True:
            await asyncio.sleep(due - time.perf_counter())
            if until.done():
                return
            moving.add(table)
            moves.append(await table.move())
            moving.remove(table)
            due += every

    async with asyncio.TaskGroup() as group:
        tasks = [group.create_task(keep_time(table)) for table in tables]
        await until
        async with asyncio.timeout(60):
            while moving:
                await asyncio.sleep(0.01)
        for task in tasks:
            task.cancel()
    return moves


def within(rate: float, tables: list[Table]) -> list[Table]:
    """As many of them as a server with that top rate can carry."""
    return tables[: max(2, int(HEADROOM * rate * EVERY))]


async def bearable(tables: list[Table]) -> list[Table]:
    return within(await flat_out(tables, 3), tables)


async def worst_ms(tables: list[Table], work: Awaitable[object]) -> float:
    """The slowest move while it is done."""
    moves = await paced(tables, asyncio.ensure_future(work))
    return 1000 * max((move.seconds for move in moves), default=0)


def after(seconds: float) -> asyncio.Future[None]:
    return asyncio.ensure_future(asyncio.sleep(seconds))
