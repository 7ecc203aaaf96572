"""What the league does when a match has news."""

import logging
from datetime import timedelta
from typing import Any

from django.db import transaction
from django.dispatch import receiver

from league.accounts import devices  # noqa: F401  # It listens for sign-ins.
from league.activity import kinds, topics
from league.activity.recording import record
from league.delivery import inbox, notes
from league.events.settle import is_settling, settle, unsettled_events
from league.models import Event, Slot
from league.play import challenges
from league.results import recount
from live.pages import topics as pages
from matches.models import LogEntry, Match
from matches.signals import milestone
from matches.state import CALL_PAUSE, Kind

logger = logging.getLogger(__name__)


@receiver(milestone)
def follow_up(match: Match, entries: list[LogEntry], **_: Any) -> None:
    inbox.refresh(match.player_ids)
    pages.touch(topics.MATCHES, *map(pages.player, match.player_ids))
    if match.optional and entries and entries[0].type == Kind.READY and not match.state.begun:
        challenges.call_the_challenger(match)
    if match.optional or not entries:
        return
    if not (event := Event.objects.select_related("league").filter(fixtures__match=match).first()):
        return
    pages.touch(topics.event(event.pk))
    if match.state.over and not is_settling():
        _advance_the_winner(event)
    elif entries[0].type == Kind.CALL_ADMIN:
        _fetch_an_admin(match, event)


def _advance_the_winner(event: Event) -> None:
    try:
        # An earlier event may have been holding a match back for one of these players, and comes first.
        for each in unsettled_events(event.league):
            settle(each, most=1)
        recount.finish_soon(event.league_id)
    except Exception:  # The action stands, and the sweep tries again.
        logger.exception("Event %s could not be settled after a match", event.pk)


@transaction.atomic
def _fetch_an_admin(match: Match, event: Event) -> None:
    if slot := Slot.objects.filter(match=match).first():
        called = record(kinds.Kind.ADMIN_CALLED, event, *match.players, slot=slot.pk, match=match.pk)
        life = notes.LIFE if event.unhurried else timedelta(seconds=CALL_PAUSE)
        notes.tell(
            called,
            event.league.admins(),
            url=slot.get_absolute_url(),
            last_resort=not event.unhurried,
            life=life,
        )
