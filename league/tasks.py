from celery import shared_task

from league import events


@shared_task
def sweep() -> None:
    events.sweep()
