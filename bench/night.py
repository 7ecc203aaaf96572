"""What the rest of a league night does to live play, while up to 1,000 matches each move every 6 seconds."""

import asyncio
import gc
import sys
import time
from datetime import UTC, datetime
from statistics import median

import uvloop

from bench import load, servers
from bench.api import Api
from bench.figures import Figures, Plan, medians, percentile
from bench.load import Table
from bench.servers import Served

SPECTATORS = 500
FLAGS = 100
PATIENCE = 60
ROSTER_ROWS = 20_000


async def _flags(api: Api, tokens: list[str], count: int) -> list[float]:
    """Seconds from each deadline to the entry that ended its match or, if none has, to our giving up."""
    begun = []
    for _ in range(count):
        terms = {"opponent": "player1", "variant": "regular", "clock": {"reserve": 2, "delay": 0}}
        pk = (await api("POST", "matches/", tokens[0], json=terms))["id"]
        for token in tokens:
            snapshot = await api(
                "POST", f"matches/{pk}/actions/", token, json={"id": "ready", "type": "ready"}
            )
        begun.append(snapshot)
        await asyncio.sleep(10 / count)
    await asyncio.sleep(4)
    late, end = [], time.monotonic() + PATIENCE
    for snapshot in begun:
        log = f"matches/{snapshot['id']}/log/?after={snapshot['seq']}"
        while not (since := (await api("GET", log))["results"]) and time.monotonic() < end:
            await asyncio.sleep(1)
        fell = datetime.fromisoformat(since[0]["at"]) if since else datetime.now(UTC)
        late.append((fell - datetime.fromisoformat(snapshot["deadline"])).total_seconds())
    return late


async def _sign_ins(api: Api) -> None:
    credentials = {"username": "admin", "password": "the admin's password"}
    await asyncio.gather(*(api("POST", "tokens/", json=credentials) for _ in range(20)))


async def _bots(api: Api, pk: int, seconds: float) -> None:
    """An event of 64 bots plays for a while, and is cancelled."""
    event = f"events/{pk}/"
    await api("POST", f"{event}start/")
    await asyncio.sleep(seconds)
    await api("POST", f"{event}cancel/", json={})


async def _import(api: Api) -> None:
    rows = "".join(f"Newcomer {n},newcomer{n}@example.org\n" for n in range(ROSTER_ROWS))
    await api("POST", "leagues/big/members/import/", files={"file": ("roster.csv", f"name,email\n{rows}")})


async def _spectators(served: Served, table: Table, seconds: float) -> Figures:
    """The watched match moves once a second."""

    async def median_ms() -> float:
        return 1000 * median(
            move.seconds for move in await load.paced([table], load.after(3 * seconds), every=1)
        )

    alone = await median_ms()
    arguments = map(str, (served.ports[0], table.pk, SPECTATORS))
    crowd = await asyncio.create_subprocess_exec(sys.executable, "-m", "bench.crowd", *arguments, stdout=-1)
    try:
        assert await crowd.stdout.readline(), "The spectators could not connect."
        watched = await median_ms()
    finally:
        crowd.kill()
        await crowd.wait()
    return {"unwatched_p50_ms": alone, "watched_p50_ms": watched, "watched_vs_unwatched": watched / alone}


async def _night(served: Served, plan: Plan) -> Figures:
    api, tokens = Api(served.ports[0], served.seats["admin"]), served.seats["tables"][0][1]
    async with load.seated(served) as seated:
        gc.freeze()
        tables, outages = await load.bearable(seated), served.outages()
        flags = asyncio.ensure_future(_flags(api, tokens, FLAGS))
        await load.paced(tables, flags)
        found = {"night_matches": len(tables), "flags_late_p99_s": percentile(flags.result(), 99)}
        found["worst_ms_in_sign_ins"] = await load.worst_ms(tables, _sign_ins(api))
        found["worst_ms_with_bots"] = await load.worst_ms(
            tables, _bots(api, served.seats["bots"], plan.seconds)
        )
        began = time.perf_counter()
        found["worst_ms_in_start"] = await load.worst_ms(
            tables, api("POST", f"events/{served.seats['big']}/start/")
        )
        found["start_s"], began = time.perf_counter() - began, time.perf_counter()
        flags = asyncio.ensure_future(_flags(api, tokens, 5))
        found["worst_ms_in_import"] = await load.worst_ms(tables, _import(api))
        found |= {"import_s": time.perf_counter() - began, "flags_late_in_import_s": max(await flags)}
        watching = asyncio.ensure_future(_spectators(served, tables[0], plan.seconds))
        await load.paced(tables[1:], watching)
        return found | watching.result() | {"night_outages": served.outages() - outages}


def disturbances(plan: Plan) -> Figures:
    runs = []
    for _ in range(plan.runs):
        with servers.boxcars(events=True) as served:
            runs.append(uvloop.run(_night(served, plan)))
    return medians(runs)


def soak(plan: Plan) -> Figures:
    async def run(served: Served) -> Figures:
        found = {}
        async with load.seated(served) as seated:
            gc.freeze()
            found["soak_matches"] = len(tables := await load.bearable(seated))
            for tenth in range(1, 11):
                await load.paced(tables, load.after(6 * plan.soak_minutes))
                found[f"memory_mb_at_{tenth * plan.soak_minutes / 10:g}_min"] = served.megabytes()
        return found

    with servers.boxcars() as served:
        return uvloop.run(run(served))
