from threading import Lock

from celery import shared_task
from celery.exceptions import Ignore
from django.utils import timezone

from league.delivery import mail
from league.events import lifecycle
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
def send_mail() -> None:
    mail.send_due(timezone.now())
