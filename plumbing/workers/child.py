"""A worker process. Jobs come on standard input, and their outcomes leave on standard output."""

import gc
import os
import pickle
import sys
import time
import traceback
from contextlib import suppress
from queue import SimpleQueue
from threading import Thread
from typing import Any, BinaryIO

from plumbing.slimming import forgo_postgres


def main(niceness: int) -> None:
    if hasattr(os, "nice"):
        os.nice(niceness)
    answers, jobs = os.fdopen(os.dup(1), "wb"), SimpleQueue[bytes]()
    os.dup2(2, 1)  # A plugin may print.
    Thread(target=_listen, args=[jobs], daemon=True).start()
    _load_django()
    _send(answers, b"")
    while True:
        job, began = jobs.get(), time.process_time()
        _send(answers, (_outcome(job), time.process_time() - began))


def _listen(jobs: SimpleQueue[bytes]) -> None:
    """The pipe closes however the parent ends, and so ends this process, even in the middle of a job."""
    with suppress(EOFError, pickle.UnpicklingError):
        while True:
            jobs.put(pickle.load(sys.stdin.buffer))
    os._exit(0)


def _load_django() -> None:
    gc.disable()
    forgo_postgres()
    import django
    from django.db.backends.signals import connection_created

    connection_created.connect(_read_only)
    django.setup()
    gc.freeze()
    gc.set_threshold(10_000)
    gc.enable()


def _read_only(connection: Any, **_: Any) -> None:
    on_sqlite = connection.vendor == "sqlite"
    connection.connection.execute(
        "PRAGMA query_only=ON" if on_sqlite else "SET default_transaction_read_only=on"
    )


def _outcome(request: bytes) -> bytes:
    from django.db import close_old_connections

    try:
        job, args, kwargs = pickle.loads(request)
        return pickle.dumps((False, job(*args, **kwargs)))
    except Exception as error:
        return _failure(error)
    finally:
        close_old_connections()


def _failure(error: Exception) -> bytes:
    told = f"In a worker process:\n{''.join(traceback.format_exception(error))}"
    error.add_note(told)
    try:
        pickle.loads(failure := pickle.dumps((True, error)))
    except Exception:  # Not every exception can be put together again.
        return pickle.dumps((True, RuntimeError(told)))
    return failure


def _send(answers: BinaryIO, answer: object) -> None:
    try:
        pickle.dump(answer, answers)
        answers.flush()
    except OSError:
        os._exit(0)


if __name__ == "__main__":
    main(int(sys.argv[2]))
