from celery import shared_task

from live.lane import Lane
from lounge import upkeep

_lane = Lane("A bot's turn at table", upkeep.take_turn)


@shared_task
def take_turn(table_id: int, seq: int) -> None:
    _lane.add(table_id, seq)


@shared_task
def sweep() -> None:
    for table_id, seq in upkeep.sweep():
        take_turn.delay(table_id, seq)
