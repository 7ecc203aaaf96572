"""What runs beside the web application, from its start to its stop."""

import asyncio
import time
from contextlib import suppress
from typing import Any

from asgiref.sync import sync_to_async
from django.conf import settings
from django.core.signals import request_finished
from django.db import connections
from django.db.backends.signals import connection_created

from boxcars.server.embedded import EmbeddedCelery
from live import attendance, broadcast, pulse
from plumbing import failures, lanes, priority, workers

_started: list[EmbeddedCelery] = []
_began = time.monotonic()


def seconds_up() -> float:
    return time.monotonic() - _began


def celery_has_died() -> bool:
    return not all(celery.alive for celery in _started)


def _close_the_database(**_: Any) -> None:
    """Each request has a new thread. Its connection would keep its memory until the next full collection."""
    connections.close_all()


async def application(scope: Any, receive: Any, send: Any) -> None:
    await receive()
    workers.enable()
    connection_created.connect(priority.queries_stand_back)
    request_finished.connect(_close_the_database)
    # First of all, so that the time for which the server was down is on record before any sweep.
    with suppress(*failures.PASSING):
        await pulse.beat_once()
    loops = pulse.keep_beating, broadcast.keep_delivering, attendance.keep_recording
    tasks = [asyncio.create_task(loop()) for loop in loops]
    if not settings.BOXCARS_CLUSTER:
        _started.append(await sync_to_async(EmbeddedCelery)())
        _started[0].start()
    await send({"type": "lifespan.startup.complete"})

    await receive()
    for celery in _started:
        await asyncio.to_thread(celery.stop)
    await asyncio.to_thread(lanes.finish)
    for task in tasks:
        task.cancel()
    await send({"type": "lifespan.shutdown.complete"})
