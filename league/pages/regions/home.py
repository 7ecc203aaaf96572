"""The server's own home page, with all its leagues."""

from dataclasses import dataclass
from typing import Any

from django.db.models import Count, Q

from league.activity import topics
from league.delivery import inbox
from league.models import Event, League
from league.pages.regions.for_you import ForYou, Ids
from live.pages.regions import Layout, Reader, Region
from matches.models import Match, Status


def find(reader: Reader) -> Layout:
    user = reader.user
    leagues = tuple(League.objects.visible_to(user).values_list("pk", flat=True))
    entered: Ids = ()
    playing: Ids = ()
    regions: dict[str, Region] = {}
    if user.pk:
        entered = tuple(
            user.entries.filter(event__status__in=Event.AHEAD)
            .order_by("event")
            .values_list("event", flat=True)
        )
        own = Match.objects.of(user.pk).filter(status=Status.PLAYING).order_by("-pk")
        playing = tuple(own.values_list("pk", flat=True)[: inbox.MOST])
        regions["now"] = ForYou(user.pk, playing, entered)
    regions["events"] = Events(leagues, entered)
    regions["to-watch"] = ToWatch(leagues, playing)
    regions["leagues"] = Leagues(leagues, user.is_superuser)
    return Layout(regions)


@dataclass(frozen=True)
class Events(Region):
    league_ids: Ids
    entered: Ids

    template = "home/events.html"

    def topics(self) -> list[str]:
        return list(map(topics.calendar, self.league_ids))

    def context(self) -> dict[str, Any]:
        ahead = Event.objects.filter(league__in=self.league_ids, status__in=Event.AHEAD)
        return {"events": ahead.with_entrants().order_by("starts_at")[:20]}


@dataclass(frozen=True)
class ToWatch(Region):
    league_ids: Ids
    own: Ids

    template = "home/to_watch.html"

    def topics(self) -> list[str]:
        return [topics.MATCHES]

    def context(self) -> dict[str, Any]:
        seen = Match.objects.filter(Q(fixture__league=None) | Q(fixture__league__in=self.league_ids))
        others = seen.filter(status=Status.PLAYING).exclude(pk__in=self.own)
        return {"matches": others.with_players().order_by("-pk")[:10]}


@dataclass(frozen=True)
class Leagues(Region):
    league_ids: Ids
    may_found: bool

    template = "home/leagues.html"

    def topics(self) -> list[str]:
        return [topic(pk) for pk in self.league_ids for topic in (topics.calendar, topics.settings)]

    def context(self) -> dict[str, Any]:
        people = Q(members__player__bot=None, members__suspended=False, members__left=False)
        leagues = (
            League.objects.filter(pk__in=self.league_ids)
            .annotate(size=Count("members", filter=people))
            .order_by("name")
        )
        finished = Event.objects.filter(league__in=self.league_ids, status=Event.Status.FINISHED)
        return {
            "leagues": leagues,
            "lounges": [league for league in leagues if league.lounge],
            "finished": finished.select_related("champion").with_entrants().order_by("-starts_at")[:5],
        }
