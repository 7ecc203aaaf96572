"""The thread on which a process carries out its sockets' actions, one after another.

It has a database connection to itself, so that no crowd of pages or new sockets can keep a move waiting.
"""

import asyncio
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, TypeVar

from channels.db import database_sync_to_async
from django.db import connection

from live import failures

T = TypeVar("T")
Work = Callable[[], object]

_thread = ThreadPoolExecutor(1, "desk")
_put_off: ContextVar[list[Work] | None] = ContextVar("put_off", default=None)


async def run(action: Callable[..., T], *arguments: Any) -> T:
    outcome, owed = await asyncio.get_running_loop().run_in_executor(_thread, _carry_out, action, arguments)
    for work in owed:
        await database_sync_to_async(work, thread_sensitive=False)()
    return outcome


def slowly(work: Work) -> None:
    """Do something that may wait for a lock, but not on a thread that moves or flags need.

    A sweep must be able to find it again: it is lost if the process dies, or the caller drops it.
    """
    if (owed := _put_off.get()) is None:
        work()
    else:
        owed.append(work)


@contextmanager
def hurrying() -> Iterator[list[Work]]:
    """Collect what is asked of `slowly`, and don't do it."""
    owed: list[Work] = []
    token = _put_off.set(owed)
    try:
        yield owed
    finally:
        _put_off.reset(token)


def _carry_out(action: Callable[..., T], arguments: tuple[Any, ...]) -> tuple[T, list[Work]]:
    try:
        with hurrying() as owed:
            return action(*arguments), owed
    except failures.PASSING:
        connection.close()
        raise
