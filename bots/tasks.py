from random import Random

from celery import shared_task
from django.utils import timezone

from bots import turns


@shared_task
def take_turn(match_id: int, seq: int) -> None:
    turns.take_turn(match_id, seq, Random())


@shared_task
def sweep() -> None:
    for match in turns.overdue(timezone.now()):
        take_turn.delay(match.pk, match.seq)
