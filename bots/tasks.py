import logging
from concurrent.futures import ThreadPoolExecutor
from random import Random
from threading import Lock, main_thread

from celery import shared_task
from django.db import close_old_connections
from django.utils import timezone

from bots import turns
from bots.background import overseer
from live import desk, failures

logger = logging.getLogger(__name__)
_one_at_a_time = Lock()
# Matches between bots have a lane of their own, so that a bracket full of them keeps no person waiting.
_slow_lane = ThreadPoolExecutor(1, "bots")
_in_slow_lane: set[tuple[int, int]] = set()


@shared_task
def take_turn(match_id: int, seq: int, between_bots: bool = False) -> None:
    if not between_bots:
        with _one_at_a_time:  # And behind people's moves, however many bots are playing.
            desk.give_way()
            turns.take_turn(match_id, seq, Random())
    elif (match_id, seq) not in _in_slow_lane:
        _in_slow_lane.add((match_id, seq))
        _slow_lane.submit(_take_slowly, match_id, seq)


def _take_slowly(match_id: int, seq: int) -> None:
    """The sweep finds a turn that fails here, or that is dropped because the process is ending."""
    try:
        if main_thread().is_alive():
            desk.give_way()
            turns.take_turn(match_id, seq, Random())
    except failures.PASSING as error:
        logger.warning("A bot's turn in match %s must wait. %s", match_id, failures.explain(error))
    except Exception:
        if main_thread().is_alive():
            logger.exception("A bot's turn in match %s failed", match_id)
    finally:
        _in_slow_lane.discard((match_id, seq))
        close_old_connections()


@shared_task
def sweep() -> None:
    for match in turns.overdue(timezone.now()):
        take_turn.delay(match.pk, match.seq, turns.is_between_bots(match))
    overseer.start_next(timezone.now())
