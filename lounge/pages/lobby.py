"""A league's lounge."""

from dataclasses import dataclass
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render

from league import access as league_access
from league.models import League, Player
from live.pages import topics
from live.pages.regions import Layout, Reader, Region, live_page, render_live
from lounge import access, lobby, writer
from lounge.games import catalogue
from plumbing.refusals import Refusal


@dataclass(frozen=True)
class Lobby(Region):
    league_id: int
    seated: int | None
    """The reader's id, if they have a seat here."""
    obstacle: str = ""
    """Why they can't sit down just now."""
    obstacle_code: str = ""

    template = "lounge/tables.html"

    def topics(self) -> list[str]:
        return [writer.topic(self.league_id), *([topics.turns(self.seated)] if self.seated else [])]

    def context(self) -> dict[str, Any]:
        league = League.objects.get(pk=self.league_id)
        mine = lobby.places(Player.objects.get(pk=self.seated), league) if self.seated else []
        return {"league": league, "games": catalogue.with_default_options(), **lobby.lists(league, mine)}


def find(reader: Reader, slug: str) -> Layout:
    user, league = reader.user, league_access.league(reader.user, slug)
    if not league.lounge:
        raise Http404
    seated = user.pk if lobby.places(user, league) else None
    try:
        if user.is_authenticated:
            access.require_welcome(league, user)
    except Refusal as refusal:
        return Layout({"lobby": Lobby(league.pk, seated, str(refusal), refusal.code)})
    return Layout({"lobby": Lobby(league.pk, seated)})


@live_page(find)
def lobby_page(request: HttpRequest, slug: str) -> HttpResponse:
    league = league_access.league(request.user, slug)
    if not league.lounge:
        return render(request, "lounge/off.html", {"league": league})
    return render_live(request, "lounge/lobby.html", {"league": league})
