from threading import Lock

from celery import shared_task
from celery.exceptions import Ignore
from django.utils import timezone

from league.accounts import devices
from league.delivery import courier, notes, outbox
from league.events import lifecycle, regulars
from league.play import calling, offers, prompting, rated_challenges
from league.results import recount, rollover
from plumbing import steady

_sweeping = Lock()


@shared_task
def sweep() -> None:
    if not _sweeping.acquire(blocking=False):  # Opening a large event takes over a second.
        raise Ignore
    try:
        lifecycle.sweep(calendar=steady.clock_is_trusted())
    finally:
        _sweeping.release()
    rated_challenges.take_in()
    for league_id in recount.leagues_owed():
        recount.finish_soon(league_id)


@shared_task
def deliver() -> None:
    """It waits for no receiver: sending is left to the courier's own threads."""
    try:
        prompting.sweep(timezone.now())
        calling.call_the_others(timezone.now())
    finally:
        courier.sweep()


@shared_task
def keep_house() -> None:
    offers.tidy(now := timezone.now())
    calling.pass_on_missed_calls()
    regulars.drop_absentees()
    if steady.clock_is_trusted():
        rollover.sweep(now)


@shared_task
def tidy() -> None:
    outbox.tidy(now := timezone.now())
    notes.tidy(now)
    devices.tidy(now)
