"""Who goes first. Work that a running clock waits for is urgent, and the rest takes its turn."""

import math
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from threading import Event, Lock
from typing import Any

LULL = 10
"""Seconds without a move, after which nobody is taken to be playing."""
BUSY = 20
"""Moves in a second."""
SHARE = 0.005
"""While moves keep coming, all other threads together get one query in this many seconds."""

_urgent = ContextVar("urgent", default=False)
_last_moves = deque([-math.inf] * BUSY, BUSY)
_standing_back = Lock()
no_move_waits = Event()
no_move_waits.set()


@contextmanager
def urgent(on: bool = True) -> Iterator[None]:
    token = _urgent.set(on)
    try:
        yield
    finally:
        _urgent.reset(token)


def is_urgent() -> bool:
    return _urgent.get()


def note_move() -> None:
    _last_moves.append(time.monotonic())


def is_serving_moves() -> bool:
    return time.monotonic() - _last_moves[-1] < LULL


def is_busy() -> bool:
    return time.monotonic() - _last_moves[0] < 1


def queries_stand_back(connection: Any, **_: Any) -> None:
    """For `connection_created`. A thread that ran beside the moves would take half of the interpreter."""
    if _stand_back not in connection.execute_wrappers:
        connection.execute_wrappers.insert(0, _stand_back)


def _stand_back(execute: Callable[..., Any], sql: str, parameters: Any, many: bool, context: Any) -> Any:
    holds_locks = context["connection"].in_atomic_block or sql.startswith("BEGIN")
    if not (no_move_waits.is_set() or holds_locks or _urgent.get()):
        with _standing_back:
            no_move_waits.wait(SHARE)
    return execute(sql, parameters, many, context)
