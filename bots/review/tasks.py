from random import uniform

from celery import shared_task
from django.utils import timezone

from bots.review import idle, shelf, stints
from bots.review.stints import Next
from bots.review.subject import Subject
from plumbing.lanes import Lane

REST = 0.1
"""The fewest seconds between two stints."""
_lane = Lane("A review")


def start(subject: Subject) -> None:
    """Unless a task is at work on it."""
    shelf.begin(subject)
    if shelf.claim(subject.key):
        review.delay(subject.key)


@shared_task
def review(key: str) -> None:
    _lane.add(work_on, key)


@shared_task
def use_idle_time() -> None:
    if subject := idle.next_subject(timezone.now()):
        start(subject)


def work_on(key: str) -> None:
    if (then := stints.work(key)) is not Next.STOP:
        pause = REST if then is Next.GO_ON else uniform(REST, stints.LONGEST_WAIT)
        review.apply_async((key,), countdown=pause)
