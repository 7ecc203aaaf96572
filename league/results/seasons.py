from collections.abc import Mapping
from datetime import date
from typing import Any

from django.db import transaction

from league import audit
from league.access import require_admin
from league.models import Event, League, Player, Season
from league.results import scoring, standings
from plumbing.refusals import Refusal


@transaction.atomic
def add(league: League, admin: Player, *, name: str, slug: str, starts_on: date, ends_on: date) -> Season:
    """A new season, whose table takes in the events already played between its dates."""
    require_admin(league, admin)
    league.lock()
    season = Season(league=league, name=name, slug=slug, starts_on=starts_on, ends_on=ends_on)
    _save(season)
    return season


@transaction.atomic
def change(season: Season, admin: Player, changes: Mapping[str, Any]) -> None:
    """Rename an open season, or move its dates."""
    _lock_open(season, admin)
    vars(season).update(changes)
    _save(season)
    audit.log(season.league, admin, f"set the season {season} to {season.starts_on} to {season.ends_on}")


@transaction.atomic
def remove(season: Season, admin: Player) -> None:
    """Its events stay, and go on counting in the all-time tables."""
    _lock_open(season, admin)
    audit.log(season.league, admin, f"removed the season {season}")
    season.delete()


@transaction.atomic
def close(season: Season, admin: Player) -> None:
    """Freeze its tables, and name whoever leads them as the winner."""
    _lock_open(season, admin)
    league, (first, after) = season.league, season.span
    unfinished = league.events.filter(status__in=Event.AHEAD, starts_at__gte=first, starts_at__lt=after)
    if event := unfinished.order_by("starts_at").first():
        how = (
            "is still to come. Cancel it, or end the season earlier"
            if event.upcoming
            else "is still being played"
        )
        raise Refusal("wrong-phase", f"{event} {how}.")
    people = [line for line in standings.Table(league, season).lines() if not line.member.player.is_bot]
    season.winners.set(line.member.player for line in people if line.rank == people[0].rank)  # type: ignore[attr-defined]
    season.closed, season.tie_breaks, season.scoring = True, league.tie_breaks, scoring.explain(league)
    season.save()
    audit.log(league, admin, f"closed the season {season}")


def _lock_open(season: Season, admin: Player) -> None:
    require_admin(season.league, admin)
    season.league.lock()
    if not season.league.seasons.filter(pk=season.pk, closed=False).exists():
        raise Refusal("too-late", f"{season} is closed already.")


def _save(season: Season) -> None:
    others = season.league.seasons.exclude(pk=season.pk)
    if season.ends_on < season.starts_on:
        raise Refusal.invalid({"ends_on": ["A season can't end before it starts."]})
    if season.starts_on.year <= 1900 or season.ends_on.year >= 2200:
        raise Refusal.invalid({"starts_on": ["Check the years: they must lie between 1900 and 2200."]})
    if others.filter(slug=season.slug).exists():
        raise Refusal.invalid({"name": ["The league has a season of that name already."]})
    if other := others.filter(starts_on__lte=season.ends_on, ends_on__gte=season.starts_on).first():
        overlap = f"That overlaps {other}, {other.starts_on} to {other.ends_on}."
        raise Refusal.invalid({"starts_on": [overlap]})
    season.save()
    standings.recount(season.league)
