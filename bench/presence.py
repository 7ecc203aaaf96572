"""What it costs to have 1,000 members at the league's home, of whom two come and two go each second."""

import asyncio
import time

import uvloop
from websockets.asyncio.client import ClientConnection, connect

from bench import servers
from bench.figures import Figures, Plan
from bench.servers import Served

MEMBERS, TURNOVER, SETTLING = 1000, 2, 15


def measure(plan: Plan) -> Figures:
    with servers.house(matches=1, results=20_000) as served:
        return uvloop.run(_measure(served, 5 * plan.seconds))


async def _measure(served: Served, seconds: int) -> Figures:
    sessions, readers = iter(served.seats["members"]), []

    async def read(socket: ClientConnection) -> None:
        async for _ in socket:
            pass

    async def come() -> list[ClientConnection]:
        options = {"additional_headers": {"Cookie": f"sessionid={next(sessions)}"}, "proxy": None}
        paths = ("me/?heartbeats&page=/leagues/old/", "pages/leagues/old/?heartbeats")
        sockets = [await connect(f"ws://127.0.0.1:{served.ports[0]}/ws/{path}", **options) for path in paths]
        await sockets[1].recv()
        readers.extend(asyncio.create_task(read(socket)) for socket in sockets)
        return sockets

    async def cores(*, turning_over: bool) -> float:
        before, began = served.processor_seconds(), time.monotonic()
        for _ in range(seconds * TURNOVER):
            if turning_over:
                await asyncio.gather(*(socket.close() for socket in here.pop(0)))
                here.append(await come())
            await asyncio.sleep(1 / TURNOVER)
        return (served.processor_seconds() - before) / (time.monotonic() - began)

    idle = await cores(turning_over=False)
    here = [await come() for _ in range(MEMBERS - seconds * TURNOVER)]
    await asyncio.sleep(SETTLING)
    still, moving = await cores(turning_over=False), await cores(turning_over=True)
    return {"idle_cores": idle, "presence_still_cores": still - idle, "presence_cores": moving - idle}
