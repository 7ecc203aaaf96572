"""Who may see a table, and who may sit at one."""

from typing import Any

from django.db.models import Q, QuerySet

from league.models import League
from league.models.events import SLOW_MOVE
from league.rooms import IN_ONE_SITTING
from live.refusals import Refusal
from lounge.models import OPEN, Seat, Table
from matches.models import Match, MatchQuerySet, Status

MOST_TABLES = 3
"""Open ones, at which one player may sit."""


def leagues(user: Any) -> QuerySet[League]:
    return League.objects.visible_to(user).filter(lounge=True)


def tables(user: Any) -> QuerySet[Table]:
    return (
        Table.objects.filter(league__in=leagues(user))
        .select_related("league")
        .prefetch_related("seats__player")
    )


def pressing_matches() -> MatchQuerySet:
    """The open matches of events, but for those that are slow or have days to begin in, and so can wait."""
    due = Q(no_show__lte=SLOW_MOVE) | (Q(no_show__isnull=False) & ~Q(status=Status.WAITING))
    return Match.objects.open().filter(IN_ONE_SITTING, due)


def require_welcome(league: League, player: Any) -> None:
    if not league.lounge:
        raise Refusal("lounge-closed", f"{league} has switched its lounge off.")
    if not league.membership(player):
        raise Refusal.forbidden(f"The lounge is for the members of {league}.")
    if pressing_matches().of(player.pk).exists():
        raise Refusal("match-waiting", "Your league match comes first. The lounge will be here afterwards.")
    if Seat.objects.filter(player=player, present=True, table__status__in=OPEN).count() >= MOST_TABLES:
        raise Refusal("too-many", f"You can sit at {MOST_TABLES} tables at once. Leave one first.")
