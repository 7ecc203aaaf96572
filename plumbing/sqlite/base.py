"""Django's backend, with each transaction and each lone write waiting for its turn."""

from collections.abc import Callable
from contextlib import ExitStack
from typing import Any

from django.db.backends.sqlite3 import base

from plumbing.sqlite.turns import turn


class DatabaseWrapper(base.DatabaseWrapper):
    _writing = False

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._turn = ExitStack()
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
        self._turn.enter_context(turn(self.settings_dict["OPTIONS"]["timeout"]))
        self._writing = True

    def _end_turn(self) -> None:
        self._writing = False
        self._turn.close()
