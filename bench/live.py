"""Throughput and latency of live play, beside the baselines and as things grow.

A shared machine's speed drifts within seconds, so the servers that are compared all run at once and are
loaded in turn, a second at a time.
"""

import gc
from collections.abc import AsyncIterator
from contextlib import AbstractContextManager, AsyncExitStack, asynccontextmanager
from statistics import mean

import uvloop

from bench import load, servers
from bench.figures import Figures, Plan, medians, percentile
from bench.load import Table
from bench.servers import Served

Field = dict[str, tuple[Served, list[Table]]]


@asynccontextmanager
async def _side_by_side(**contenders: AbstractContextManager[Served]) -> AsyncIterator[Field]:
    async with AsyncExitStack() as stack:
        running = {name: stack.enter_context(each) for name, each in contenders.items()}
        field = {
            name: (each, await stack.enter_async_context(load.seated(each))) for name, each in running.items()
        }
        gc.freeze()  # The clients' own pauses are not the server's.
        yield field


async def _rates(field: Field, plan: Plan) -> Figures:
    turns = [
        {name: await load.flat_out(tables, 1) for name, (_, tables) in field.items()}
        for _ in range(plan.seconds)
    ]
    return {name: mean(turn[name] for turn in turns) for name in field}


async def _latency(tables: list[Table], plan: Plan, prefix: str = "") -> Figures:
    times = [1000 * move.seconds for move in await load.paced(tables, load.after(2 * plan.seconds))]
    return {f"{prefix}p{percent}_ms": percentile(times, percent) for percent in (50, 99)}


def embedded(plan: Plan) -> Figures:
    async def run() -> Figures:
        baselines = {kind: servers.baseline(kind) for kind in ("textbook", "floor")}
        async with _side_by_side(**baselines, live=servers.boxcars()) as field:
            (served, ours), (_, floors), runs = field["live"], field["floor"], []
            for _ in range(plan.runs):
                rates = await _rates(field, plan)
                runs.append({f"{name}_per_s": rate for name, rate in rates.items()})
                runs[-1] |= {f"live_vs_{name}": rates["live"] / rates[name] for name in baselines}
                size = len(load.within(min(rates["live"], rates["floor"]), ours))
                found = await _latency(ours[:size], plan) | await _latency(floors[:size], plan, "floor_")
                runs[-1] |= found | {
                    "p99_vs_floor": found["p99_ms"] / found["floor_p99_ms"],
                    "paced_matches": size,
                }
            return medians(runs) | {"memory_mb": served.megabytes()}

    return uvloop.run(run())


def cluster(plan: Plan) -> Figures:
    async def run(webs: int) -> Figures:
        async with _side_by_side(
            floor=servers.baseline("floor", webs=webs), live=servers.boxcars(webs=webs)
        ) as field:
            runs = [await _rates(field, plan) for _ in range(plan.runs)]
        found = medians(
            [
                {"floor_per_s": r["floor"], "per_s": r["live"], "vs_floor": r["live"] / r["floor"]}
                for r in runs
            ]
        )
        return {f"cluster_{webs}_{name}": value for name, value in found.items()}

    return uvloop.run(run(1)) | uvloop.run(run(2))


def growth(plan: Plan) -> Figures:
    """What an action costs is the time that it takes of a server that is never idle."""

    async def run() -> list[Figures]:
        sizes = {"few": {"matches": 100}, "usual": {}, "long": {"moves": 500}}
        async with _side_by_side(**{name: servers.boxcars(**size) for name, size in sizes.items()}) as field:
            return [await _rates(field, plan) for _ in range(plan.runs)]

    return medians(
        [
            {
                "cost_at_1000_vs_100_matches": rate["few"] / rate["usual"],
                "cost_at_move_500_vs_5": rate["usual"] / rate["long"],
            }
            for rate in uvloop.run(run())
        ]
    )
