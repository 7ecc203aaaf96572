"""An event's life: scheduled, check-in, running, and finished or cancelled."""

import logging
from collections.abc import Mapping
from datetime import datetime, timedelta
from random import Random
from typing import Any

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from league import bracket, standings
from league.members import require_admin
from league.models import Entry, Event, League, Player, Slot
from league.settle import settle, unsettled_events
from live.refusals import Refusal
from live.uptime import Uptime

logger = logging.getLogger(__name__)
SLACK = timedelta(minutes=1)
"""A start this little in the past means now: a client's clock may be slow."""


def schedule(
    league: League,
    admin: Player,
    terms: Mapping[str, Any],
    *,
    starts_at: datetime,
    now: datetime | None = None,
    **details: Any,
) -> Event:
    require_admin(league, admin)
    now = now or timezone.now()
    if starts_at < now - SLACK:
        raise Refusal.invalid({"starts_at": ["That time has passed."]})
    if starts_at.year > now.year + 100:
        raise Refusal.invalid({"starts_at": ["That is over a hundred years away."]})
    return Event.objects.create(league=league, starts_at=starts_at, created_at=now, **terms, **details)


def lock_upcoming(event: Event) -> None:
    """Take the league's lock, and refuse unless the event has yet to start."""
    event.league.lock()
    event.refresh_from_db(fields=["status"])
    if not event.upcoming:
        gone = "was cancelled" if event.status == Event.Status.CANCELLED else "has already started"
        raise Refusal("too-late", f"This event {gone}.")


@transaction.atomic
def start(event: Event, admin: Player, *, now: datetime | None = None, random: Random | None = None) -> None:
    """Start ahead of time, and return with the first matches open."""
    require_admin(event.league, admin)
    lock_upcoming(event)
    if _present(event).count() < 2:
        who = "checked-in entrants" if event.status == Event.Status.CHECK_IN else "entrants"
        raise Refusal("too-few-entrants", f"An event needs at least two {who}.")
    now = now or timezone.now()
    event.starts_at = min(event.starts_at, now)
    _draw(event, now, random or Random())


@transaction.atomic
def cancel(event: Event, admin: Player) -> None:
    require_admin(event.league, admin)
    lock_upcoming(event)
    _call_off(event, "An admin called it off.")


def sweep(*, now: datetime | None = None) -> None:
    """Open check-ins, start what is due, and settle whatever a crash left unsettled."""
    now = now or timezone.now()
    upcoming = (
        Event.objects.filter(status__in=Event.UPCOMING).select_related("league").order_by("starts_at", "pk")
    )
    due = [
        event for event in upcoming.filter(Q(starts_at__lte=now) | Q(check_in__gt=0)) if _is_due(event, now)
    ]
    for event in (*due, *unsettled_events()):
        try:
            _move_on(event, now)
        except Exception:
            logger.exception("Event %s could not be moved on", event.pk)


def _is_due(event: Event, now: datetime) -> bool:
    if not event.check_in:
        return event.starts_at <= now and not event.missed_its_start(now)
    opens = event.check_in_opens
    if event.status == Event.Status.SCHEDULED:
        return opens <= now
    return event.starts_at <= now and Uptime.read(opens, now).has_passed(
        (event.starts_at - opens).total_seconds()
    )


@transaction.atomic
def _move_on(event: Event, now: datetime) -> None:
    event.league.lock()
    seen = event.status
    event.refresh_from_db()
    if event.status != seen:  # An admin, or another sweep, came first.
        return
    if not event.upcoming:
        settle(event, now=now)
    elif event.check_in and event.status == Event.Status.SCHEDULED:
        event.status = Event.Status.CHECK_IN
        event.save(update_fields=["status"])
    elif _present(event).count() < 2:
        _call_off(event, "Fewer than two players came.")
    else:
        _draw(event, now, Random())


def _present(event: Event) -> QuerySet[Entry]:
    if event.status == Event.Status.CHECK_IN:
        return event.entries.filter(Q(checked_in=True) | Q(player__bot__isnull=False))
    return event.entries.all()


def _call_off(event: Event, reason: str) -> None:
    event.status, event.cancelled_because = Event.Status.CANCELLED, reason
    event.save(update_fields=["status", "cancelled_because"])


def _draw(event: Event, now: datetime, random: Random) -> None:
    event.entries.exclude(pk__in=_present(event).values("pk")).delete()
    entries = _seeded(event, random)
    event.entries.update(seed=None)  # Or two rows would share a seed part-way through the update.
    for seed, entry in enumerate(entries, start=1):
        entry.seed = seed
    Entry.objects.bulk_update(entries, ["seed"])
    player_ids = [entry.player_id for entry in entries]
    Slot.objects.bulk_create(bracket.draw(event, player_ids))
    event.status = Event.Status.RUNNING
    event.save(update_fields=["status", "starts_at"])
    standings.recount(event.league, player_ids)
    settle(event, now=now)


def _seeded(event: Event, random: Random) -> list[Entry]:
    """The entries from the top seed down. Equal ratings go by order of entry."""
    entries = list(event.entries.order_by("pk"))
    if event.seeding == Event.Seeding.RANDOM:
        random.shuffle(entries)
        return entries
    members = event.league.members.filter(player__in=event.entries.values("player"))
    ratings = dict(members.values_list("player", "rating"))
    entries.sort(key=lambda entry: -ratings[entry.player_id])
    if event.seeding == Event.Seeding.RATING:
        return entries
    # Those seeded by hand take their places, and the rest fill the gaps by rating.
    order = [entry for entry in entries if entry.seed is None]
    for seed, entry in sorted((entry.seed, entry) for entry in entries if entry.seed is not None):
        order.insert(seed - 1, entry)
    return order
