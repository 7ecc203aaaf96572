"""A league's own page, with its standings, and its log."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST

from league import access
from league.activity import reading
from league.delivery import mail
from league.governance import roles
from league.members import joining
from league.pages.regions import league as regions
from league.pages.submitting import PlayerRequest, pressed
from league.results import seasons
from live.pages.regions import live_page, render_live

PAGE = 50


@live_page(regions.find)
def league_page(request: HttpRequest, slug: str) -> HttpResponse:
    league = access.league(request.user, slug)
    member = league.members.current().filter(player=request.user.pk or 0).first()
    key = f"?key={member.calendar_key}" if member else ""
    context = {
        "league": league,
        "is_admin": league.is_run_by(request.user),
        "member": member,
        "calendar": mail.public_link(request, reverse("calendar", args=[slug]) + key),
    }
    return render_live(request, "leagues/league.html", context)


@login_required
def log_page(request: PlayerRequest, slug: str) -> HttpResponse:
    league = access.league(request.user, slug)
    access.require_member(league, request.user)
    acts = Paginator(reading.log(league), PAGE).get_page(request.GET.get("page"))
    acts.object_list = reading.with_namesakes_apart(acts, league)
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
