from random import uniform

from celery import shared_task

from bots.review import stints
from bots.review.stints import Next

REST = 0.25
"""The fewest seconds between two stints."""


@shared_task
def review(match_id: int) -> None:
    # It waits in the queue, and never on one of the few threads that sweeps and bots need.
    if (then := stints.work(match_id)) is not Next.STOP:
        pause = REST if then is Next.GO_ON else uniform(REST, stints.LONGEST_WAIT)
        review.apply_async((match_id,), countdown=pause)
