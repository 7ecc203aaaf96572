from datetime import date

from django.db import transaction

from league import standings
from league.members import require_admin
from league.models import League, Player, Season
from live.refusals import Refusal


@transaction.atomic
def add(league: League, admin: Player, *, name: str, slug: str, starts_on: date, ends_on: date) -> Season:
    """A new season, whose table takes in the events already played between its dates."""
    require_admin(league, admin)
    league.lock()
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
