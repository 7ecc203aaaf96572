"""Making slots agree with their results, and everything downstream of them with those."""

from collections.abc import Callable, Collection, Iterable
from copy import copy
from datetime import datetime
from functools import cache
from heapq import heapify, heappop, heappush
from typing import Any

from league.activity import recording, topics
from league.activity.kinds import Kind
from league.events import drawing
from league.events.graph import Graph
from league.models import Activity, Entry, Event, Ruling, Slot
from league.models.slots import Outcome
from league.results import recount, scoring
from live.pages import topics as pages
from matches import interventions
from matches.models import OPEN, Status

Absentees = Callable[[], set[int]]
"""Who has withdrawn or been disqualified. Most results are settled without asking."""
_FACTS = ("first_id", "second_id", "match_id", "ruling_id", "outcome", "winner_id", "decided_at")


def advance(graph: Graph, slots: Iterable[Slot], now: datetime, players: Collection[int] = ()) -> None:
    """`slots` may have a new result, and `players` a new state. Safe to repeat, and it opens no match."""
    event = graph.event
    graph.explore(theirs := graph.of(*players))
    # A loser's next seat depends on their state too.
    after = [each for slot in theirs if slot.loser_id in players for each in graph.fed_by(slot)]
    changes = _spread(graph, [*slots, *theirs, *after], now)
    if not (changes or players):
        return
    shape = event.shape()
    while added := drawing.store(event, shape.add(scoring.StoredResults(event))):
        changes += _spread(graph, graph.read(Slot.objects.filter(pk__in=added)), now)
    moved = {*players, *(pk for change in changes for slot in change for pk in slot.player_ids)}
    rescored = scoring.tally(event, shape, moved)
    recording.save([*filter(None, (_news(*change) for change in changes)), *_conclude(event)])
    recount.owe(event.league, rescored, min(_rerated(changes), default=None))
    pages.touch(topics.event(event.pk), topics.league(event.league_id), *map(pages.player, moved))


def _spread(graph: Graph, slots: list[Slot], now: datetime) -> list[tuple[Slot, Slot]]:
    """Each slot that has changed, as it was and as it is."""
    graph.explore(slots)
    absent = graph.event.entries.filter(state__in=Entry.OUT).order_by()
    out = cache(lambda: set(absent.values_list("player", flat=True)))
    queue, changes = list({slot.pk for slot in slots}), []
    heapify(queue)
    while queue:
        slot = graph.slots[heappop(queue)]
        _resolve(slot, graph, out, now)
        if _facts(was := graph.as_saved[slot.pk]) == _facts(slot):
            continue
        slot.save(update_fields=_FACTS)
        graph.as_saved[slot.pk] = copy(slot)
        changes.append((was, slot))
        if _yield(was) != _yield(slot):
            for pk in {following.pk for following in graph.fed_by(slot)} - set(queue):
                heappush(queue, pk)
    return changes


def _facts(slot: Slot) -> list[Any]:
    return [getattr(slot, name) for name in _FACTS]


def _yield(slot: Slot) -> tuple[bool, int | None, int | None]:
    """All that later slots depend on."""
    return slot.decided, slot.winner_id, slot.loser_id


def _resolve(slot: Slot, graph: Graph, out: Absentees, now: datetime) -> None:
    had_bye, feeders = slot.winner_id if slot.outcome == Outcome.BYE else None, graph.feeders(slot)
    for seat in ("first", "second"):
        if feeder := graph.slots.get(getattr(slot, f"{seat}_feeder_id")):
            player = (
                _going_on(feeder.loser_id, slot) if getattr(slot, f"{seat}_is_loser") else feeder.winner_id
            )
            setattr(slot, f"{seat}_id", player)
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
    elif slot.player_ids and (slot.player_ids[0] == had_bye or slot.player_ids[0] not in out()):
        slot.outcome, slot.winner_id = Outcome.BYE, slot.player_ids[0]
    else:
        slot.outcome = Outcome.NOBODY


def _going_on(loser: int | None, slot: Slot) -> int | None:
    """Nobody who is disqualified takes a seat for losers, though what they have played there stands."""
    if not loser or slot.event.scoring_version == 1:
        return loser
    if loser in slot.player_ids and (slot.under_way or slot.outcome == Outcome.PLAYED):
        return loser
    return None if slot.event.entries.filter(player=loser, state=Entry.State.DISQUALIFIED).exists() else loser


def _decide(slot: Slot, out: Absentees, now: datetime) -> None:
    match = slot.match
    ended = match and match.status not in OPEN
    if not slot.ruling and not ended and out().intersection(slot.player_ids):
        # Written down, so that it still stands if the other player later leaves too.
        left = next((pk for pk in slot.player_ids if pk not in out()), None)
        first, second = slot.player_ids
        outcome = Outcome.WALKOVER if left else Outcome.NOBODY
        slot.ruling = Ruling.objects.create(
            first_id=first, second_id=second, winner_id=left, outcome=outcome, at=now
        )
    if ruling := slot.ruling:
        slot.outcome, slot.winner_id, slot.decided_at = ruling.outcome, ruling.winner_id, ruling.at
        if match and not ended:
            interventions.void(match.pk, now=now)
    elif match and ended:
        played = Outcome.WALKOVER if match.reason == "walkover" else Outcome.PLAYED
        slot.outcome = played if match.status == Status.FINISHED else Outcome.NOBODY
        slot.winner_id, slot.decided_at = match.winner_id, match.changed_at


def _news(was: Slot, slot: Slot) -> Activity | None:
    if not (was.has_result or slot.has_result):
        return None
    score = slot.score if slot.has_result and slot.winner_id else None
    return recording.draft(
        Kind.RESULT_CORRECTED if was.has_result else Kind.RESULT_RECORDED,
        slot.event,
        *((slot.winner_id, slot.loser_id) if slot.has_result else ()),
        slot=slot.pk,
        match=slot.match_id,
        outcome=slot.outcome,
        score=score[::-1] if score and slot.winner_id == slot.second_id else score,
    )


def _conclude(event: Event) -> list[Activity]:
    was = event.status, event.champion_id
    event.status = Event.Status.RUNNING if event.slots.pending().exists() else Event.Status.FINISHED
    event.champion_id = event.entries.filter(place=1).order_by("pk").values_list("player", flat=True).first()
    if (event.status, event.champion_id) == was:
        return []
    event.save(update_fields=["status", "champion"])
    pages.touch(topics.heading(event.pk), topics.calendar(event.league_id))
    if event.status == Event.Status.FINISHED:
        return [recording.draft(Kind.EVENT_FINISHED, event, event.champion_id)]
    return [recording.draft(Kind.EVENT_REOPENED, event)] if was[0] == Event.Status.FINISHED else []


def _rerated(changes: Iterable[tuple[Slot, Slot]]) -> list[datetime]:
    """The times of the rated results that have come, gone or changed hands."""
    return [
        slot.decided_at
        for was, now in changes
        if (was.outcome, was.decided_at, _yield(was)) != (now.outcome, now.decided_at, _yield(now))
        for slot in (was, now)
        if slot.outcome == Outcome.PLAYED and slot.decided_at
    ]
