"""The rules of one game."""

from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render

from league.models import Membership
from lounge import access
from lounge.games.catalogue import GAMES
from lounge.games.game import TableGame


def game_or_404(slug: str) -> TableGame[Any]:
    if slug not in GAMES:
        raise Http404
    return GAMES[slug]()


def rules_page(request: HttpRequest, slug: str) -> HttpResponse:
    game = game_or_404(slug)
    memberships = Membership.objects.in_good_standing().filter(player=request.user.pk or 0)
    mine = access.leagues(request.user).filter(members__in=memberships)
    context = {
        "game": game,
        "options": [(option, option.show(option.default)) for option in game.declared_options().values()],
        "leagues": mine or access.leagues(request.user)[:1],
    }
    return render(request, "lounge/rules.html", context)
