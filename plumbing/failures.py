"""Failures of the database, Redis or a worker process, which are no fault in the code, and pass."""

from celery.beat import SchedulingError
from django.db import InterfaceError, OperationalError
from kombu.exceptions import OperationalError as BrokerError
from redis.exceptions import ConnectionError as RedisConnectionError
from redis.exceptions import TimeoutError as RedisTimeoutError


class WorkerLost(Exception):
    pass


_DATABASE = (OperationalError, InterfaceError)
PASSING = (*_DATABASE, WorkerLost, BrokerError, SchedulingError, RedisConnectionError, RedisTimeoutError)


def explain(error: BaseException) -> str:
    """One line for an operator."""
    what = "The database" if isinstance(error, _DATABASE) else "Redis"
    if isinstance(error, WorkerLost):
        what = "A worker process"
    cause = str(error).partition("\n")[0].rstrip(".")
    full = "disk" in cause or "No space left" in cause
    return f"{what} can't be used: {cause}.{' Is the disk full?' if full else ''}"
