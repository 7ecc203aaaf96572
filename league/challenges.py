"""Matches outside any event. They count for nothing in the standings."""

from collections.abc import Mapping
from typing import Any

from django.db import transaction

from league.models import Challenge, League, Player
from live.refusals import Refusal
from matches import actions
from matches.models import Match


@transaction.atomic
def challenge(
    challenger: Player, opponent: Player, terms: Mapping[str, Any], league: League | None = None
) -> Match:
    if challenger == opponent:
        raise Refusal.invalid({"opponent": ["You can't challenge yourself."]})
    if league and not league.members.filter(player=challenger).exists():
        raise Refusal.forbidden(f"You are not a member of {league}.")
    if league and not hasattr(opponent, "bot") and not league.members.filter(player=opponent).exists():
        raise Refusal.invalid({"opponent": [f"{opponent} is not a member of {league}."]})
    match = actions.open_match(challenger, opponent, terms)
    if league:
        Challenge.objects.create(match=match, league=league)
    return match
