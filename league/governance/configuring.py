"""Changing a league's settings."""

from collections.abc import Mapping
from typing import Any

from django.db import transaction

from league import access, audit
from league.events.bracket import Bracket
from league.models import Event, League, Player
from league.results import ratings, scoring, standings
from live import revocation


@transaction.atomic
def configure(league: League, admin: Player, changes: Mapping[str, Any]) -> None:
    """New points and rating rules apply to what has been played too, except in closed seasons' tables."""
    access.require_admin(league, admin)
    league.lock()
    changed = {name: value for name, value in changes.items() if getattr(league, name) != value}
    if not changed:
        return
    vars(league).update(changed)
    league.save()
    if any(name.endswith("_points") for name in changed):
        for event in league.events.filter(status__in=Event.DRAWN):
            scoring.tally(event, Bracket.of(event))
    if "unrated_variants" in changed:
        ratings.replay(league)
    if changed.keys() - {"name", "access", "tie_breaks", "lounge"}:
        standings.recount(league)
    if changed.keys() & {"access", "lounge"}:
        revocation.recheck_onlookers()
    audit.log(league, admin, f"changed the league's {', '.join(sorted(changed)).replace('_', ' ')}")
