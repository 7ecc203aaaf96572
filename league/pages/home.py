"""The home page: what do I do now?"""

from typing import Any

from django.db.models import Count, Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from league import notices
from league.accounts import first_admin
from league.models import Entry, Event, League, Player
from matches.models import Match, Status


def home(request: HttpRequest) -> HttpResponse:
    events = Event.objects.select_related("champion").annotate(entrants=Count("entries"))
    live = Match.objects.with_players().filter(status=Status.PLAYING)
    people = Count("members", filter=Q(members__player__bot=None))
    context: dict[str, Any] = {
        "events": events.filter(status__in=Event.AHEAD).order_by("starts_at")[:20],
        "finished": events.filter(status=Event.Status.FINISHED).order_by("-starts_at")[:5],
        "leagues": League.objects.annotate(size=people).order_by("name"),
        "needs_admin": first_admin.is_needed(),
    }
    if isinstance(player := request.user, Player):
        entries = Entry.objects.filter(player=player, event__status__in=Event.AHEAD)
        live = live.exclude(Q(first=player) | Q(second=player))
        context |= {
            "my_matches": notices.open_matches(player.pk),
            "next_entry": entries.filter(losses=0)
            .select_related("event")
            .order_by("event__starts_at")
            .first(),
            "entered": set(entries.values_list("event", flat=True)),
            "my_leagues": League.objects.filter(members__player=player, members__is_admin=True),
        }
    return render(request, "home.html", context | {"live": live.order_by("-pk")[:10]})
