"""A league's page: its events and its table."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, cast
from urllib.parse import urlencode

from django.core.paginator import Paginator
from django.http import QueryDict

from league import access
from league.activity import topics
from league.house import games
from league.models import Event, League, Standing
from league.models.players import tell_apart
from league.results.standings import Table
from live.pages.regions import Layout, Reader, Region

LINES, PAST_EVENTS = 50, 10


def find(reader: Reader, slug: str) -> Layout:
    league = access.league(reader.user, slug)
    asked = {
        name: reader.query[name][:100]
        for name in ("season", "variant", "page", "past")
        if reader.query.get(name)
    }
    Table.find(league, asked.get("season", ""), asked.get("variant", ""))
    query = urlencode(asked)
    return Layout(
        {
            "coming": Coming(league.pk),
            "standings": Standings(league.pk, query, league.is_run_by(reader.user)),
            "past": Past(league.pk, query),
        }
    )


@dataclass(frozen=True)
class Coming(Region):
    league_id: int

    template = "leagues/coming.html"

    def topics(self) -> list[str]:
        return [topics.calendar(self.league_id)]

    def context(self) -> dict[str, Any]:
        ahead = Event.objects.filter(league=self.league_id, status__in=Event.AHEAD)
        return {"events": ahead.with_entrants().order_by("starts_at")}


@dataclass(frozen=True)
class Past(Region):
    league_id: int
    asked: str

    template = "leagues/past.html"

    def topics(self) -> list[str]:
        return [topics.calendar(self.league_id)]

    def context(self) -> dict[str, Any]:
        past, query = (
            Event.objects.filter(league=self.league_id).exclude(status__in=Event.AHEAD),
            QueryDict(self.asked),
        )
        newest = past.select_related("champion").with_entrants().order_by("-starts_at")
        return {"query": query, "past": Paginator(newest, PAST_EVENTS).get_page(query.get("past"))}


@dataclass(frozen=True)
class Standings(Region):
    league_id: int
    asked: str
    is_admin: bool

    template = "leagues/standings.html"

    def topics(self) -> list[str]:
        return [topics.league(self.league_id)]

    def context(self) -> dict[str, Any]:
        league, query = League.objects.get(pk=self.league_id), QueryDict(self.asked)
        season = league.seasons.filter(slug=query["season"]).first() if "season" in query else None
        table = Table(league, season, query.get("variant", ""))
        lines = Paginator(cast(Sequence[Standing], table.ranking()), LINES).get_page(query.get("page"))
        tell_apart(line.member.player for line in lines)
        ties = [table.parted_by(above, below) for above, below in pairwise(lines)]
        played = league.events.filter(status__in=Event.DRAWN).values_list("variant", flat=True).distinct()
        return {
            "league": league,
            "query": query,
            "table": table,
            "lines": lines,
            "rows": list(zip(lines, [*ties, ""], strict=False)),
            "variants": list(games.named(played).values()),
        }
