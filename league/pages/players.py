from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from league import records
from league.models import Player


def player_page(request: HttpRequest, username: str) -> HttpResponse:
    player = get_object_or_404(Player.objects.called(username))
    viewer = request.user if isinstance(request.user, Player) and request.user != player else None
    matches = records.played(player).with_players().order_by("-changed_at", "-pk")
    context = {
        "player": player,
        "viewer": viewer,
        "memberships": player.memberships.select_related("league"),
        "titles": player.titles.order_by("-starts_at")[:20],
        "by_variant": records.by_variant(player),
        "by_opponent": records.by_opponent(player),
        "against_viewer": next(iter(records.by_opponent(viewer, only=player)), None) if viewer else None,
        "matches": Paginator(matches, 10).get_page(request.GET.get("page")),
    }
    return render(request, "accounts/player.html", context)
