from threading import Lock

from celery import shared_task

from live import desk
from lounge import upkeep

_one_at_a_time = Lock()


@shared_task
def take_turn(table_id: int, seq: int) -> None:
    with _one_at_a_time:  # And behind the moves of matches, however many tables there are.
        desk.give_way()
        upkeep.take_turn(table_id, seq)


@shared_task
def sweep() -> None:
    for table_id, seq in upkeep.sweep():
        take_turn.delay(table_id, seq)
