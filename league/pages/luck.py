"""A player's or a league's rolls, against expectation."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from league import access
from league.models import League, Player
from league.stats import luck


def player_dice(request: HttpRequest, username: str) -> HttpResponse:
    player, user = get_object_or_404(Player.objects.called(username)), request.user
    access.require_known(user, player, player.memberships.filter(league__in=League.objects.visible_to(user)))
    return _page(request, player, luck.of_player(player, access.matches(user)))


def league_dice(request: HttpRequest, slug: str) -> HttpResponse:
    league = access.league(request.user, slug)
    return _page(request, league, luck.of_league(league))


def _page(request: HttpRequest, subject: Player | League, tally: luck.Tally) -> HttpResponse:
    context = {"subject": subject, "tally": tally, "capped": tally.matches == luck.MOST_MATCHES}
    return render(request, "dice.html", context)
