"""Who may see and do what. To an outsider, a private league and all that is in it do not exist."""

from typing import Any

from django.db.models import Q
from django.http import Http404
from django.shortcuts import get_object_or_404

from league.models import Event, League, Offer, Player
from league.models.events import EventQuerySet
from matches.models import Match, MatchQuerySet
from plumbing.refusals import Refusal


def league(user: Any, slug: str) -> League:
    return get_object_or_404(League.objects.visible_to(user), slug=slug)


def only_league(user: Any) -> League | None:
    """Where a player is at home, if they are in just one; or the only one that a visitor can see."""
    leagues = League.objects.visible_to(None)
    if user and user.pk:
        leagues = League.objects.filter(members__in=user.memberships.in_good_standing())
    found = list(leagues[:2])
    return found[0] if len(found) == 1 else None


def events(user: Any) -> EventQuerySet:
    return Event.objects.filter(league__in=League.objects.visible_to(user)).select_related("league")


def event(user: Any, pk: int) -> Event:
    return get_object_or_404(events(user), pk=pk)


def offer(user: Any, pk: int) -> Offer:
    return get_object_or_404(Offer.objects.filter(league__in=League.objects.visible_to(user)), pk=pk)


def player(user: Any, username: str) -> Player:
    found = get_object_or_404(Player.objects.called(username))
    if not knows(user, found):
        raise Http404
    return found


def matches(user: Any) -> MatchQuerySet:
    """A player always sees their own."""
    pk = getattr(user, "pk", None) or 0
    seen = Q(fixture__league=None) | Q(fixture__league__in=League.objects.visible_to(user))
    return Match.objects.filter(seen | Q(first=pk) | Q(second=pk))


def count_seen(user: Any, among: MatchQuerySet) -> int:
    """How many of these are in `matches(user)`, without looking up the league of each."""
    hidden = League.objects.exclude(pk__in=League.objects.visible_to(user))
    pk = getattr(user, "pk", None) or 0
    return (
        among.count() - among.filter(fixture__league__in=hidden).exclude(Q(first=pk) | Q(second=pk)).count()
    )


def knows(user: Any, player: Player) -> bool:
    """Whoever is only in private leagues is as private as they are."""
    seen_in = player.memberships.filter(league__in=League.objects.visible_to(user)).exists()
    unseen = user != player and not seen_in and player.memberships.exists()
    return not unseen or matches(user).of(player.pk).exists()


def require_site_admin(player: Player) -> None:
    if not player.is_superuser:
        raise Refusal.forbidden("Only a site admin can do that.")


def require_admin(league: League, player: Any) -> None:
    if not league.is_run_by(player):
        raise Refusal.forbidden(f"Only an admin of {league} can do that.")


def require_host(league: League, player: Any) -> None:
    if not league.is_hosted_by(player):
        raise Refusal.forbidden(f"Only an admin or a host of {league} can do that.")


def require_self_or_host(league: League, actor: Player, player: Player) -> None:
    if actor != player and not league.is_hosted_by(actor):
        raise Refusal.forbidden(f"Only an admin or a host of {league} can do that for another player.")


def require_member(league: League, player: Any) -> None:
    if not (player.is_superuser or league.membership(player)):
        raise Refusal.forbidden(f"That is for the members of {league}.")


def require_self_or_admin(league: League, actor: Player, player: Player) -> None:
    if actor != player and not league.is_run_by(actor):
        raise Refusal.forbidden(f"Only an admin of {league} can do that for another player.")
