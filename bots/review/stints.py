"""Working on a review for a moment, so that it neither holds a worker's thread nor keeps others waiting."""

import logging
import time
from collections.abc import Callable
from enum import Enum, auto

from django.core.cache import cache

from bots.review import shelf
from bots.review.analysis import Analysis
from bots.review.shelf import Progress
from bots.review.subject import Subject
from live import desk
from matches import storage
from matches.models import Match
from matches.state import Kind
from plumbing import failures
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
    match, until, seq = subject.match, clock() + STINT, progress.seq
    state = match.initial_state()
    if progress.state:
        state = storage.load(progress.state, match.plugin, match.length, match.cube)
    analysis = Analysis(subject.judge, state, progress.review)
    for entry in match.log.filter(seq__gt=seq).order_by("seq")[:MOST_ENTRIES]:
        desk.give_way()
        analysis.read(seq := entry.seq, Kind(entry.type), entry.seat, entry.data)
        if clock() > until:
            break
    if analysis.state.over:
        shelf.finish(subject, analysis.review)
        return Next.STOP
    if seq == progress.seq:
        raise ValueError("The log ends before the match does.")
    shelf.save(subject, Progress(seq, storage.dump(analysis.state), analysis.review))
    return Next.WAIT if cache.get(WANTED) else Next.GO_ON
