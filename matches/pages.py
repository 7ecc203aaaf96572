"""The board, and the rules of each variant."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from matches import access, diagrams, snapshots
from variants import registry


def board(request: HttpRequest, pk: int) -> HttpResponse:
    match = get_object_or_404(access.visible(request.user).with_players(), pk=pk)
    seat = match.seat_of(request.user.pk)
    setup = {
        "seat": seat,
        "snapshot": snapshots.for_seat(match, seat),
        "challenge": match.optional,
        "variants": {
            slug: {"name": v.name, "summary": v.summary} for slug, v in registry.installed().items()
        },
    }
    return render(request, "matches/board.html", {"match": match, "seat": seat, "setup": setup})


def variant_list(request: HttpRequest) -> HttpResponse:
    return render(request, "variants/list.html", {"variants": map(registry.load, registry.installed())})


def variant_rules(request: HttpRequest, slug: str) -> HttpResponse:
    if slug not in registry.installed():
        raise Http404
    variant = registry.load(slug)
    shown = [diagrams.played(variant, diagram) for diagram in variant.diagrams]
    return render(request, "variants/rules.html", {"variant": variant, "diagrams": shown})
