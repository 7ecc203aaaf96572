"""What the league does when a match has news."""

import logging
from datetime import timedelta
from functools import partial
from typing import Any

from django.dispatch import receiver

from league.delivery import inbox, notes
from league.events.settle import settle, unsettled_events
from league.models import League, Slot
from live import desk
from matches.models import LogEntry, Match
from matches.signals import committed
from matches.state import CALL_PAUSE, Kind

logger = logging.getLogger(__name__)


@receiver(committed)
def advance_the_winner(match: Match, **_: Any) -> None:
    if match.state.over and not match.optional:
        desk.slowly(partial(_settle_after, match))


def _settle_after(match: Match) -> None:
    if league := League.objects.filter(events__fixtures__match=match).first():
        # Other events too: they may have been holding a match back for one of these players.
        for event in unsettled_events(league):
            try:
                settle(event)
            except Exception:  # The action stands, and the sweep tries again.
                logger.exception("Event %s could not be settled after match %s", event.pk, match.pk)


@receiver(committed)
def tell_the_players(match: Match, entries: list[LogEntry], **_: Any) -> None:
    if not entries or entries[0].type == Kind.READY or match.state.over:
        inbox.refresh(match.player_ids)


@receiver(committed)
def fetch_an_admin(match: Match, entries: list[LogEntry], **_: Any) -> None:
    if entries and entries[0].type == Kind.CALL_ADMIN and (slot := Slot.objects.filter(match=match).first()):
        text = f"Admin called: {match}, in {slot.event}."
        event, url = slot.event, slot.get_absolute_url()
        life = notes.LIFE if event.slow else timedelta(seconds=CALL_PAUSE)
        notes.tell(event.league.admins(), event, text, url=url, by_mail=event.slow, life=life)
