"""Changing a league's settings."""

from collections.abc import Mapping
from typing import Any

from django.db import transaction

from league import access
from league.activity.kinds import Kind
from league.activity.recording import record
from league.models import League, Player
from league.results import recount
from live import revocation


def configure(league: League, admin: Player, changes: Mapping[str, Any]) -> None:
    """New points and rating rules apply to what has been played too, except in closed seasons' tables."""
    access.require_admin(league, admin)
    _change(league, admin, changes)
    recount.finish(league.pk)


@transaction.atomic
def _change(league: League, admin: Player, changes: Mapping[str, Any]) -> None:
    league.lock()
    changed = {name: value for name, value in changes.items() if getattr(league, name) != value}
    if not changed:
        return
    vars(league).update(changed)
    league.save()
    if changed.keys() - {"name", "access", "tie_breaks", "lounge"}:
        recount.owe_all(league, recount.EVER if "unrated_variants" in changed else None)
    if changed.keys() & {"access", "lounge"}:
        revocation.recheck_onlookers()
    record(Kind.LEAGUE_CHANGED, league, by=admin, changed=sorted(changed))
