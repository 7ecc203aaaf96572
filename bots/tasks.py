from random import Random
from threading import Lock

from celery import shared_task
from django.utils import timezone

from bots import turns
from bots.background import overseer
from live import desk
from live.lane import Lane

_one_at_a_time = Lock()
# Matches between bots have a lane of their own, so that a bracket full of them keeps no person waiting.
_slow_lane = Lane("A bot's turn in match", lambda match_id, seq: turns.take_turn(match_id, seq, Random()))


@shared_task
def take_turn(match_id: int, seq: int, between_bots: bool = False) -> None:
    if not between_bots:
        with _one_at_a_time:  # And behind people's moves, however many bots are playing.
            desk.give_way()
            turns.take_turn(match_id, seq, Random())
    else:
        _slow_lane.add(match_id, seq)


@shared_task
def sweep() -> None:
    for match in turns.overdue(timezone.now()):
        take_turn.delay(match.pk, match.seq, turns.is_between_bots(match))
    overseer.start_next(timezone.now())
