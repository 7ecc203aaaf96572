"""Failures of the database, Redis or a worker process, which are no fault in the code, and pass."""

import os

from celery.beat import SchedulingError
from django.db import InterfaceError, OperationalError
from kombu.exceptions import OperationalError as BrokerError


class WorkerLost(Exception):
    pass


class OutOfFiles(Exception):
    pass


_DATABASE = (OperationalError, InterfaceError)
PASSING: tuple[type[Exception], ...] = (*_DATABASE, WorkerLost, OutOfFiles, BrokerError, SchedulingError)
if os.environ.get("REDIS_URL"):  # Its client takes 7 MB of every process that imports it.
    import redis

    PASSING += (redis.ConnectionError, redis.TimeoutError)


def explain(error: BaseException) -> str:
    """One line for an operator."""
    if isinstance(error, OutOfFiles):
        return f"Nobody more can connect, so the clocks are stopped: {error}. Raise the limit on open files."
    what = "The database" if isinstance(error, _DATABASE) else "Redis"
    if isinstance(error, WorkerLost):
        what = "A worker process"
    cause = str(error).partition("\n")[0].rstrip(".")
    full = "disk" in cause or "No space left" in cause
    return f"{what} can't be used: {cause}.{' Is the disk full?' if full else ''}"
