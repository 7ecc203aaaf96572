"""A league's lounge."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from league import access as league_access
from league.models import League
from lounge import access, lobby
from lounge.games import catalogue
from plumbing.refusals import Refusal


def lobby_page(request: HttpRequest, slug: str) -> HttpResponse:
    league = league_access.league(request.user, slug)
    if not league.lounge:
        return render(request, "lounge/off.html", {"league": league})
    context = {
        "league": league,
        "games": catalogue.with_default_options(),
        "obstacle": _obstacle(league, request.user),
    }
    return render(request, "lounge/lobby.html", context | lobby.lists(request.user, league))


def _obstacle(league: League, user: Any) -> Refusal | None:
    """Why someone who is signed in can't sit down just now."""
    try:
        if user.is_authenticated:
            access.require_welcome(league, user)
    except Refusal as refusal:
        return refusal
    return None
