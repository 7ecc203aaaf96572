"""Keeping the heartbeat for as long as this process can serve and broadcast."""

import asyncio
import logging

from live import broadcast, desk
from live.uptime import renew_heartbeat

logger = logging.getLogger(__name__)
INTERVAL = 0.5


async def beat_once() -> None:
    await broadcast.deliver({"pulse": {}})
    # On the thread that carries out socket actions, so that a jam there counts as an outage.
    await desk.run(renew_heartbeat)


async def keep_beating() -> None:
    while True:
        await asyncio.sleep(INTERVAL)
        try:
            await beat_once()
        except Exception:
            logger.exception("The heartbeat could not be renewed")
