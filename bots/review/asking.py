"""Asking for a review. The first request starts it, and a later one starts it again if its task was lost."""

from typing import Any, NamedTuple

from bots.review import shelf, tasks
from bots.review.findings import Review
from bots.review.subject import Subject
from matches.models import Match
from plumbing.refusals import Refusal
from plumbing.throttle import Limit, asker

FROM_ONE = Limit(20, "new reviews", 600)
FROM_ALL = Limit(100, "new reviews on this server", 600)


class Pending(NamedTuple):
    percent: int


def ask(match: Match, request: Any) -> Review | Pending:
    subject = Subject.of(match)
    # In this order, a review that is finished between the two looks is not begun again.
    progress = shelf.progress(subject)
    if review := shelf.finished(subject):
        return review
    if not progress:
        FROM_ALL.check()
        FROM_ONE.spend(asker(request))
        FROM_ALL.count()
        shelf.begin(subject)
    elif progress.failed:
        raise Refusal("review-failed", "This match could not be reviewed. The server's log has the details.")
    if shelf.claim(subject):
        tasks.review.delay(match.pk)
    return Pending(100 * progress.seq // match.seq if progress else 0)
