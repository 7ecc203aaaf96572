"""Keeping the log readable while the database or Redis is away."""

import logging
import time

from plumbing import failures

QUIET = 30


class OneLinePerOutage(logging.Filter):
    """Every move, sweep and heartbeat would log the same traceback. This leaves a line now and then."""

    def __init__(self) -> None:
        super().__init__()
        self._said: dict[str, float] = {}

    def filter(self, record: logging.LogRecord) -> bool:
        error = record.exc_info[1] if record.exc_info else None
        error = getattr(error, "exc", error)  # Celery wraps what a task raises.
        if not isinstance(error, failures.PASSING):
            return True
        line, now = failures.explain(error), time.monotonic()
        self._said = {said: at for said, at in self._said.items() if now - at < QUIET}
        if line in self._said:
            return False
        self._said[line] = now
        record.msg, record.args, record.exc_info, record.exc_text = line, None, None, None
        return True
