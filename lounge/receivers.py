from typing import Any

from django.dispatch import receiver

from lounge import tasks, upkeep, writer
from lounge.models import Table
from matches import signals
from matches.models import LogEntry, Match

PAUSE, LONG_PAUSE = 1.1, 3
"""Seconds before a bot moves: enough to follow it, or to get a word in first."""


@receiver(writer.committed)
def wake_bot(table: Table, **_: Any) -> None:
    if table.awaits_bot:
        pause = 0 if table.hurries else LONG_PAUSE if table.may_interject else PAUSE
        tasks.take_turn.apply_async((table.pk, table.seq), countdown=pause)


@receiver(signals.milestone)
def call_the_players(match: Match, entries: list[LogEntry], **_: Any) -> None:
    if not entries and not match.optional:
        upkeep.call_away(match.player_ids)
