"""The stored tables: entries added up by season and variant, and put in order."""

from collections.abc import Collection
from dataclasses import dataclass
from itertools import product

from django.db.models import Exists, F, OuterRef, QuerySet

from league.house import games
from league.models import Entry, Event, League, Season, Standing
from league.results import ratings, scoring
from league.results.ranking import Ranking
from plumbing.refusals import Refusal
from variants import registry


@dataclass(frozen=True)
class TieBreak:
    order: str
    words: str


TIE_BREAKS = {
    "titles": TieBreak("-titles", "most titles"),
    "wins": TieBreak("-wins", "most wins"),
    "losses": TieBreak("losses", "fewest losses"),
    "events": TieBreak("-events", "most events"),
    "rating": TieBreak("-rating", "highest rating"),
}


@dataclass(frozen=True)
class Table:
    league: League
    season: Season | None = None
    variant: str = ""

    @classmethod
    def find(cls, league: League, season: str = "", variant: str = "") -> "Table":
        found = league.seasons.filter(slug=season).first() if season else None
        if season and not found:
            slugs = ", ".join(league.seasons.values_list("slug", flat=True)) or "none"
            raise Refusal("not-found", f"This league has no such season. Its seasons: {slugs}.", status=404)
        if (
            variant
            and variant not in registry.installed()
            and variant not in (known := games.known_to(league))
        ):
            raise Refusal.invalid({"variant": [f"No such variant. These exist: {', '.join(known)}."]})
        return cls(league, found, variant)

    @property
    def tie_breaks(self) -> list[str]:
        return list((self.season if self.season and self.season.closed else self.league).tie_breaks)

    def lines(self) -> QuerySet[Standing]:
        """In order, each with its `rank`. Players whom no tie-break parts share one."""
        return self.ranking().whole()

    def ranking(self) -> Ranking:
        """The same lines, a page at a time."""
        order = ["-points", *(TIE_BREAKS[name].order for name in self.tie_breaks)]
        return Ranking(self.league.standings.filter(season=self.season, variant=self.variant), order)

    def explanation(self) -> str:
        points = self.season.scoring if self.season and self.season.closed else scoring.explain(self.league)
        ties = ", then ".join(TIE_BREAKS[name].words for name in self.tie_breaks)
        return f"{points} Ties go by {ties}." if ties else f"{points} Ties stand."

    def parted_by(self, above: Standing, below: Standing) -> str:
        """The tie-break that puts one line above the next, if points don't."""
        level = above.points == below.points
        differing = (name for name in self.tie_breaks if getattr(above, name) != getattr(below, name))
        return TIE_BREAKS[name].words if level and (name := next(differing, None)) else ""


def recount(league: League, player_ids: Collection[int] | None = None) -> None:
    """Add up these players' entries, or everyone's, into every open table. The caller holds the lock."""
    members = league.members.all() if player_ids is None else league.members.filter(player__in=player_ids)
    by_player, current = {member.player_id: member for member in members}, ratings.latest(members)
    seasons = [(season, *season.span) for season in league.seasons.filter(closed=False)]
    # As a join, SQLite would look for every player in each of the league's events.
    counted = Exists(league.events.filter(pk=OuterRef("event"), status__in=Event.DRAWN))
    entries = Entry.objects.filter(counted, player__in=members.values("player"), fills_bye=False).annotate(
        variant=F("event__variant"), start=F("event__starts_at")
    )
    lines: dict[tuple[int, Season | None, str], Standing] = {}
    for entry in entries:
        member = by_player[entry.player_id]
        during = [season for season, first, after in seasons if first <= entry.start < after]
        for season, variant in product([None, *during], ["", entry.variant]):
            if not (line := lines.get((member.pk, season, variant))):
                rating = current.get((member.pk, variant), (member.starting_rating, 0))[0]
                line = Standing(league=league, member=member, season=season, variant=variant, rating=rating)
                lines[member.pk, season, variant] = line
            line.points += entry.points
            line.wins += entry.wins
            line.losses += entry.losses
            line.titles += entry.place == 1
            line.events += 1
    Standing.objects.filter(member__in=members).exclude(season__closed=True).delete()
    Standing.objects.bulk_create(lines.values())
