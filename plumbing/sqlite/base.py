"""SQLite's writers sleep and try again, so one that writes again at once can shut the others out.

Here the threads of a process queue for the lock, and a move waits for one transaction at most.
"""

from collections.abc import Callable
from typing import Any

from django.db import OperationalError
from django.db.backends.sqlite3 import base

from plumbing.fair_lock import FairLock

_queue = FairLock()


class DatabaseWrapper(base.DatabaseWrapper):
    _writing = False

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.execute_wrappers.append(self._queue_lone_writes)

    def _start_transaction_under_autocommit(self) -> None:
        self._take_turn()
        try:
            super()._start_transaction_under_autocommit()  # type: ignore[misc]
        except BaseException:
            self._end_turn()
            raise

    def _commit(self) -> None:
        super()._commit()  # type: ignore[misc]  # If it fails, Django rolls back.
        self._end_turn()

    def _rollback(self) -> None:
        try:
            super()._rollback()  # type: ignore[misc]
        finally:
            self._end_turn()

    def _close(self) -> None:
        try:
            super()._close()  # type: ignore[misc]
        finally:
            self._end_turn()

    def _queue_lone_writes(self, execute: Callable[..., Any], sql: str, *more: Any) -> Any:
        if self._writing or not sql.startswith(("INSERT", "UPDATE", "DELETE")):
            return execute(sql, *more)
        self._take_turn()
        try:
            return execute(sql, *more)
        finally:
            self._end_turn()

    def _take_turn(self) -> None:
        if not _queue.acquire(self.settings_dict["OPTIONS"]["timeout"]):
            raise OperationalError("database is locked")
        self._writing = True

    def _end_turn(self) -> None:
        if self._writing:
            self._writing = False
            _queue.release()
