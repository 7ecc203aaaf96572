"""Starts the trainer's process, and writes what it reports into the database."""

import json
import logging
import sys
import time
from base64 import b64decode, b64encode
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from queue import Empty, SimpleQueue
from subprocess import PIPE, Popen
from threading import Thread
from typing import IO, Any

from django.db import connection, transaction

from bots import trained, trainings
from bots.measuring.strength import Pairing
from bots.models import Training
from bots.trainings import Lease, LeaseLost, Status
from plumbing import failures

logger = logging.getLogger(__name__)
PULSE = 2.0
"""Seconds between renewals of the lease."""
STALLED = 1800
"""Seconds without a report. A round takes about one, but a busy machine gives the trainer little time."""
# -P keeps the server's working folder off the import path.
COMMAND = (sys.executable, "-P", "-m", "bots.background.trainer")


def start_next(now: datetime) -> None:
    if training := trainings.claim(now):
        Thread(target=_on_its_thread, args=[training], name="training", daemon=True).start()


def _on_its_thread(training: Training) -> None:
    """If it fails, the lease runs out, and the sweep tries again."""
    try:
        oversee(training)
    except failures.PASSING as error:
        logger.warning("The training for %s was cut short. %s", training.variant, failures.explain(error))
    except Exception:
        logger.exception("The training for %s was cut short", training.variant)
    finally:
        connection.close()


def oversee(training: Training) -> None:
    """Run a claimed training until it ends or is stopped."""
    saved = b64encode(trainings.saved(training.pk) or b"").decode()
    job = {"slug": training.variant, "options": training.options, "goal": training.goal, "saved": saved}
    # In a group of its own, so that Ctrl-C reaches only the server.
    with suppress(LeaseLost), Popen(COMMAND, stdin=PIPE, stdout=PIPE, process_group=0) as process:
        assert process.stdin
        assert process.stdout
        logger.info("Training for %s in process %s", training.variant, process.pid)
        try:
            with suppress(BrokenPipeError):
                process.stdin.write(json.dumps(job).encode() + b"\n")
                process.stdin.flush()
            _record(training, _reports(process.stdout))
        finally:
            process.kill()
            with suppress(BrokenPipeError):  # Closing sends again what a dead process did not take.
                process.stdin.close()


def _record(training: Training, reports: Iterator[dict[str, Any]]) -> None:
    lease, games, renewed = Lease(training.pk, training.lease), training.games, time.monotonic()
    for report in reports:
        games = report.get("games", games)
        if "failure" in report:
            logger.warning("The training for %s failed. %s", training.variant, report["failure"])
            return lease.release(Status.FAILED, failure=report["failure"][:300])
        if "weights" in report:
            with transaction.atomic():
                lease.release(Status.FINISHED, games=games)
                return trained.store(b64decode(report["weights"]), Pairing(**report["check"]))
        if "saved" in report:
            lease.save(b64decode(report["saved"]), games=games)
        elif time.monotonic() - renewed >= PULSE:
            lease.renew(games=games)
            renewed = time.monotonic()
    logger.warning("The process that trained for %s has ended early.", training.variant)
    return lease.release(Status.QUEUED)


def _reports(pipe: IO[bytes]) -> Iterator[dict[str, Any]]:
    """Until the process ends; with an empty one whenever it is silent for a pulse."""
    lines: SimpleQueue[bytes] = SimpleQueue()

    def read() -> None:
        with suppress(ValueError):  # The pipe was closed at this end.
            for line in pipe:
                lines.put(line)
        lines.put(b"")

    Thread(target=read, name="training-reports", daemon=True).start()
    heard = time.monotonic()
    while time.monotonic() - heard < STALLED:
        try:
            line, heard = lines.get(timeout=PULSE), time.monotonic()
        except Empty:
            yield {}
            continue
        if not line.endswith(b"\n"):
            return
        yield json.loads(line)
    yield {"failure": f"It made no progress for {STALLED // 60} minutes."}
