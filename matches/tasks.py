from celery import shared_task

from matches import actions


@shared_task
def sweep() -> None:
    actions.sweep()
