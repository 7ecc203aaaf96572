"""The board, and the rules of each variant."""

from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse

from matches import access, catalogue, diagrams, snapshots
from matches.models import Match
from variants import registry
from variants.parts.rows import RowWins
from variants.plugin import Variant
from variants.rule import Rule


def board(request: HttpRequest, pk: int) -> HttpResponse:
    match = access.find(request.user, pk)
    seat = match.seat_of(request.user.pk)
    games: dict[str, Any] = {slug: registry.recall(slug) for slug in registry.installed()}
    games |= {match.variant: match.plugin, **match.plugin.guests}
    own = reverse("match-rules", args=[pk])
    setup = {
        "seat": seat,
        "snapshot": snapshots.for_seat(match, seat),
        "challenge": match.optional,
        "meeting": match.unhurried and match.timed and not (match.first_is_bot or match.second_is_bot),
        "replay": _for_the_replay(match),
        "variants": {
            slug: {
                "name": game.name,
                "summary": game.summary,
                "legend": _legend(game),
                "url": f"{own}#{slug}"
                if slug == match.variant or registry.is_house(slug)
                else reverse("variant", args=[slug]),
            }
            for slug, game in games.items()
        },
    }
    return render(request, "matches/board.html", {"match": match, "seat": seat, "setup": setup})


def _legend(game: Variant) -> str:
    parts = [each for part in game.compose() for each in (part, *_own_parts(part, game))]
    return " ".join(part.legend for part in parts if isinstance(part, RowWins))


def _own_parts(part: Rule, game: Variant) -> list[Rule]:
    """Those of a game that switches away from itself, and back."""
    return [each for own in getattr(part, "games", ()) if own.slug == game.slug for each in own.compose()]


def _for_the_replay(match: Match) -> dict[str, Any]:
    """How it stood before the first entry."""
    play = match.initial_state().play
    cube = {"value": play.cube.value, "owner": play.cube.owner}
    return {
        "score": play.score,
        "crawford": play.crawford,
        "cube": cube if play.has_cube and match.length > 1 else None,
        "length": match.length,
    }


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
