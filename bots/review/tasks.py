from random import uniform

from celery import shared_task

from bots.review import stints
from bots.review.stints import Left

REST = 0.25
"""Seconds between stints, in which another review can take the lock."""


@shared_task
def review(match_id: int) -> None:
    # It waits in the queue, and never on one of the few threads that sweeps and bots need.
    if (left := stints.work(match_id)) is not Left.NOTHING:
        review.apply_async((match_id,), countdown=REST if left is Left.MORE else uniform(0.5, 2))
