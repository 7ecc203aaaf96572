from random import Random
from threading import Lock

from celery import shared_task
from django.utils import timezone

from bots import turns
from live import desk

_one_at_a_time = Lock()


@shared_task
def take_turn(match_id: int, seq: int) -> None:
    with _one_at_a_time:  # And behind people's moves, however many bots are playing.
        desk.give_way()
        turns.take_turn(match_id, seq, Random())


@shared_task
def sweep() -> None:
    for match in turns.overdue(timezone.now()):
        take_turn.delay(match.pk, match.seq)
