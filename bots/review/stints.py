"""Working on a review for a moment, so that it keeps nothing else out of the worker process."""

import logging
import time
from collections.abc import Callable
from enum import Enum, auto

from django.core.cache import cache

from bots import trained
from bots.review import shelf
from bots.review.analysis import Analysis
from bots.review.shelf import Progress
from bots.review.subject import Subject
from matches import storage
from matches.models import Match
from matches.state import Kind
from plumbing import failures, workers
from plumbing.refusals import Refusal

logger = logging.getLogger(__name__)
STINT = 1.0
"""Seconds."""
MOST_ENTRIES = 200
LOCK = "review:lock"
WANTED = "review:wanted"
LONGEST_WAIT = 2
"""Seconds before a review that found the lock taken tries again."""


class Next(Enum):
    STOP = auto()
    GO_ON = auto()
    WAIT = auto()
    """Another review has the lock, or wants it."""


def work(match_id: int, clock: Callable[[], float] = time.monotonic) -> Next:
    try:
        subject = Subject.of(Match.objects.get(pk=match_id))
    except (Match.DoesNotExist, Refusal):  # Since it was asked for. The next request is told why.
        return Next.STOP
    shelf.renew_claim(subject)
    # One stint at a time, in the whole cluster. The lock of a process that died runs out by itself.
    if not cache.add(LOCK, match_id, shelf.CLAIM):
        cache.set(WANTED, True, LONGEST_WAIT)
        return Next.WAIT
    try:
        progress = shelf.progress(subject)
        return _go_on(subject, progress, clock) if progress and not progress.failed else Next.STOP
    except failures.PASSING:
        raise
    except Exception:  # A plugin can fail in any way, and the page must not wait for ever.
        logger.exception("Match %s could not be reviewed", match_id)
        shelf.save(subject, Progress(failed=True))
        return Next.STOP
    finally:
        if cache.get(LOCK) == match_id:  # Or it has run out, and another stint has it.
            cache.delete(LOCK)


def _go_on(subject: Subject, progress: Progress, clock: Callable[[], float]) -> Next:
    made = workers.SLOW.run(_read_on, subject.match, progress, clock)
    if made.review and not made.state:
        shelf.finish(subject, made.review)
        return Next.STOP
    shelf.save(subject, made)
    return Next.WAIT if cache.get(WANTED) else Next.GO_ON


def _read_on(match: Match, progress: Progress, clock: Callable[[], float]) -> Progress:
    """It has no `state` once the match has been read to its end."""
    until, seq, state = clock() + STINT, progress.seq, match.initial_state()
    if progress.state:
        state = storage.load(progress.state, match.plugin, match.length, match.cube)
    analysis = Analysis(trained.require_judge(match), state, progress.review)
    for entry in match.log.filter(seq__gt=seq).order_by("seq")[:MOST_ENTRIES]:
        analysis.read(seq := entry.seq, Kind(entry.type), entry.seat, entry.data)
        if clock() > until:
            break
    if seq == progress.seq:
        raise ValueError("The log ends before the match does.")
    return Progress(seq, None if analysis.state.over else storage.dump(analysis.state), analysis.review)
