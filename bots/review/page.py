"""The review's page."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from bots.review import asking
from bots.review.findings import Mistake, Option, Review
from bots.review.graph import Graph
from bots.review.standing import Standing
from matches import access
from matches.models import Match
from plumbing.refusals import Refusal
from variants import registry


def review_page(request: HttpRequest, pk: int) -> HttpResponse:
    match = access.find(request.user, pk)
    try:
        found = asking.ask(match, request)
    except Refusal as refusal:
        # On this page and not the error page, so that one which is waiting can fill itself in with it.
        return render(
            request, "review/page.html", {"match": match, "refusal": refusal}, status=refusal.status
        )
    shown = _shown(match, found, match.seat_of(request.user.pk) or 0) if isinstance(found, Review) else {}
    context = {"match": match, "found": found, "standing": Standing.at(match.plugin), **shown}
    return render(request, "review/page.html", context)


def _shown(match: Match, review: Review, seat: int) -> dict[str, Any]:
    seats = (seat, 1 - seat)
    games: dict[str, Any] = {**registry.installed(), **match.plugin.guests}
    return {
        "review": review,
        "graph": Graph(review, seat),
        "players": [match.players[each] for each in seats],
        "accounts": [review.accounts[each] for each in seats],
        "worst": [
            {
                "mistake": mistake,
                "player": match.players[mistake.seat],
                "score": (mistake.score[mistake.seat], mistake.score[1 - mistake.seat]),
                "borrowed": games.get(mistake.rules) if mistake.rules != match.variant else None,
            }
            for mistake in review.worst
        ],
        "diagrams": [_diagram(each, option) for each in review.worst for option in (each.played, each.best)],
    }


def _diagram(mistake: Mistake, option: Option) -> dict[str, Any]:
    return {
        "position": mistake.position,
        "seat": mistake.seat,
        "dice": mistake.dice,
        "cube": mistake.cube and vars(mistake.cube),
        "play": option.play,
    }
