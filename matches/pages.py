"""The board, and the rules of each variant."""

from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render

from matches import access, catalogue, diagrams, snapshots
from variants import registry
from variants.plugin import Variant


def board(request: HttpRequest, pk: int) -> HttpResponse:
    match = access.find(request.user, pk)
    seat = match.seat_of(request.user.pk)
    games: dict[str, Any] = {**registry.installed(), match.variant: match.plugin, **match.plugin.guests}
    setup = {
        "seat": seat,
        "snapshot": snapshots.for_seat(match, seat),
        "challenge": match.optional,
        "variants": {slug: {"name": v.name, "summary": v.summary} for slug, v in games.items()},
    }
    return render(request, "matches/board.html", {"match": match, "seat": seat, "setup": setup})


def variant_list(request: HttpRequest) -> HttpResponse:
    games = catalogue.seen_by(request.user)
    context = {
        "variants": [game for slug, game in games.offered.items() if slug not in games.house],
        "house": [games.listings[slug] for slug in games.house],
    }
    return render(request, "variants/list.html", context)


def variant_rules(request: HttpRequest, slug: str) -> HttpResponse:
    if slug in registry.installed():
        return rules_page(request, registry.load(slug))
    if not (listing := catalogue.seen_by(request.user).listings.get(slug)):
        raise Http404
    return rules_page(request, listing.plugin, listing=listing)


def match_rules(request: HttpRequest, pk: int) -> HttpResponse:
    match = access.find(request.user, pk)
    return rules_page(request, match.plugin, played_in=match)


def rules_page(request: HttpRequest, variant: Variant, **context: Any) -> HttpResponse:
    """With `played_in`, the rules as that match or event has them."""
    context |= {
        "variant": variant,
        "house": registry.is_house(variant.slug),
        "diagrams": diagrams.of(variant),
    }
    return render(request, "variants/rules.html", context)
