from celery import shared_task
from django.utils import timezone

from matches import actions, expiry
from plumbing import lanes, priority


@shared_task
def sweep() -> None:
    with priority.urgent(), lanes.no_waiting():
        actions.sweep()


@shared_task
def expire_challenges() -> None:
    expiry.sweep(timezone.now())
