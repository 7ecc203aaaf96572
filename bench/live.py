"""Throughput and latency of live play, beside the baselines and as things grow."""

import gc
from contextlib import AbstractContextManager

import uvloop

from bench import load, servers
from bench.figures import Figures, Plan, medians, percentile
from bench.servers import Served


def _try_out(server: AbstractContextManager[Served], plan: Plan, *, latency: bool = False) -> Figures:
    async def run(served: Served) -> Figures:
        async with load.seated(served) as tables:
            gc.freeze()  # The clients' own pauses are not the server's.
            found = {}
            if latency:
                times = [
                    1000 * move.seconds for move in await load.paced(tables, load.after(2 * plan.seconds))
                ]
                found = {"p50_ms": percentile(times, 50), "p99_ms": percentile(times, 99)}
            found["per_s"] = await load.flat_out(tables, plan.seconds)
            return found | {"memory_mb": served.process.memory_info().rss / 1e6}

    with server as served:
        return uvloop.run(run(served))


def embedded(plan: Plan) -> Figures:
    runs = []
    for _ in range(plan.runs):
        textbook = _try_out(servers.baseline("textbook"), plan)
        floor = _try_out(servers.baseline("floor"), plan, latency=True)
        ours = _try_out(servers.boxcars(), plan, latency=True)
        rate = ours.pop("per_s")
        runs.append({
            "textbook_per_s": textbook["per_s"],
            **{f"floor_{name}": value for name, value in floor.items()},
            "live_per_s": rate,
            **ours,
            "live_vs_textbook": rate / textbook["per_s"],
            "live_vs_floor": rate / floor["per_s"],
        })  # fmt: skip
    return medians(runs)


def cluster(plan: Plan) -> Figures:
    runs = []
    for _ in range(plan.runs):
        runs.append({})
        for webs in (1, 2):
            floor = _try_out(servers.baseline("floor", webs=webs), plan)["per_s"]
            ours = _try_out(servers.boxcars(webs=webs), plan)["per_s"]
            figures = {"floor_per_s": floor, "per_s": ours, "vs_floor": ours / floor}
            runs[-1] |= {f"cluster_{webs}_{name}": value for name, value in figures.items()}
    return medians(runs)


def growth(plan: Plan) -> Figures:
    """What an action costs is the time that it takes of a server that is never idle."""
    runs = []
    for _ in range(plan.runs):
        sizes = {"matches": 100}, {}, {"moves": 500}
        few, usual, long = (_try_out(servers.boxcars(**size), plan)["per_s"] for size in sizes)
        runs.append({"cost_at_1000_vs_100_matches": few / usual, "cost_at_move_500_vs_5": usual / long})
    return medians(runs)
