"""A player's wins and losses in events and challenges, but for walkovers and what an admin overruled."""

from dataclasses import dataclass
from typing import Any

from django.db.models import Case, Count, F, Q, When

from league.house import games
from league.models import Player
from matches.models import MatchQuerySet, Status

MOST_OPPONENTS = 20


@dataclass(frozen=True)
class Line:
    subject: Any
    """The variant, or the opponent."""
    won: int
    played: int

    @property
    def lost(self) -> int:
        return self.played - self.won

    @property
    def percent(self) -> int:
        return round(100 * self.won / self.played)


@dataclass(frozen=True)
class WinLoss:
    player: Player
    among: MatchQuerySet
    """The matches that the reader may see."""

    def played(self) -> MatchQuerySet:
        finished = self.among.of(self.player.pk).with_status(Status.FINISHED).exclude(reason="walkover")
        return finished.filter(Q(fixture__event=None) | Q(slot__isnull=False, slot__ruling=None))

    def by_variant(self) -> list[Line]:
        rows = list(self._counted(self.played(), "variant"))
        played = games.named(slug for slug, *_ in rows)
        return [Line(played[slug], won, total) for slug, won, total in rows]

    def by_opponent(self, only: Player | None = None) -> list[Line]:
        """Against the most frequent opponents, or `only` one."""
        matches = self.played().of(only.pk) if only else self.played()
        opposed = matches.annotate(
            opponent=Case(When(first=self.player, then=F("second")), default=F("first"))
        )
        rows = list(self._counted(opposed, "opponent")[:MOST_OPPONENTS])
        opponents = Player.objects.in_bulk([pk for pk, *_ in rows])
        return [Line(opponents[pk], won, total) for pk, won, total in rows]

    def _counted(self, matches: Any, by: str) -> Any:
        wins = Q(first=self.player, winner_seat=0) | Q(second=self.player, winner_seat=1)
        counts = matches.values(by).annotate(won=Count("pk", filter=wins), total=Count("pk"))
        return counts.order_by("-total", by).values_list(by, "won", "total")
