"""What a long history and a large event cost: corrections, new points, exports, and one result."""

import asyncio
import gc
import time
from collections.abc import Awaitable
from typing import Any

import uvloop

from bench import load, servers
from bench.api import Api
from bench.figures import Figures, Plan, medians
from bench.servers import Served

RESULTS = {"20k": 20_000, "200k": 200_000}
MATCHES = 300


def measure(plan: Plan) -> Figures:
    figures: Figures = {}
    for name, results in RESULTS.items():
        with servers.house(matches=MATCHES, results=results) as served:
            found = uvloop.run(_history(served, plan))
            figures |= {f"{what}_at_{name}": value for what, value in found.items()}
    return figures | medians([one_result("events") for _ in range(plan.runs)])


async def _seconds(served: Served, work: Awaitable[Any]) -> tuple[float, Any]:
    """Of the processor, and what came of it."""
    before = served.processor_seconds()
    outcome = await work
    return served.processor_seconds() - before, outcome


async def _history(served: Served, plan: Plan) -> Figures:
    api, oldest = Api(served.ports[0], served.seats["admin"]), served.seats["oldest"]
    await api("GET", "leagues/old/standings/")  # The first request loads the routes.

    def confirm(ruling: dict[str, Any]) -> Awaitable[Any]:
        return api("POST", f"events/{oldest['event']}/rulings/", json=ruling)

    def reprice(points: int) -> Awaitable[Any]:
        return api("PATCH", "leagues/old/", json={"win_points": points})

    exports, runs = [await _export(served, api) for _ in range(plan.runs)], []
    for number in range(plan.runs):
        preview, ruling = await _seconds(served, api.correct(**oldest))
        correction, _ = await _seconds(served, confirm(ruling))
        points, _ = await _seconds(served, reprice(2 + number))
        runs.append({"preview_cpu_s": preview, "correction_cpu_s": correction, "points_cpu_s": points})
    async with load.seated(served) as seated:
        gc.freeze()
        tables = await load.bearable(seated)
        waits = {
            "worst_ms_in_correction": await load.worst_ms(tables, confirm(await api.correct(**oldest))),
            "worst_ms_in_points": await load.worst_ms(tables, reprice(1)),
        }
    return (
        medians(runs)
        | medians(exports)
        | {"csv_more_mb": max(each["csv_more_mb"] for each in exports)}
        | waits
    )


async def _export(served: Served, api: Api) -> Figures:
    before = most = served.megabytes()
    began, download = (
        time.perf_counter(),
        asyncio.ensure_future(api.download("leagues/old/results/?format=csv")),
    )
    while not (await asyncio.wait([download], timeout=0.05))[0]:
        most = max(most, served.megabytes())
    download.result()
    return {"csv_s": time.perf_counter() - began, "csv_more_mb": most - before}


def one_result(kind: str) -> Figures:
    """In a small and a large event of those that `house_filling` calls `kind`."""

    async def milliseconds(served: Served, size: str) -> float:
        api, event = Api(served.ports[0], served.seats["admin"]), served.seats[kind][size]
        await api("POST", f"events/{event['id']}/start/")
        first, *slots = (await api("GET", f"events/{event['id']}/bracket/"))["rounds"][0][:16]
        await api.resign(first, event["tokens"])
        before = served.processor_seconds()
        for slot in slots:
            await api.resign(slot, event["tokens"])
        spent = served.processor_seconds() - before
        await api("POST", f"events/{event['id']}/cancel/", json={})
        return 1000 * spent / len(slots)

    with servers.house(matches=MATCHES, results=RESULTS["20k"]) as served:
        small, large = (uvloop.run(milliseconds(served, size)) for size in ("32", "1024"))
    return {"result_at_32_cpu_ms": small, "result_at_1024_cpu_ms": large, "result_1024_vs_32": large / small}
