from random import uniform

from celery import shared_task

from bots.review import stints
from bots.review.stints import Next
from plumbing.lanes import Lane

REST = 0.25
"""The fewest seconds between two stints."""
_lane = Lane("A review")


@shared_task
def review(match_id: int) -> None:
    _lane.add(work_on, match_id)


def work_on(match_id: int) -> None:
    if (then := stints.work(match_id)) is not Next.STOP:
        pause = REST if then is Next.GO_ON else uniform(REST, stints.LONGEST_WAIT)
        review.apply_async((match_id,), countdown=pause)
