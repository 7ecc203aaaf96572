"""What the live parts of pages depend on."""

from collections.abc import Iterable

from league.models import Activity, Player
from live.pages import topics as pages

MATCHES = pages.named("matches")
"""Which are being played, and their scores."""


def league(pk: int) -> str:
    return pages.named("league", pk)


def settings(league_id: int) -> str:
    """Its name, its admins and members, and what entries are worth."""
    return pages.named("league", league_id, "settings")


def calendar(league_id: int) -> str:
    """Its events, as a list shows them."""
    return pages.named("league", league_id, "calendar")


def here(league_id: int) -> str:
    """Which of its members have a page open."""
    return pages.named("league", league_id, "here")


def offers(league_id: int) -> str:
    return pages.named("league", league_id, "offers")


def event(pk: int) -> str:
    """Anything in it."""
    return pages.named("event", pk)


def heading(event_id: int) -> str:
    """The event's own state, which every reader's own part of its page shows."""
    return pages.named("event", event_id, "heading")


def touch_for(activities: Iterable[Activity]) -> None:
    touched: set[str] = set()
    for activity in activities:
        touched |= {pages.player(pk) for pk in (activity.first_id, activity.second_id) if pk}
        if activity.league_id:
            touched.add(league(activity.league_id))
            if activity.kind.startswith(("league.", "member.", "roster.")):
                touched.add(settings(activity.league_id))
            if activity.kind.startswith(("event.", "entry.", "series.")):
                touched.add(calendar(activity.league_id))
        if activity.event_id:
            touched.add(event(activity.event_id))
            if activity.kind.startswith("event."):
                touched.add(heading(activity.event_id))
    pages.touch(*touched)


def touch_for_name(player: Player) -> None:
    """It is no league's activity, but shows on many of their pages."""
    leagues = player.memberships.values_list("league", flat=True)
    pages.touch(
        MATCHES, *(topic(pk) for pk in leagues for topic in (league, settings, calendar, here, offers))
    )
