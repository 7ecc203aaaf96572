"""Threads for work that can wait, so that it holds none of those that moves and sweeps need."""

import logging
from collections.abc import Callable, Hashable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from functools import partial
from threading import Event
from typing import Any

from django.db import close_old_connections
from django.dispatch import Signal

from plumbing import failures, priority

logger = logging.getLogger(__name__)
_no_waiting = ContextVar("no_waiting", default=False)
_pools: list[ThreadPoolExecutor] = []
ending = Event()


def threads(most: int, name: str) -> ThreadPoolExecutor:
    _pools.append(pool := ThreadPoolExecutor(most, name))
    return pool


def finish() -> None:
    """As the process ends: drop the work that waits, and wait for what has begun."""
    ending.set()
    for pool in _pools:
        pool.shutdown(cancel_futures=True)


class Lane:
    """One thread. A sweep must find work again that fails here, or is dropped as the process ends."""

    def __init__(self, what: str) -> None:
        self.what, self._thread = what, threads(1, "lane")
        self._waiting = set[tuple[Hashable, ...]]()

    def add(self, work: Callable[..., object], *arguments: Hashable) -> None:
        """Unless the same is waiting already."""
        if (work, *arguments) not in self._waiting:
            self._waiting.add((work, *arguments))
            with suppress(RuntimeError):  # The process is ending.
                self._thread.submit(self._run, work, *arguments)

    def _run(self, work: Callable[..., object], *arguments: Hashable) -> None:
        self._waiting.discard((work, *arguments))
        try:
            if not ending.is_set():
                work(*arguments)
        except failures.PASSING as error:
            logger.warning("%s must wait.", self.what, exc_info=error)
        except Exception:
            logger.exception("%s failed for %s", self.what, arguments)
        finally:
            close_old_connections()


@contextmanager
def no_waiting() -> Iterator[None]:
    """For the threads of moves and flags, on which no receiver of a `SlowSignal` may run."""
    token = _no_waiting.set(True)
    try:
        yield
    finally:
        _no_waiting.reset(token)


class SlowSignal(Signal):
    """Its receivers may wait for a lock. They run at once if the sender can spare the time, or else soon."""

    _lane = Lane("What follows an action")

    def send_soon(self, sender: type, **named: Any) -> None:
        if _no_waiting.get():
            self._lane.add(partial(self.send_robust, sender, **named))
        else:
            with priority.urgent(False):
                self.send_robust(sender, **named)
