from threading import Lock

from celery import shared_task
from celery.exceptions import Ignore
from django.utils import timezone

from league.delivery import mail
from league.events import lifecycle
from league.results import recount
from plumbing import steady
from plumbing.lanes import Lane

_sweeping = Lock()
_recounts = Lane("A recount")


@shared_task
def sweep() -> None:
    if not _sweeping.acquire(blocking=False):  # Opening a large event takes over a second.
        raise Ignore
    try:
        lifecycle.sweep(calendar=steady.clock_is_trusted())
    finally:
        _sweeping.release()
    for league_id in recount.leagues_owed():
        _recounts.add(recount.finish, league_id)


@shared_task
def send_mail() -> None:
    mail.send_due(timezone.now())
