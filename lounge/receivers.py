from functools import partial
from typing import Any

from django.dispatch import receiver

from live import desk
from lounge import tasks, upkeep, writer
from lounge.models import Table
from matches import signals
from matches.models import LogEntry, Match

PAUSE, QUICK_PAUSE = 1.1, 0.1
"""Seconds before a bot moves: long enough to follow, or only enough to let other work in."""


@receiver(writer.committed)
def wake_bot(table: Table, **_: Any) -> None:
    if table.awaits_bot:
        tasks.take_turn.apply_async(
            (table.pk, table.seq), countdown=QUICK_PAUSE if table.quick_bots else PAUSE
        )


@receiver(signals.committed)
def call_the_players(match: Match, entries: list[LogEntry], **_: Any) -> None:
    if not entries and not match.optional:
        desk.slowly(partial(upkeep.call_away, match.player_ids))
