"""A full house: matches under way, beside everything else that a league night brings at once."""

import asyncio
import gc
import json
import sys
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import uvloop

from bench import load, servers
from bench.api import Api
from bench.figures import Figures, Plan, medians, percentile
from bench.load import Table
from bench.servers import Served


def measure(plan: Plan) -> Figures:
    matches = int(uvloop.run(_floors_rate()) / 3 * load.EVERY)
    with servers.house(matches=matches, results=20_000) as served:
        idle = served.megabytes()
        runs = uvloop.run(_runs(served, plan))
    worst = {name: max(run[name] for run in runs) for name in ("worst_ms", "memory_mb", "outages")}
    return {
        f"full_house_{name}": value for name, value in (medians(runs) | worst | {"matches": matches}).items()
    } | {"idle_memory_mb": idle}


async def _floors_rate() -> float:
    with servers.baseline("floor") as floor:
        async with load.seated(floor) as tables:
            return await load.flat_out(tables, 6)


async def _runs(served: Served, plan: Plan) -> list[Figures]:
    api = Api(served.ports[0], served.seats["admin"])
    await api("POST", f"events/{served.seats['events']['256']['id']}/start/")
    async with load.seated(served) as tables:
        gc.freeze()
        return [await _run(served, api, tables, 4 * plan.seconds) for _ in range(plan.runs)]


async def _run(served: Served, api: Api, tables: list[Table], seconds: float) -> Figures:
    outages = served.outages()
    alone = [1000 * move.seconds for move in await load.paced(tables, load.after(seconds))]
    async with _audience(served, seconds) as said:
        arriving = await load.worst_ms(tables, said.readline())
        used, began = served.processor_seconds(), time.monotonic()
        chores = asyncio.ensure_future(_chores(served, api, seconds))
        memory = asyncio.ensure_future(_most_memory(served, chores))
        full = [1000 * move.seconds for move in await load.paced(tables, chores)]
        cores = (served.processor_seconds() - used) / (time.monotonic() - began)
        seen = json.loads(await said.readline())
    return seen | {
        "ratio": percentile(full, 99) / percentile(alone, 99),
        **{f"p{percent}_ms": percentile(full, percent) for percent in (50, 99)},
        **{f"alone_p{percent}_ms": percentile(alone, percent) for percent in (50, 99)},
        "cores": cores,
        "worst_ms": max(full),
        "arriving_worst_ms": arriving,
        "memory_mb": await memory,
        "outages": served.outages() - outages,
    }


@asynccontextmanager
async def _audience(served: Served, seconds: float) -> AsyncIterator[asyncio.StreamReader]:
    arguments = map(str, (served.ports[0], served.folder / "seats.json", seconds))
    process = await asyncio.create_subprocess_exec(
        sys.executable, "-m", "bench.audience", *arguments, stdout=-1
    )
    assert process.stdout
    try:
        yield process.stdout
    finally:
        if process.returncode is None:
            process.kill()
        await process.wait()


async def _chores(served: Served, api: Api, seconds: float) -> None:
    """It lasts until the correction and the download are done, and for `seconds` at least."""

    async def correct() -> None:
        await asyncio.sleep(seconds / 4)
        oldest = served.seats["oldest"]
        await api("POST", f"events/{oldest['event']}/rulings/", json=await api.correct(**oldest))

    async def download() -> None:
        await asyncio.sleep(seconds / 3)
        await api.download("leagues/old/results/?format=csv")

    await api("GET", f"matches/{served.seats['to_review'].pop()}/review/")
    await asyncio.gather(correct(), download(), asyncio.sleep(seconds))


async def _most_memory(served: Served, until: asyncio.Future[None]) -> float:
    most = 0.0
    while not until.done():
        most = max(most, await asyncio.to_thread(served.megabytes))
        await asyncio.sleep(1)
    return most
