"""The bracket is reconciled, not pushed: `settle` makes everything agree with the results."""

from datetime import datetime

from django.db import transaction

from bots.models import Bot
from league import bracket, ratings, standings
from league.models import Event, League, Slot
from matches import actions
from matches.models import OPEN, Status

Outcome = Slot.Outcome


@transaction.atomic
def settle(event: Event, *, now: datetime | None = None) -> None:
    """Advance winners, open the matches that are due, and update standings and ratings. Safe to repeat."""
    event.league.lock()
    event.refresh_from_db(fields=["status", "champion"])
    if event.status not in Event.DRAWN:
        return
    rounds = bracket.rounds(event)
    for number, slots in enumerate(rounds):
        for slot in slots:
            feeders = rounds[number - 1][2 * slot.index : 2 * slot.index + 2] if number else []
            _resolve(slot, feeders)
    slots = [slot for slots in rounds for slot in slots]
    _open_matches(event, slots, now)
    if (final := slots[-1]).decided:
        event.status, event.champion_id = Event.Status.FINISHED, final.winner_id
        event.save(update_fields=["status", "champion"])
    if changed := standings.tally(event, slots):
        standings.recount(event.league, changed)
    ratings.update(event)


def unsettled_events(league: League | None = None) -> list[Event]:
    events = (league.events if league else Event.objects).select_related("league")
    return list(events.filter(pk__in=Slot.objects.unsettled().values("event")).order_by("starts_at", "pk"))


def _resolve(slot: Slot, feeders: list[Slot]) -> None:
    def facts() -> tuple[object, ...]:
        return slot.first_id, slot.second_id, slot.outcome, slot.winner_id

    before = facts()
    if feeders:
        slot.first_id, slot.second_id = (feeder.winner_id for feeder in feeders)
    if all(feeder.decided for feeder in feeders):
        slot.outcome, slot.winner_id = _outcome(slot)
    if facts() != before:
        slot.save(update_fields=["first", "second", "outcome", "winner"])


def _outcome(slot: Slot) -> tuple[Outcome, int | None]:
    if len(slot.player_ids) == 1:
        return Outcome.BYE, slot.player_ids[0]
    if not slot.player_ids or (slot.match and slot.match.status == Status.CANCELLED):
        return Outcome.NOBODY, None
    if slot.match and slot.match.status == Status.FINISHED:
        return Outcome.WALKOVER if slot.match.reason == "walkover" else Outcome.PLAYED, slot.match.winner_id
    return Outcome.PENDING, None


def _open_matches(event: Event, slots: list[Slot], now: datetime | None) -> None:
    due = [slot for slot in slots if len(slot.player_ids) == 2 and not slot.match]
    if not due:
        return
    busy = set() if event.slow else _busy(event.league)
    move_limit = None if event.clock else event.move_limit
    for slot in due:
        if busy.isdisjoint(slot.player_ids):
            slot.match = actions.open_match(
                slot.first, slot.second, event.terms(), move_limit=move_limit, no_show=event.no_show, now=now
            )
            slot.save(update_fields=["match"])


def _busy(league: League) -> set[int]:
    """Who has a match open in the league. Slow events don't count, and bots don't mind."""
    quick = [event for event in league.events.filter(status=Event.Status.RUNNING) if not event.slow]
    pairs = Slot.objects.filter(event__in=quick, match__status__in=OPEN).values_list("first", "second")
    return {pk for pair in pairs for pk in pair} - set(Bot.objects.values_list("player", flat=True))
