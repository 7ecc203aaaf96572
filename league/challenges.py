"""Matches outside any event. They count for nothing in the standings."""

from collections.abc import Mapping
from typing import Any

from django.db import transaction

from league.models import Challenge, Event, League, Player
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
    Challenge.objects.create(match=match, league=league)
    return match


@transaction.atomic
def rematch(match_id: int, player: Player) -> Match:
    """A challenge on the same terms; or the open one, so that two players who both ask meet in one match."""
    old = Match.objects.select_for_update().get(pk=match_id)
    if (seat := old.seat_of(player.pk)) is None:
        raise Refusal("not-a-player", "Only its players can ask for a rematch.", status=403)
    if not old.state.over:
        raise Refusal("wrong-phase", "This match is not over yet.")
    if offered := Match.objects.open().filter(challenge__rematch_of=old).first():
        return offered
    match = challenge(player, old.players[1 - seat], old.terms(), league_of(old))
    Challenge.objects.filter(match=match).update(rematch_of=old)
    return match


def league_of(match: Match) -> League | None:
    owner = Challenge.objects.filter(match=match).first() or Event.objects.filter(slots__match=match).first()
    return owner.league if owner else None
