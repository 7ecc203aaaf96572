"""An event's life: scheduled, check-in, running, and finished or cancelled."""

import logging
from datetime import datetime, timedelta
from random import Random

from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from league import audit
from league.access import require_admin
from league.delivery import notes
from league.events import bracket, entries, scheduling
from league.events.settle import catch_up, is_catching_up, unsettled_events
from league.models import Entry, Event, Player
from league.results import ratings, standings
from live import desk, prepared
from live.uptime import Uptime
from matches import interventions
from plumbing.refusals import Refusal
from variants import registry

logger = logging.getLogger(__name__)
REMINDER = timedelta(hours=1)
RECOUNTED_AT_ONCE = 64


def start(event: Event, admin: Player, *, now: datetime | None = None, random: Random | None = None) -> None:
    """Start ahead of time, and return with the first matches open."""
    require_admin(event.league, admin)
    with transaction.atomic():
        entries.lock_upcoming(event)
        event.require_playable()
        if len(present := _present(event)) < event.fewest_entrants:
            who = "checked-in entrant" if event.status == Event.Status.CHECK_IN else "entrant"
            needed = f"one {who}" if event.bots_for_byes else f"two {who}s"
            raise Refusal("too-few-entrants", f"An event needs at least {needed}.")
        event.starts_at = min(event.starts_at, now or timezone.now())
        drawn = _draw(event, present, random or Random())
        audit.log(event, admin, "started the event")
    _get_going(event, drawn, now)


@transaction.atomic
def cancel(event: Event, admin: Player, why: str = "") -> None:
    """An event that is under way loses its open matches, and counts for nothing."""
    require_admin(event.league, admin)
    event.league.lock()
    event.refresh_from_db(fields=["status"])
    if event.status not in Event.AHEAD:
        raise Refusal("too-late", f"This event is {event.status} already.")
    _call_off(event, why or "An admin called it off.")
    notes.take_back(event, player=admin)
    for match_id in event.slots.exclude(match=None).order_by("match").values_list("match", flat=True):
        interventions.void(match_id)
    rerated = ratings.update(event, bracket.Bracket.of(event))
    standings.recount(event.league, {*rerated, *event.entries.values_list("player", flat=True)})
    audit.log(event, admin, "cancelled the event", why=why)


def sweep(*, now: datetime | None = None) -> None:
    """Remind, open check-ins, start what is due, and settle whatever a crash left unsettled."""
    scripted, now = now, now or timezone.now()
    upcoming = (
        Event.objects.filter(status__in=Event.UPCOMING).select_related("league").order_by("starts_at", "pk")
    )
    near = upcoming.filter(Q(starts_at__lte=now + REMINDER) | Q(check_in__gt=0))
    for event in (*(event for event in near if _next_step(event, now)), *unsettled_events()):
        try:
            if not event.upcoming:
                if not is_catching_up(event):
                    catch_up(event, now=scripted)
            elif drawn := _move_on(event, now):
                _get_going(event, drawn, scripted)
        except Exception:
            logger.exception("Event %s could not be moved on", event.pk)
    scheduling.continue_series(now)


def _next_step(event: Event, now: datetime) -> str | None:
    opens = event.check_in_opens
    if event.check_in and event.status == Event.Status.SCHEDULED and opens <= now:
        return "check-in"
    if now < event.starts_at:
        return "remind" if not event.reminded and event.starts_at - REMINDER <= now else None
    if event.check_in:
        return (
            "start" if Uptime.read(opens, now).has_passed((event.starts_at - opens).total_seconds()) else None
        )
    return None if event.missed_its_start(now) else "start"


@transaction.atomic
def _move_on(event: Event, now: datetime) -> list[int]:
    """Returns the ids of the players that it has drawn, if it has."""
    event.league.lock()
    event.refresh_from_db()  # An admin, or another sweep, may have come first.
    step = _next_step(event, now) if event.upcoming else None
    if step == "remind":
        Event.objects.filter(pk=event.pk).update(reminded=True)
        text = f"Reminder: {event} starts on {notes.when(event)}."
        notes.write_to(entries.entrants(event), event, text, event.get_absolute_url())
    elif step == "check-in":
        Event.objects.filter(pk=event.pk).update(status=Event.Status.CHECK_IN)
        text = f"Check in for {event} by {notes.when(event)}, or you will be left out."
        notes.tell(entries.entrants(event), event, text)
    elif step and (missing := registry.recall(event.variant, event.options).missing):
        _call_off(event, missing[:200])
    elif step and len(_present(event)) < event.fewest_entrants:
        _call_off(event, "Nobody came." if event.bots_for_byes else "Fewer than two players came.")
    elif step:
        return _draw(event, _present(event), Random())
    return []


def absentees(event: Event) -> list[Player]:
    """Who would be dropped for missing check-in, if the event started now."""
    if event.status != Event.Status.CHECK_IN:
        return []
    missing = event.entries.filter(checked_in=False).exclude(pk__in=[entry.pk for entry in _present(event)])
    return [entry.player for entry in missing.select_related("player")]


def _present(event: Event) -> list[Entry]:
    """Who would be drawn now. The waiting list gets absentees' places. Being in another event counts."""
    present = event.entries.order_by("pk")
    if event.status == Event.Status.CHECK_IN:
        running = [each for each in event.league.events.filter(status=Event.Status.RUNNING) if not each.slow]
        playing = Entry.objects.filter(event__in=running, state=Entry.State.ENTERED, place=None)
        here = Q(checked_in=True) | Q(player__bot__isnull=False) | Q(player__in=playing.values("player"))
        present = present.filter(here)
    return list(present[: event.cap])


def _call_off(event: Event, reason: str) -> None:
    event.status, event.cancelled_because, event.champion = Event.Status.CANCELLED, reason, None
    event.save(update_fields=["status", "cancelled_because", "champion"])
    notes.tell(entries.entrants(event), event, f"{event} is cancelled. {reason}")


def _draw(event: Event, present: list[Entry], random: Random) -> list[int]:
    drawn = _seeded(event, present, random)
    notes.take_back(event)
    absent_ids = {*event.entries.values_list("pk", flat=True)} - {entry.pk for entry in drawn}
    left_out = event.entries.filter(pk__in=absent_ids).select_related("player")
    for entry in left_out:
        absent = event.status == Event.Status.CHECK_IN and not entry.checked_in
        reason = "you had not checked in" if absent else "it was full"
        notes.tell([entry.player], event, f"{event} has started without you: {reason}.")
    left_out.delete()
    drawn += entries.bots_for_byes(event, drawn)
    # Seeds are cleared first, or two rows would share one part-way through the update.
    event.entries.update(seed=None, state=Entry.State.ENTERED, points=event.league.entering_points)
    for seed, entry in enumerate(drawn, start=1):
        entry.seed = seed
        prepared.update(entry, ("seed",))
    player_ids = [entry.player_id for entry in drawn]
    prepared.insert(bracket.draw(event, player_ids))
    event.status = Event.Status.RUNNING
    event.save(update_fields=["status", "starts_at"])
    return player_ids


def _get_going(event: Event, player_ids: list[int], now: datetime | None) -> None:
    """What follows the draw. After a crash the sweep opens the matches, and results bring the recount."""
    desk.give_way()
    catch_up(event, now=now)
    for start in range(0, len(player_ids), RECOUNTED_AT_ONCE):
        desk.give_way()
        with transaction.atomic():
            event.league.lock()
            standings.recount(event.league, player_ids[start : start + RECOUNTED_AT_ONCE])


def _seeded(event: Event, present: list[Entry], random: Random) -> list[Entry]:
    """From the top seed down. Equal ratings go by order of entry."""
    if event.seeding == Event.Seeding.RANDOM:
        return random.sample(present, len(present))
    members = event.league.members.filter(player__in=event.entries.values("player"))
    rating = dict(members.values_list("player", "rating"))
    by_rating = sorted(present, key=lambda entry: -rating[entry.player_id])
    if event.seeding == Event.Seeding.RATING:
        return by_rating
    # Those seeded by hand take their places, and the rest fill the gaps by rating.
    order = [entry for entry in by_rating if entry.seed is None]
    for seed, entry in sorted((entry.seed, entry) for entry in present if entry.seed is not None):
        order.insert(seed - 1, entry)
    return order
