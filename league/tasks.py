from threading import Lock

from celery import shared_task
from celery.exceptions import Ignore
from django.utils import timezone

from league.delivery import courier, outbox
from league.events import lifecycle
from league.play import prompting
from league.results import recount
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
    for league_id in recount.leagues_owed():
        recount.finish_soon(league_id)


@shared_task
def deliver() -> None:
    """It only hands the work to the courier's own threads."""
    prompting.sweep(timezone.now())
    courier.sweep()


@shared_task
def tidy() -> None:
    outbox.tidy(timezone.now())
