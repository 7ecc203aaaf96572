"""What the larger formats cost: pairing a Swiss round, and a result in a double elimination."""

import asyncio
import gc
import time
from random import Random

import uvloop

from bench import load, recounts, servers
from bench.api import Api
from bench.figures import Figures, Plan, medians
from bench.servers import Served

ROUNDS = 3


def measure(plan: Plan) -> Figures:
    doubles = medians([recounts.one_result("doubles") for _ in range(plan.runs)])
    with servers.house(matches=recounts.MATCHES, results=recounts.RESULTS["20k"]) as served:
        return uvloop.run(_swiss(served)) | {f"double_{name}": value for name, value in doubles.items()}


async def _swiss(served: Served) -> Figures:
    """From a round's last result until the next is in the bracket. Each figure is that of the worst round."""
    api, event, random = Api(served.ports[0], served.seats["admin"]), served.seats["swiss"], Random(1)
    path, seconds, waits = f"events/{event['id']}/", [], []
    await api("POST", f"{path}start/")

    async def finish(slot: dict[str, object], rounds: int) -> None:
        began = time.perf_counter()
        await api.resign(slot, event["tokens"])
        while len((await api("GET", f"{path}bracket/"))["rounds"]) == rounds:
            await asyncio.sleep(0.2)
        seconds.append(time.perf_counter() - began)

    async with load.seated(served) as seated:
        gc.freeze()
        tables = await load.bearable(seated)
        for number in range(1, ROUNDS + 1):
            while not all(slot["match"] for slot in (await api("GET", f"{path}bracket/"))["rounds"][-1]):
                await asyncio.sleep(1)
            last, *others = (await api("GET", f"{path}bracket/"))["rounds"][-1]
            for slot in others:
                await api.resign(slot | {"players": random.sample(slot["players"], 2)}, event["tokens"])
            waits.append(await load.worst_ms(tables, finish(last, number)))
    return {"swiss_pairing_s": max(seconds), "worst_ms_in_pairing": max(waits)}
