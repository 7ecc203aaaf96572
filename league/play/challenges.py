"""Matches outside any event. They count for nothing in the standings."""

from collections.abc import Mapping
from datetime import timedelta
from typing import Any

from django.conf import settings
from django.db import transaction

from league.activity.kinds import Kind
from league.activity.recording import draft
from league.delivery import notes
from league.models import Fixture, HouseVariant, League, Player
from matches import actions
from matches.models import Match, Status
from plumbing.refusals import Refusal
from variants import registry

MOST_UNANSWERED = 20


@transaction.atomic
def challenge(
    challenger: Player, opponent: Player, terms: Mapping[str, Any], league: League | None = None
) -> Match:
    if challenger == opponent or not opponent.is_active:
        raise Refusal.invalid({"opponent": ["Choose another player."]})
    if owner := _private_owner(terms):  # Elsewhere, anyone could read its rules.
        league = owner
    if league and not league.membership(challenger):
        raise Refusal.forbidden(f"You are not a member of {league}.")
    if league and not opponent.is_bot and not league.membership(opponent):
        raise Refusal.invalid({"opponent": [f"{opponent} is not a member of {league}."]})
    unanswered = Match.objects.filter(first=challenger, status=Status.WAITING, no_show=None)
    if settings.BOXCARS_RATE_LIMITS and unanswered.count() >= MOST_UNANSWERED:
        raise Refusal(
            "too-many", f"You have {MOST_UNANSWERED} challenges that have not begun. Withdraw one first."
        )
    match = actions.open_match(challenger, opponent, terms)
    Fixture.objects.create(match=match, league=league)
    _call(Kind.CHALLENGE_MADE, match, 1)
    return match


def call_the_challenger(match: Match) -> None:
    if match.state.seeds[1] and not match.second_is_bot:
        _call(Kind.CHALLENGE_ACCEPTED, match, 0)


def _call(kind: Kind, match: Match, seat: int) -> None:
    """A challenge is between two players, and so is no activity of their league's."""
    called, caller = match.players[seat], match.players[1 - seat]
    life = timedelta(minutes=30) if match.timed else notes.LIFE
    news = draft(kind, None, caller, called, game=match.plugin.name)
    notes.write_to(news, [called], match.get_absolute_url(), life=life, last_resort=True, match=match)


def _private_owner(terms: Mapping[str, Any]) -> League | None:
    slugs = [terms["variant"], *registry.recall(terms["variant"], terms["options"]).guests]
    if not (house := [slug for slug in slugs if registry.is_house(slug)]):
        return None
    private = HouseVariant.objects.filter(slug__in=house, league__access=League.Access.PRIVATE)
    owners = {each.league for each in private.select_related("league")}
    if len(owners) > 1:
        raise Refusal.invalid({"options": ["A menu can't mix the games of two private leagues."]})
    return next(iter(owners), None)


@transaction.atomic
def rematch(match_id: int, player: Player) -> Match:
    """A challenge on the same terms; or the open one, so that two players who both ask meet in one match."""
    old = Match.objects.select_for_update(no_key=True).get(pk=match_id)
    if (seat := old.seat_of(player.pk)) is None:
        raise Refusal("not-a-player", "Only its players can ask for a rematch.", status=403)
    if not old.state.over:
        raise Refusal("wrong-phase", "This match is not over yet.")
    if offered := Match.objects.open().filter(fixture__rematch_of=old).first():
        return offered
    match = challenge(player, old.players[1 - seat], old.terms(), league_of(old))
    Fixture.objects.filter(match=match).update(rematch_of=old)
    return match


def league_of(match: Match) -> League | None:
    return League.objects.filter(fixtures__match=match).first()


def shared_league(challenger: Player, opponent: Player) -> League | None:
    """Where a challenge between these two belongs; a private league before any other."""
    leagues = League.objects.filter(members__in=challenger.memberships.in_good_standing())
    if not opponent.is_bot:
        leagues = leagues.filter(members__in=opponent.memberships.in_good_standing())
    return min(leagues, key=lambda league: league.access != League.Access.PRIVATE, default=None)
