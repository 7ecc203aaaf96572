from typing import Any

from django.dispatch import receiver

from bots import tasks, turns
from matches.models import Match
from matches.signals import committed

PAUSE = 0.4
"""Seconds before a bot acts, so that two bots can be watched and don't keep the server busy."""


@receiver(committed)
def wake_bot(match: Match, **_: Any) -> None:
    if turns.awaited_bot(match):
        tasks.take_turn.apply_async((match.pk, match.seq), countdown=PAUSE)
