from django.db.models import Count, Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from league.accounts import first_admin
from league.models import Entry, Event, League, Membership
from matches.models import Match, Status


def home(request: HttpRequest) -> HttpResponse:
    events = Event.objects.select_related("league", "champion").annotate(entrants=Count("entries"))
    mine = Entry.objects.filter(player=request.user.pk or 0, event__status__in=[*Event.UPCOMING, "running"])
    run = Membership.objects.filter(player=request.user.pk or 0, is_admin=True)
    context = {
        "events": events.filter(status__in=[*Event.UPCOMING, Event.Status.RUNNING]).order_by("starts_at")[
            :20
        ],
        "entered": set(mine.values_list("event", flat=True)),
        "finished": events.filter(status=Event.Status.FINISHED).order_by("-starts_at")[:5],
        "leagues": League.objects.annotate(
            size=Count("members", filter=Q(members__player__bot=None))
        ).order_by("name"),
        "my_leagues": set(run.values_list("league", flat=True)),
        "live": Match.objects.with_players().filter(status=Status.PLAYING).order_by("-changed_at")[:10],
        "needs_admin": first_admin.is_needed(),
    }
    return render(request, "home.html", context)
