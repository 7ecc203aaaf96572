"""Our end of a worker process: it starts when it is needed, and ends when it is not."""

import logging
import os
import pickle
import subprocess
import sys
import time
from collections.abc import Callable, Generator, Iterator
from contextlib import suppress
from itertools import count
from threading import Event, Thread, local
from typing import Any, ParamSpec, TypeVar

from plumbing import priority
from plumbing.failures import WorkerLost
from plumbing.fair_lock import FairLock
from plumbing.workers import streams

logger = logging.getLogger(__name__)
P = ParamSpec("P")
T = TypeVar("T")
IDLE = 60
"""Seconds without a job, after which the process ends."""
LONGEST_JOB = 300
_stream_numbers = count()
_spent = local()


def thread_time() -> float:
    """As `time.thread_time`, with what workers have spent on this thread's jobs."""
    return time.thread_time() + float(getattr(_spent, "seconds", 0))


class Worker:
    """It does one job at a time. A job is a function of a module; it, and what it returns, are pickled."""

    def __init__(self, name: str, niceness: int) -> None:
        self.name, self.niceness, self.enabled = name, niceness, False
        self._turn = FairLock()
        self._child: _Child | None = None

    def run(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """If the process dies, another does the job again. If that dies too, it raises `WorkerLost`."""
        if not self.enabled:
            return job(*args, **kwargs)
        with self._turn:
            with suppress(WorkerLost):
                return self._running().call(job, args, kwargs)  # type: ignore[no-any-return]
            return self._running().call(job, args, kwargs)  # type: ignore[no-any-return]

    def run_soon(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """For a job that takes less than the second in which a worker starts. Until one has, it runs here."""
        if self._is_ready():
            return self.run(job, *args, **kwargs)
        if priority.is_serving_moves():
            self.wake()
        return job(*args, **kwargs)

    def run_aside(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """For a long job. With no move to hold up, it is not worth a worker's start, and runs here."""
        return self.run(job, *args, **kwargs) if self._is_wanted() else job(*args, **kwargs)

    def stream(self, job: Callable[[], Iterator[bytes]]) -> Generator[bytes, None, None]:
        """Each item is a job of its own, so others get their turns. Otherwise, as `run_aside`."""
        if not self._is_wanted():
            yield from job()
            return
        with self._turn:
            child, number = self._running(), next(_stream_numbers)
            child.call(streams.begin, (number, job), {})
            child.streams.add(number)
        try:
            while True:
                with self._turn:
                    item = child.call(streams.go_on, (number, child.streams), {})
                if item is None:
                    return
                yield item
        finally:
            child.streams.discard(number)

    def wake(self) -> None:
        """Have it start, if it must, ahead of its next job."""
        if self.enabled and self._turn.acquire(0):
            try:
                with suppress(WorkerLost):
                    self._running()
            finally:
                self._turn.release()

    def _is_wanted(self) -> bool:
        return self._is_ready() or (self.enabled and priority.is_serving_moves())

    def _is_ready(self) -> bool:
        return bool(self._child and self._child.alive and self._child.ready.is_set())

    def _running(self) -> "_Child":
        if not (self._child and self._child.alive):
            self._child = _Child(self.name, self.niceness)
            Thread(target=self._watch, args=[self._child], name="worker-watch", daemon=True).start()
        return self._child

    def _watch(self, child: "_Child") -> None:
        while child.alive:
            Event().wait(1)
            silence = time.monotonic() - child.last_heard
            if child.busy and silence > LONGEST_JOB:
                child.end()
            elif silence > IDLE and not child.streams and self._turn.acquire(0):
                child.end()
                self._turn.release()


class _Child:
    def __init__(self, name: str, niceness: int) -> None:
        self.name, self.busy, self.ready, self.last_heard = name, False, Event(), time.monotonic()
        self.streams = set[int]()
        try:
            self._process = subprocess.Popen(
                [sys.executable, "-P", "-m", "plumbing.workers.child", name, str(niceness)],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
                process_group=0,  # So that Ctrl-C reaches only the server.
                creationflags=getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0),
            )
        except OSError as error:
            raise WorkerLost(f"the {name} one could not be started: {error}") from None
        Thread(target=self._await_greeting, name="worker-start", daemon=True).start()

    @property
    def alive(self) -> bool:
        return self._process.poll() is None

    def call(self, job: Callable[..., Any], args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
        assert self._process.stdin
        request = pickle.dumps(pickle.dumps((job, args, kwargs)))
        self.busy, self.last_heard = True, time.monotonic()
        try:
            self.ready.wait()
            self._process.stdin.write(request)
            self._process.stdin.flush()
            answer, seconds = self._read()
            _spent.seconds = getattr(_spent, "seconds", 0) + seconds
            failed, outcome = pickle.loads(answer)
        except (OSError, EOFError, pickle.UnpicklingError):
            self.end()
            logger.warning("The %s worker process ended with status %s.", self.name, self._process.returncode)
            raise WorkerLost(f"the {self.name} one has ended") from None
        finally:
            self.busy, self.last_heard = False, time.monotonic()
        if failed:
            raise outcome
        return outcome

    def end(self) -> None:
        self._process.kill()
        self._process.wait()

    def _await_greeting(self) -> None:
        with suppress(EOFError):
            self._read()
        self.ready.set()

    def _read(self) -> Any:
        assert self._process.stdout
        return pickle.load(self._process.stdout)
