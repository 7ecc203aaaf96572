import os
import time
from typing import Any

from celery import Celery, signals
from django.core.cache import cache

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "boxcars.settings")
SWEEPS = {"clocks": "matches.tasks.sweep", "chores": "league.tasks.sweep"}
STALLED = 30


def new_app() -> Celery:
    made = Celery("boxcars", set_as_current=False)
    made.config_from_object("django.conf:settings", namespace="CELERY")
    made.autodiscover_tasks()
    return made


def sweep_lag(queue: str) -> float:
    """Seconds since the queue's worker last finished a sweep, in whichever process it is."""
    return time.time() - float(cache.get(SWEEPS[queue], float("-inf")))


@signals.task_success.connect
def _note_the_sweep(sender: Any, **_: Any) -> None:
    if sender.name in SWEEPS.values():
        cache.set(sender.name, time.time(), timeout=None)


@signals.setup_logging.connect
def _leave_logging_to_django(**_: Any) -> None:
    pass


app = new_app()
app.set_default()
