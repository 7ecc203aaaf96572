"""The thread on which a process carries out its sockets' actions: one, or on PostgreSQL three.

It has a database connection to itself, so that no crowd of pages or new sockets can keep a move waiting.
"""

import asyncio
import logging
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import partial
from typing import Any, TypeVar

from channels.db import database_sync_to_async
from django.db import OperationalError, connection, transaction

from plumbing import failures

logger = logging.getLogger(__name__)
T = TypeVar("T")
Work = Callable[[], object]
MOST_TOGETHER = 16


@dataclass
class _Job:
    action: Work
    done: asyncio.Future[None]
    outcome: Any = None
    error: Exception | None = None
    owed: list[Work] = field(default_factory=list)


# With PostgreSQL, a thread spends half of its time waiting for answers.
_thread = ThreadPoolExecutor(3 if connection.vendor == "postgresql" else 1, "desk")
_errands = ThreadPoolExecutor(1, "errands")
_under_way: set[asyncio.Task[None]] = set()
_waiting: deque[_Job] = deque()
_put_off: ContextVar[list[Work] | None] = ContextVar("put_off", default=None)


async def run(action: Callable[..., T], *arguments: Any) -> T:
    """It returns, or raises, only once whatever the action wrote is committed."""
    _waiting.append(job := _Job(partial(action, *arguments), asyncio.get_running_loop().create_future()))
    _thread.submit(_serve)
    await job.done
    if job.error:
        raise job.error
    for work in job.owed:
        _under_way.add(task := asyncio.create_task(_follow_up(work)))
        task.add_done_callback(_under_way.discard)
    return job.outcome  # type: ignore[no-any-return]


async def _follow_up(work: Work) -> None:
    try:
        await database_sync_to_async(work, thread_sensitive=False, executor=_errands)()
    except Exception:
        logger.exception("What was to follow an action failed")


def slowly(work: Work) -> None:
    """Do something that may wait for a lock, but not on a thread that moves or flags need.

    A sweep must be able to find it again: it is lost if the process dies, or the caller drops it.
    """
    if (owed := _put_off.get()) is None:
        work()
    else:
        owed.append(work)


@contextmanager
def hurrying() -> Iterator[None]:
    """Drop what is asked of `slowly`."""
    token = _put_off.set([])
    try:
        yield
    finally:
        _put_off.reset(token)


def give_way() -> None:
    """Between the transactions of a long task: wait until the actions that came in meanwhile are done."""
    if not connection.in_atomic_block:
        _thread.submit(lambda: None).result()


def patiently(items: Iterable[T]) -> Iterator[T]:
    """For a long loop, which would otherwise take half of the interpreter from live play."""
    for number, item in enumerate(items, start=1):
        yield item
        if number % 100 == 0:
            give_way()


def _serve() -> None:
    # SQLite has one writer anyway, so actions that are waiting together can share one wait for the disk.
    most = MOST_TOGETHER if _waiting and connection.vendor == "sqlite" else 1
    if not (jobs := [_waiting.popleft() for _ in range(min(most, len(_waiting)))]):
        return
    try:
        if connection.vendor == "postgresql" and not connection.connection:
            with connection.cursor() as cursor:  # One row that stays locked must not stop every match.
                cursor.execute("SET lock_timeout = '2s'")
        if len(jobs) == 1:
            _carry_out(jobs[0])
        else:
            with transaction.atomic():
                for job in jobs:
                    _carry_out(job)
    except Exception as error:
        if connection.vendor == "postgresql" and connection.connection:
            connection.connection.close()  # Or the pool would lend it out with that timeout.
        connection.close()
        for job in jobs:
            job.error = error
    finally:
        jobs[0].done.get_loop().call_soon_threadsafe(_answer, jobs)


def _carry_out(job: _Job) -> None:
    transaction.on_commit(partial(_put_off.set, job.owed))  # For the hooks that the action adds after it.
    try:
        job.outcome = job.action()
    except failures.PASSING:
        raise
    except Exception as error:
        job.error = error
    if connection.needs_rollback:  # The others would be acknowledged, and then silently undone.
        raise OperationalError("an action spoiled the transaction that it shared")


def _answer(jobs: list[_Job]) -> None:
    for job in jobs:
        if not job.done.cancelled():
            job.done.set_result(None)
