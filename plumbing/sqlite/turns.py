"""Whose turn it is at the write lock. SQLite's writers sleep and try again, so one could shut the others out.

Here the threads of a process queue for it, and a move waits for one transaction at most.
"""

import time
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext

from django.db import OperationalError

from plumbing import priority
from plumbing.fair_lock import FairLock

LONGEST_REST = 0.15
"""Seconds."""
_everyone, _unhurried = FairLock(), FairLock()
_rested = 0.0


@contextmanager
def turn(timeout: float) -> Iterator[None]:
    with nullcontext() if priority.is_urgent() else _spare_time(timeout), _holding(_everyone, timeout):
        yield


@contextmanager
def _spare_time(timeout: float) -> Iterator[None]:
    """Among many moves, the other writers rest for as long as they write, and then wait for a lull."""
    global _rested
    with _holding(_unhurried, timeout):
        if priority.is_busy():
            time.sleep(max(0, _rested - time.monotonic()))
        priority.no_move_waits.wait(LONGEST_REST)
        began = time.monotonic()
        yield
        _rested = (now := time.monotonic()) + min(now - began, LONGEST_REST)


@contextmanager
def _holding(lock: FairLock, timeout: float) -> Iterator[None]:
    if not lock.acquire(timeout):
        raise OperationalError("database is locked")
    try:
        yield
    finally:
        lock.release()
