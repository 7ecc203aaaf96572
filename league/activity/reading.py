"""Activity as somebody may see it."""

from collections.abc import Iterable
from typing import Any

from django.db.models import QuerySet

from league.activity import kinds
from league.activity.kinds import Kind
from league.models import Activity, Event, League
from league.models.players import tell_apart
from plumbing.times import in_utc


def log(where: League | Event) -> QuerySet[Activity]:
    """What the admins have done, newest first. It is for members."""
    return where.acts.select_related("by", "first", "second", "event", "league")


def with_namesakes_apart(acts: Iterable[Activity], league: League) -> list[Activity]:
    shown = list(acts)
    tell_apart((each for act in shown for each in (act.by, act.first, act.second)), among=league.players())
    return shown


class Feed:
    def __init__(self, league: League, reader: Any) -> None:
        self.league, self.is_admin = league, league.is_run_by(reader)
        self.is_member = self.is_admin or bool(league.membership(reader))

    def after(self, pk: int) -> QuerySet[Activity]:
        later = (
            self.league.activities.filter(pk__gt=pk).select_related("by", "first", "second").order_by("pk")
        )
        if self.is_admin:
            return later
        return (
            later.exclude(kind__in=kinds.FOR_ADMINS)
            if self.is_member
            else later.filter(kind__in=kinds.PUBLIC)
        )

    def describe(self, activity: Activity) -> dict[str, Any]:
        at = in_utc(activity.at)
        return {"id": activity.pk, "kind": activity.kind, "at": at, "data": self.data(activity)}

    def data(self, activity: Activity) -> dict[str, Any]:
        """With its players by their usernames. Which admin did it, and why, is for members."""
        names = [player and player.username for player in (activity.first, activity.second)]
        roles = kinds.roles(Kind(activity.kind), sum(map(bool, names)))
        data: dict[str, Any] = ({"event": activity.event_id} if activity.event_id else {}) | activity.data
        data |= dict(zip(roles, names, strict=False))
        if activity.kind == Kind.SENTENCE:
            data["what"] = str(activity)
        if activity.by and self.is_member:
            data |= {"by": activity.by.username, "why": activity.why, "own_match": activity.own_match}
        return data
