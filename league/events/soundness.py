"""Checking a league's brackets, points, ratings and tables against its results."""

from typing import Any

from django.db import transaction
from django.db.models import F

from league.events.bracket import Bracket
from league.events.settle import settle, unsettled_events
from league.models import Entry, Event, League, RatingChange, Slot
from league.results import ratings, scoring, standings
from plumbing import failures


def faults(league: League) -> list[str]:
    try:
        return _differences(league)
    except failures.PASSING:
        raise
    except Exception as error:  # Damaged data can fail in any way, and the other leagues are still to check.
        return [f"it can't be recounted: {error!r}"]


def _differences(league: League) -> list[str]:
    """Work it all out afresh, compare, and roll back."""
    with transaction.atomic():
        league.lock()
        for event in unsettled_events(league):  # These are merely waiting for the sweep.
            settle(event)
        kept = _facts(league)
        for event in league.events.filter(status=Event.Status.FINISHED):
            settle(event)
        # Not settled, because one of their matches may end meanwhile.
        for event in league.events.filter(status=Event.Status.RUNNING):
            scoring.tally(event, Bracket.of(event))
        league.members.update(rating=F("starting_rating"))
        ratings.replay(league)
        standings.recount(league)
        fresh = _facts(league)
        transaction.set_rollback(True)
    return [f"its {name} differ from what its results give." for name in kept if kept[name] != fresh[name]]


def _facts(league: League) -> dict[str, set[Any]]:
    slots, entries = Slot.objects.filter(event__league=league), Entry.objects.filter(event__league=league)
    changes = RatingChange.objects.filter(member__league=league)
    line = ("member", "season", "variant", "points", "wins", "losses", "titles", "events", "rating")
    return {
        "brackets": set(slots.values_list("pk", "first", "second", "outcome", "winner", "event__champion")),
        "points": set(entries.values_list("pk", "points", "wins", "losses", "place")),
        "ratings": {
            *changes.values_list("member", "variant", "slot", "after"),
            *league.members.values_list("pk", "rating"),
        },
        "standings": set(league.standings.values_list(*line)),
    }
