"""Who may see and do what. To an outsider, a private league and all that is in it do not exist."""

from typing import Any

from django.db.models import Q, QuerySet
from django.http import Http404
from django.shortcuts import get_object_or_404

from league.models import Event, League, Membership, Player
from league.models.events import EventQuerySet
from matches.models import Match, MatchQuerySet
from plumbing.refusals import Refusal


def league(user: Any, slug: str) -> League:
    return get_object_or_404(League.objects.visible_to(user), slug=slug)


def events(user: Any) -> EventQuerySet:
    return Event.objects.filter(league__in=League.objects.visible_to(user)).select_related("league")


def event(user: Any, pk: int) -> Event:
    return get_object_or_404(events(user), pk=pk)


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


def knows(user: Any, player: Player, seen_in: QuerySet[Membership] | None = None) -> bool:
    """Whoever is only in private leagues is as private as they are."""
    if seen_in is None:
        seen_in = player.memberships.filter(league__in=League.objects.visible_to(user))
    unseen = user != player and not seen_in and player.memberships.exists()
    return not unseen or matches(user).of(player.pk).exists()


def require_known(user: Any, player: Player, seen_in: QuerySet[Membership]) -> None:
    if not knows(user, player, seen_in):
        raise Http404


def require_site_admin(player: Player) -> None:
    if not player.is_superuser:
        raise Refusal.forbidden("Only a site admin can do that.")


def require_admin(league: League, player: Any) -> None:
    if not league.is_run_by(player):
        raise Refusal.forbidden(f"Only an admin of {league} can do that.")


def require_member(league: League, player: Any) -> None:
    if not (player.is_superuser or league.membership(player)):
        raise Refusal.forbidden(f"That is for the members of {league}.")


def require_self_or_admin(league: League, actor: Player, player: Player) -> None:
    if actor != player and not league.is_run_by(actor):
        raise Refusal.forbidden(f"Only an admin of {league} can do that for another player.")
