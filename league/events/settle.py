"""The bracket is reconciled, not pushed: `settle` makes everything agree with the results."""

import threading
from datetime import datetime, timedelta
from weakref import WeakValueDictionary

from django.db import transaction
from django.utils import timezone

from bots.models import Bot
from league.delivery import notes
from league.events.bracket import Bracket
from league.models import Entry, Event, Fixture, League, Ruling, Slot
from league.models.slots import Outcome
from league.results import ratings, scoring, standings
from live import desk, prepared
from matches import actions, interventions
from matches.models import OPEN, Match, Status

OPENED_AT_ONCE = 8
_catching_up: "WeakValueDictionary[int, threading.Lock]" = WeakValueDictionary()
_FACTS = ("first_id", "second_id", "match_id", "ruling_id", "outcome", "winner_id", "decided_at")


@transaction.atomic
def settle(event: Event, *, now: datetime | None = None, opening: int = 32) -> None:
    """Advance winners, open matches that are due, and update standings and ratings. Safe to repeat.

    It opens at most `opening`, and leaves any others to `catch_up`, which the sweep calls.
    """
    event.league.lock()
    event.refresh_from_db(fields=["status", "champion", "paused"])
    if event.status not in Event.DRAWN:
        return
    now, bracket = now or timezone.now(), Bracket.arrange(event.slots.select_related("match", "ruling"))
    out = set(event.entries.filter(state__in=Entry.OUT).values_list("player", flat=True))
    for slot in bracket.slots:
        before = [getattr(slot, name) for name in _FACTS]
        _resolve(slot, bracket.feeders(slot), out, now)
        if [getattr(slot, name) for name in _FACTS] != before:
            prepared.update(slot, _FACTS)
    _open_matches(event, now, opening)
    status = Event.Status.FINISHED if all(slot.decided for slot in bracket.slots) else Event.Status.RUNNING
    champion_id = bracket.rounds[-1][0].winner_id
    if (status, champion_id) != (event.status, event.champion_id):
        event.status, event.champion_id = status, champion_id
        event.save(update_fields=["status", "champion"])
    if changed := {*scoring.tally(event, bracket), *ratings.update(event, bracket)}:
        standings.recount(event.league, changed)


def catch_up(event: Event, *, now: datetime | None = None) -> None:
    """Settle, and open every match that is due, in transactions short enough for live play to go on."""
    with _catching_up.setdefault(event.pk, threading.Lock()):  # Two at once would leave moves no gap.
        settle(event, now=now, opening=0)
        opened = True
        while opened:
            desk.give_way()
            with transaction.atomic():
                event.league.lock()
                event.refresh_from_db(fields=["status", "paused"])
                opened = _open_matches(event, now or timezone.now(), OPENED_AT_ONCE) == OPENED_AT_ONCE


def is_catching_up(event: Event) -> bool:
    """In this process."""
    return event.pk in _catching_up


def unsettled_events(league: League | None = None) -> list[Event]:
    events = (league.events if league else Event.objects).select_related("league")
    return list(events.filter(pk__in=Slot.objects.unsettled().values("event")).order_by("starts_at", "pk"))


def busy(league: League, besides: Event | None = None) -> set[int]:
    """Who has a match open in the league. Slow events don't count, and bots don't mind."""
    quick = [
        event
        for event in league.events.filter(status=Event.Status.RUNNING)
        if not event.slow and event != besides
    ]
    pairs = Slot.objects.filter(event__in=quick, match__status__in=OPEN).values_list("first", "second")
    return {pk for pair in pairs for pk in pair} - set(Bot.objects.values_list("player", flat=True))


def seat(event: Event, slot: Slot, match: Match) -> None:
    Fixture.objects.create(match=match, league=event.league, event=event)
    slot.match = match
    prepared.update(slot, ("match_id",))
    if event.slow:
        by = notes.when(event, match.changed_at + timedelta(seconds=event.no_show))
        for player, opponent in (match.players, match.players[::-1]):
            text = f"Your match against {opponent} in {event} is ready. Begin it by {by}."
            notes.write_to([player], event, text, match.get_absolute_url())


def _resolve(slot: Slot, feeders: list[Slot], out: set[int], now: datetime) -> None:
    had_bye = slot.winner_id if slot.outcome == Outcome.BYE else None
    if feeders:
        slot.first_id, slot.second_id = (
            each.loser_id if slot.third_place else each.winner_id for each in feeders
        )
    pair = (slot.first_id, slot.second_id)
    if slot.match and slot.match.player_ids != pair:
        interventions.void(slot.match.pk, now=now)
        slot.match = None
    if slot.ruling and (slot.ruling.first_id, slot.ruling.second_id) != pair:
        slot.ruling = None
    slot.outcome, slot.winner_id, slot.decided_at = Outcome.PENDING, None, None
    if not all(feeder.decided for feeder in feeders):
        return
    if len(slot.player_ids) == 2:
        _decide(slot, out, now)
    elif slot.player_ids and (slot.player_ids[0] not in out or slot.player_ids[0] == had_bye):
        slot.outcome, slot.winner_id = Outcome.BYE, slot.player_ids[0]
    else:
        slot.outcome = Outcome.NOBODY


def _decide(slot: Slot, out: set[int], now: datetime) -> None:
    match = slot.match
    ended = match and match.status not in OPEN
    if not slot.ruling and not ended and out.intersection(slot.player_ids):
        # Written down, so that it still stands if the other player later leaves too.
        left = next((pk for pk in slot.player_ids if pk not in out), None)
        outcome = Outcome.WALKOVER if left else Outcome.NOBODY
        slot.ruling = Ruling.objects.create(
            first=slot.first, second=slot.second, winner_id=left, outcome=outcome, at=now
        )  # type: ignore[misc]
    if ruling := slot.ruling:
        slot.outcome, slot.winner_id, slot.decided_at = ruling.outcome, ruling.winner_id, ruling.at
        if match and not ended:
            interventions.void(match.pk, now=now)
    elif match and ended:
        played = Outcome.WALKOVER if match.reason == "walkover" else Outcome.PLAYED
        slot.outcome = played if match.status == Status.FINISHED else Outcome.NOBODY
        slot.winner_id, slot.decided_at = match.winner_id, match.changed_at


def _open_matches(event: Event, now: datetime, most: int) -> int:
    """Returns how many."""
    if not most or event.paused or event.status not in Event.DRAWN or event.plugin.missing:
        return 0
    pairs = event.slots.filter(first__isnull=False, second__isnull=False, match=None, outcome=Outcome.PENDING)
    if not (due := list(pairs.values_list("pk", "first", "second"))):
        return 0
    engaged = set() if event.slow else busy(event.league)
    free = [pk for pk, *players in due if engaged.isdisjoint(players)][:most]
    final = event.slots.latest("round").round
    limits = {"move_limit": None if event.clock else event.move_limit, "no_show": event.no_show}
    for slot in pairs.filter(pk__in=free).select_related("first", "second"):
        terms = event.terms_before_final(slot.rounds_before(final))
        seat(event, slot, actions.open_match(slot.first, slot.second, terms, now=now, **limits))  # type: ignore[arg-type]
    return len(free)
