"""Who goes first. Work that a running clock waits for is urgent, and the rest takes its turn."""

import math
import time
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from threading import Lock

LULL = 10
"""Seconds without a move, after which nobody is taken to be playing."""

_urgent = ContextVar("urgent", default=False)
_last_move = -math.inf


@contextmanager
def urgent() -> Iterator[None]:
    token = _urgent.set(True)
    try:
        yield
    finally:
        _urgent.reset(token)


def note_move() -> None:
    global _last_move
    _last_move = time.monotonic()


def is_serving_moves() -> bool:
    return time.monotonic() - _last_move < LULL


class FairLock:
    """It goes to whoever has waited longest, the urgent first. Its holder can't take it straight back."""

    def __init__(self) -> None:
        self._guard, self._held = Lock(), False
        self._urgent, self._ordinary = deque[Lock](), deque[Lock]()

    def acquire(self, timeout: float = -1) -> bool:
        with self._guard:
            if not self._held:
                self._held = True
                return True
            queue, handed_over = self._urgent if _urgent.get() else self._ordinary, Lock()
            handed_over.acquire()
            queue.append(handed_over)
        if handed_over.acquire(timeout=timeout):
            return True
        with self._guard:
            if too_late := handed_over in queue:
                queue.remove(handed_over)
        return not too_late

    def release(self) -> None:
        with self._guard:
            if queue := self._urgent or self._ordinary:
                queue.popleft().release()
            else:
                self._held = False

    def __enter__(self) -> None:
        self.acquire()

    def __exit__(self, *_: object) -> None:
        self.release()
