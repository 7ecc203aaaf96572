from random import Random

from celery import shared_task
from django.utils import timezone

from bots import turns
from bots.background import overseer
from plumbing.lanes import Lane

# Matches between bots have a lane of their own, so that a bracket full of them keeps no person waiting.
_lanes = {between_bots: Lane("A bot's turn") for between_bots in (False, True)}


@shared_task
def take_turn(match_id: int, seq: int, between_bots: bool = False) -> None:
    _lanes[between_bots].add(_take_turn, match_id, seq)


@shared_task
def sweep() -> None:
    for turn in turns.overdue(timezone.now()):
        take_turn(*turn)
    overseer.start_next(timezone.now())


def _take_turn(match_id: int, seq: int) -> None:
    turns.take_turn(match_id, seq, Random())
