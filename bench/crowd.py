"""Spectators of one match, in a process of their own so that their reading holds up no player's."""

import asyncio
import os
import sys

import uvloop

from bench.load import open_socket


async def watch(port: int, pk: int, count: int) -> None:
    sockets = [await open_socket(port, pk) for _ in range(count)]
    print("Watching", flush=True)

    async def read(number: int) -> None:
        async for _ in sockets[number]:
            pass

    await asyncio.gather(*map(read, range(count)))


os.nice(10)  # Real spectators bring their own processors.
uvloop.run(watch(*map(int, sys.argv[1:])))
