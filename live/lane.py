"""A thread for work that can wait, so that it holds none of the few that Celery's sweeps need."""

import logging
from collections.abc import Callable, Hashable
from concurrent.futures import ThreadPoolExecutor
from threading import main_thread

from django.db import close_old_connections

from live import desk
from plumbing import failures

logger = logging.getLogger(__name__)


class Lane:
    """A sweep must be able to find work again that fails here, or is dropped as the process ends."""

    def __init__(self, what: str, work: Callable[..., object]) -> None:
        self.what, self.work = what, work
        self._thread, self._waiting = ThreadPoolExecutor(1, "lane"), set[tuple[Hashable, ...]]()

    def add(self, *arguments: Hashable) -> None:
        """Unless the same is waiting already."""
        if arguments not in self._waiting:
            self._waiting.add(arguments)
            self._thread.submit(self._run, arguments)

    def _run(self, arguments: tuple[Hashable, ...]) -> None:
        try:
            if main_thread().is_alive():
                desk.give_way()
                self.work(*arguments)
        except failures.PASSING as error:
            logger.warning("%s %s must wait. %s", self.what, arguments[0], failures.explain(error))
        except Exception:
            if main_thread().is_alive():
                logger.exception("%s %s failed", self.what, arguments[0])
        finally:
            self._waiting.discard(arguments)
            close_old_connections()
