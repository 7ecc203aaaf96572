from celery import shared_task

from live import desk
from matches import actions


@shared_task
def sweep() -> None:
    with desk.hurrying():  # Brackets are left to the league's own sweep.
        actions.sweep()
