"""What the rest of a league night does to live play, while 1,000 matches each move every 6 seconds."""

import asyncio
import gc
import sys
import time
from collections.abc import Awaitable
from datetime import datetime
from statistics import median
from typing import Any

import httpx
import uvloop

from bench import load, servers
from bench.figures import Figures, Plan, medians, percentile
from bench.load import Table
from bench.servers import Served

SPECTATORS = 500
FLAGS = 100
PATIENCE = 120
ROSTER_ROWS = 20_000


class Api:
    def __init__(self, served: Served) -> None:
        url = f"http://127.0.0.1:{served.ports[0]}/api/v1/"
        self.client, self.token = (
            httpx.AsyncClient(base_url=url, trust_env=False, timeout=300),
            served.seats["admin"],
        )

    async def __call__(self, method: str, path: str, token: str = "", **how: Any) -> Any:
        headers = {"Authorization": f"Bearer {token or self.token}"}
        return (await self.client.request(method, path, headers=headers, **how)).raise_for_status().json()


async def _worst_ms(tables: list[Table], work: Awaitable[object]) -> float:
    moves = await load.paced(tables, asyncio.ensure_future(work))
    return 1000 * max(move.seconds for move in moves)


async def _flags(api: Api, tokens: list[str], count: int) -> list[float]:
    """Seconds from each deadline to the entry that ended its match."""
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
    late = []
    for snapshot in begun:
        log = f"matches/{snapshot['id']}/log/?after={snapshot['seq']}"
        try:
            async with asyncio.timeout(PATIENCE):
                while not (since := (await api("GET", log))["results"]):
                    await asyncio.sleep(1)
        except TimeoutError as error:
            raise TimeoutError(
                f"A flag has not fallen in {PATIENCE} seconds. If this machine is too slow for the load, "
                "the server counts that as an outage and stops the clocks."
            ) from error
        [flag] = since
        late.append(
            (
                datetime.fromisoformat(flag["at"]) - datetime.fromisoformat(snapshot["deadline"])
            ).total_seconds()
        )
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
    api, tokens = Api(served), served.seats["tables"][0][1]
    async with load.seated(served) as tables:
        gc.freeze()
        flags = asyncio.ensure_future(_flags(api, tokens, FLAGS))
        await load.paced(tables, flags)
        found = {"flags_late_p99_s": percentile(flags.result(), 99)}
        found["worst_ms_in_sign_ins"] = await _worst_ms(tables, _sign_ins(api))
        found["worst_ms_with_bots"] = await _worst_ms(tables, _bots(api, served.seats["bots"], plan.seconds))
        began = time.perf_counter()
        found["worst_ms_in_start"] = await _worst_ms(
            tables, api("POST", f"events/{served.seats['big']}/start/")
        )
        found["start_s"], began = time.perf_counter() - began, time.perf_counter()
        flags = asyncio.ensure_future(_flags(api, tokens, 5))
        found["worst_ms_in_import"] = await _worst_ms(tables, _import(api))
        found |= {"import_s": time.perf_counter() - began, "flags_late_in_import_s": max(await flags)}
        watching = asyncio.ensure_future(_spectators(served, tables[0], plan.seconds))
        await load.paced(tables[1:], watching)
        return found | watching.result()


def disturbances(plan: Plan) -> Figures:
    runs = []
    for _ in range(plan.runs):
        with servers.boxcars(events=True) as served:
            runs.append(uvloop.run(_night(served, plan)))
    return medians(runs)


def soak(plan: Plan) -> Figures:
    async def run(served: Served) -> Figures:
        found = {}
        async with load.seated(served) as tables:
            gc.freeze()
            for tenth in range(1, 11):
                await load.paced(tables, load.after(6 * plan.soak_minutes))
                found[f"memory_mb_at_{tenth * plan.soak_minutes / 10:g}_min"] = (
                    served.process.memory_info().rss / 1e6
                )
        return found

    with servers.boxcars() as served:
        return uvloop.run(run(served))
