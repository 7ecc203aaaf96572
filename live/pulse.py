"""Keeping the heartbeat for as long as this process can serve and broadcast."""

import asyncio
import logging
import math
import time

from live import broadcast, desk
from live.hub import Hub
from live.uptime import SILENCE, renew_heartbeat, take_up
from plumbing import open_files

logger = logging.getLogger(__name__)
INTERVAL = 0.5

_last = -math.inf
_stopped = False


def is_beating() -> bool:
    """Whether this process, and not just some other, has lately renewed the heartbeat."""
    return time.monotonic() - _last < SILENCE.total_seconds()


async def beat_once() -> None:
    global _last
    open_files.require_spare()
    await broadcast.deliver({"pulse": {}})
    # On the thread that carries out socket actions, so that a jam there counts as an outage.
    await desk.run(_renew)
    _last = time.monotonic()


def _renew() -> None:
    if math.isinf(_last):
        take_up()
    else:
        renew_heartbeat(since_last=time.monotonic() - _last)


def stop() -> None:
    """As the process stops taking moves. It may be many seconds yet before it ends."""
    global _stopped
    _stopped = True


async def keep_beating() -> None:
    failed = False
    while True:
        await asyncio.sleep(INTERVAL)
        if _stopped:
            return
        try:
            await beat_once()
        except Exception:
            logger.exception("The heartbeat could not be renewed")
            failed = True
        else:
            if failed:  # Word of a revocation, or of a change, may have been lost.
                Hub.here().tell_everyone({"type": "recheck"})
            failed = False
