"""The home page: what do I do now?"""

from typing import Any

from django.db.models import Count, Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from league import access
from league.accounts import first_admin
from league.delivery import inbox
from league.models import Entry, Event, League, Player
from matches.models import Status


def home(request: HttpRequest) -> HttpResponse:
    events = access.events(request.user).select_related("champion").with_entrants()
    live = access.matches(request.user).with_players().filter(status=Status.PLAYING)
    people = Count(
        "members", filter=Q(members__player__bot=None, members__suspended=False, members__left=False)
    )
    leagues = League.objects.visible_to(request.user).annotate(size=people).order_by("name")
    context: dict[str, Any] = {
        "events": events.filter(status__in=Event.AHEAD).order_by("starts_at")[:20],
        "finished": events.filter(status=Event.Status.FINISHED).order_by("-starts_at")[:5],
        "leagues": leagues,
        "lounges": [league for league in leagues if league.lounge],
        "needs_admin": first_admin.is_needed(),
    }
    if isinstance(player := request.user, Player):
        entries = Entry.objects.filter(player=player, event__status__in=Event.AHEAD)
        live = live.exclude(Q(first=player) | Q(second=player))
        context |= {
            "my_matches": inbox.open_matches(player.pk),
            "next_entry": entries.filter(place=None)
            .exclude(state__in=Entry.OUT)
            .select_related("event")
            .order_by("event__starts_at")
            .first(),
            "entered": set(entries.values_list("event", flat=True)),
            "my_leagues": League.objects.filter(
                members__in=player.memberships.in_good_standing().filter(is_admin=True)
            ),
        }
    return render(request, "home.html", context | {"live": live.order_by("-pk")[:10]})
