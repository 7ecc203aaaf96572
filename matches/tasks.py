from celery import shared_task

from matches import actions
from plumbing import lanes, priority


@shared_task
def sweep() -> None:
    with priority.urgent(), lanes.no_waiting():
        actions.sweep()
