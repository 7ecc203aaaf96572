"""A league's own page, with its standings, and its log."""

from collections.abc import Sequence
from itertools import pairwise
from typing import cast

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST

from league import access, audit
from league.delivery import mail
from league.governance import roles
from league.house import games
from league.members import joining
from league.models import Event, Standing
from league.models.players import tell_apart
from league.pages.submitting import PlayerRequest, pressed
from league.results import seasons
from league.results.standings import Table

PAGE = 50


def league_page(request: HttpRequest, slug: str) -> HttpResponse:
    league = access.league(request.user, slug)
    table = Table.find(league, request.GET.get("season", ""), request.GET.get("variant", ""))
    lines = Paginator(cast(Sequence[Standing], table.ranking()), PAGE).get_page(request.GET.get("page"))
    tell_apart(line.member.player for line in lines)
    ties = [table.parted_by(above, below) for above, below in pairwise(lines)]
    events = league.events.select_related("champion").with_entrants()
    past = events.exclude(status__in=Event.AHEAD).order_by("-starts_at")
    played = set(league.events.filter(status__in=Event.DRAWN).values_list("variant", flat=True).distinct())
    member = league.members.current().filter(player=request.user.pk or 0).first()
    key = f"?key={member.calendar_key}" if member else ""
    context = {
        "league": league,
        "is_admin": league.is_run_by(request.user),
        "member": member,
        "table": table,
        "lines": lines,
        "rows": list(zip(lines, [*ties, ""], strict=False)),
        "variants": list(games.named(played).values()),
        "coming": events.filter(status__in=Event.AHEAD).order_by("starts_at"),
        "past": Paginator(past, 10).get_page(request.GET.get("past")),
        "calendar": mail.public_link(request, reverse("calendar", args=[slug]) + key),
    }
    return render(request, "leagues/league.html", context)


@login_required
def log_page(request: PlayerRequest, slug: str) -> HttpResponse:
    league = access.league(request.user, slug)
    access.require_member(league, request.user)
    acts = Paginator(audit.acts(league), PAGE).get_page(request.GET.get("page"))
    return render(request, "leagues/log.html", {"league": league, "acts": acts})


@require_POST
@login_required
def league_button(request: PlayerRequest, slug: str) -> HttpResponse:
    def join() -> None:
        joining.add(league, actor, actor)
        messages.success(request, f"You have joined {league}.")

    def leave() -> None:
        roles.remove_member(league, actor, actor)
        messages.success(request, f"You have left {league}.")

    league, actor = access.league(request.user, slug), request.user
    if request.POST.get("do") == "leave":  # A private league's page is closed to whoever has left it.
        home = pressed(request, {"leave": leave}, reverse("home"))
        return redirect(league) if league.members.current().filter(player=actor).exists() else home
    named = league.seasons.filter(slug=request.POST.get("season", ""))
    buttons = {
        "join": join,
        "close-season": lambda: seasons.close(get_object_or_404(named), actor),
        "remove-season": lambda: seasons.remove(get_object_or_404(named), actor),
    }
    shown = named.first() if request.POST.get("do") == "close-season" else None
    return pressed(request, buttons, league.get_absolute_url() + (f"?season={shown.slug}" if shown else ""))
