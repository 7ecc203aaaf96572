"""The log of what admins have done, which every member can read."""

from django.db.models import QuerySet
from django.utils import timezone

from league.models import Act, Event, League, Player


def log(
    where: League | Event | None,
    by: Player,
    what: str,
    *players: Player | None,
    why: str = "",
    own: bool = False,
) -> Act:
    """`what` follows the admin's name, and says {0} and {1} for `players`."""
    event = where if isinstance(where, Event) else None
    first, second, *_ = (*players, None, None)
    return Act.objects.create(
        league=where.league if isinstance(where, Event) else where,
        event=event,
        by=by,
        at=timezone.now(),
        what=what,
        first=first,
        second=second,
        why=why,
        own_match=own,
    )


def acts(where: League | Event) -> QuerySet[Act]:
    return where.acts.select_related("by", "first", "second", "event")
