from celery import shared_task

from lounge import upkeep
from plumbing.lanes import Lane

_lane = Lane("A bot's turn at a table")


@shared_task
def take_turn(table_id: int, seq: int) -> None:
    _lane.add(upkeep.take_turn, table_id, seq)


@shared_task
def sweep() -> None:
    for table_id, seq in upkeep.sweep():
        take_turn(table_id, seq)
