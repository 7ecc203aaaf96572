"""What runs beside the web application, from its start to its stop."""

import asyncio
from typing import Any

from asgiref.sync import sync_to_async

from boxcars.embedded import EmbeddedCelery
from live import pulse

_started: list[EmbeddedCelery] = []


def celery_has_died() -> bool:
    return not all(celery.alive for celery in _started)


async def application(scope: Any, receive: Any, send: Any) -> None:
    await receive()
    # First of all, so that the time for which the server was down is on record before any sweep.
    await pulse.beat_once()
    beating = asyncio.create_task(pulse.keep_beating())
    celery = await sync_to_async(EmbeddedCelery)()
    celery.start()
    _started.append(celery)
    await send({"type": "lifespan.startup.complete"})

    await receive()
    beating.cancel()
    await asyncio.to_thread(celery.stop)
    await send({"type": "lifespan.shutdown.complete"})
