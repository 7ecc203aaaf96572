"""A league's rated results, events' and challenges' alike, in the order in which they ended."""

from collections.abc import Callable
from datetime import UTC, datetime
from typing import Any, NamedTuple, TypeVar

from django.core.cache import cache
from django.db.models import OuterRef, Subquery

from league.activity.kinds import Kind
from league.models import Event, League, Slot

T = TypeVar("T")
EVER = datetime(1, 1, 2, tzinfo=UTC)
_TELLING = [
    *(kind for kind in Kind if kind.startswith(("result.", "ruling.", "challenge.", "member.", "roster."))),
    *(Kind.EVENT_CANCELLED, Kind.EVENT_DELETED, Kind.LEAGUE_CHANGED),
]


class Result(NamedTuple):
    at: datetime
    source: int
    """A slot's id, or minus that of a challenge's match."""
    winner: int
    loser: int
    length: int
    variant: str


def results(league: League, most: int | None = None, **when: datetime) -> list[Result]:
    """`when` holds lookups on the time, such as `gte`."""
    within = {f"decided_at__{lookup}": moment for lookup, moment in (when or {"gte": EVER}).items()}
    # With a join, SQLite would begin at the league's events, and sort all its history for every result.
    variant = league.events.filter(pk=OuterRef("event"), status__in=Event.DRAWN).values("variant")
    played = Slot.objects.filter(
        outcome=Slot.Outcome.PLAYED, rated=True, first__bot=None, second__bot=None, **within
    )
    counted: Any = played.annotate(variant=Subquery(variant)).filter(variant__isnull=False)
    slots = counted.order_by("decided_at", "pk").values_list(
        "decided_at", "pk", "winner", "first", "second", "length", "variant"
    )
    challenges: Any = league.fixtures.filter(**within).order_by("decided_at", "pk")
    fields = (f"match__{name}" for name in ("winner_seat", "first", "second", "length", "variant"))
    found = [
        Result(at, pk, winner, first + second - winner, *terms)
        for at, pk, winner, first, second, *terms in slots[:most]
    ]
    found += [
        Result(at, -pk, *((second, first) if seat else (first, second)), *terms)
        for at, pk, seat, first, second, *terms in challenges.values_list("decided_at", "pk", *fields)[:most]
    ]
    return sorted(found, key=lambda result: (result.at, result.source < 0, abs(result.source)))[:most]


def remembered(league: League, name: str, work_out: Callable[[], T]) -> T:
    """Something that follows from the results, kept until an activity may have changed them."""
    telling = league.activities.filter(kind__in=_TELLING)
    last = telling.order_by("-pk").values_list("pk", "at").first()
    key, stamp = f"{name}:{league.pk}", (last, league.time_zone)
    if (kept := cache.get(key)) and kept[0] == stamp:
        return kept[1]  # type: ignore[no-any-return]
    cache.set(key, (stamp, found := work_out()), 86400)
    return found
