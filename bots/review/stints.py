"""Working on a review for a moment, so that it keeps nothing else out of the worker process."""

import logging
import time
from collections.abc import Callable
from enum import Enum, auto

from django.core.cache import cache

from bots.review import archive, shelf
from bots.review.analysis import Analysis
from bots.review.shelf import Progress
from plumbing import failures, workers

logger = logging.getLogger(__name__)
STINT = 1.5
"""Seconds."""
LOCK = "review:lock"
WANTED = "review:wanted"
LONGEST_WAIT = 2
"""Seconds before a review that found the lock taken tries again."""


class Next(Enum):
    STOP = auto()
    GO_ON = auto()
    WAIT = auto()
    """Another review has the lock, or wants it."""


def work(key: str, clock: Callable[[], float] = time.monotonic) -> Next:
    if not (progress := shelf.progress(key)) or progress.failed:
        return Next.STOP
    shelf.renew_claim(key)
    # One stint at a time, in the whole cluster. The lock of a process that died runs out by itself.
    if not cache.add(LOCK, key, shelf.CLAIM):
        cache.set(WANTED, True, LONGEST_WAIT)
        return Next.WAIT
    try:
        return _go_on(workers.SLOW.run(_read_on, progress, clock))
    except (
        Exception
    ) as error:  # A plugin or Open Sage can fail in any way, and the page must not wait for ever.
        if isinstance(error, failures.PASSING) and not isinstance(error, failures.WorkerLost):
            raise
        logger.exception("The %s could not be reviewed", progress.subject.name)
        shelf.save(Progress(progress.subject, failed=True))
        return Next.STOP
    finally:
        if cache.get(LOCK) == key:  # Or it has run out, and another stint has it.
            cache.delete(LOCK)


def _go_on(made: Progress) -> Next:
    if made.review and made.seq >= made.subject.entries:
        archive.store(made.subject, made.review)
        shelf.clear(made.subject.key)
        return Next.STOP
    shelf.save(made)
    return Next.WAIT if cache.get(WANTED) else Next.GO_ON


def _read_on(progress: Progress, clock: Callable[[], float]) -> Progress:
    judge, steps = progress.subject.read()
    analysis, until = Analysis(judge, progress.review), None
    for step in steps:
        if step.seq > progress.seq:
            until = until or clock() + STINT
            analysis.read(step)
            if clock() > until:
                return Progress(progress.subject, step.seq, analysis.review)
    if len(analysis.review.turns) < 2:
        raise ValueError("It ends before anything has been played.")
    return Progress(progress.subject, progress.subject.entries, analysis.review)
