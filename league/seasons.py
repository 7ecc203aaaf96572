from datetime import date

from django.db import transaction

from league import audit, scoring, standings
from league.access import require_admin
from league.models import Event, League, Player, Season
from live.refusals import Refusal


@transaction.atomic
def add(league: League, admin: Player, *, name: str, slug: str, starts_on: date, ends_on: date) -> Season:
    """A new season, whose table takes in the events already played between its dates."""
    require_admin(league, admin)
    league.lock()
    if not 1900 < starts_on.year <= ends_on.year < 2200 and ends_on >= starts_on:
        raise Refusal.invalid({"starts_on": ["Check the years: they must lie between 1900 and 2200."]})
    if ends_on < starts_on:
        raise Refusal.invalid({"ends_on": ["A season can't end before it starts."]})
    if league.seasons.filter(slug=slug).exists():
        raise Refusal.invalid({"name": ["The league has a season of that name already."]})
    if other := league.seasons.filter(starts_on__lte=ends_on, ends_on__gte=starts_on).first():
        raise Refusal.invalid(
            {"starts_on": [f"That overlaps {other}, {other.starts_on} to {other.ends_on}."]}
        )
    season = league.seasons.create(name=name, slug=slug, starts_on=starts_on, ends_on=ends_on)
    standings.recount(league)
    return season


@transaction.atomic
def close(season: Season, admin: Player) -> None:
    """Freeze its tables, and name whoever leads them as the winner."""
    league = season.league
    require_admin(league, admin)
    league.lock()
    season.refresh_from_db(fields=["closed"])
    first, after = season.span
    if season.closed:
        raise Refusal("too-late", f"{season} is closed already.")
    if running := league.events.filter(
        status=Event.Status.RUNNING, starts_at__gte=first, starts_at__lt=after
    ).first():
        raise Refusal("wrong-phase", f"{running} is still being played. Close the season when it is over.")
    people = [
        line for line in standings.Table(league, season).lines() if not hasattr(line.member.player, "bot")
    ]
    season.winners.set(line.member.player for line in people if line.rank == people[0].rank)  # type: ignore[attr-defined]
    season.closed, season.tie_breaks, season.scoring = True, league.tie_breaks, scoring.explain(league)
    season.save()
    audit.record(league, admin, f"closed the season {season}")
