"""Which games are on offer to whom. A private league's house variants are for its members alone."""

from collections.abc import Iterable, Mapping
from typing import Any

from django.db.models import Q, QuerySet

from league.models import HouseVariant, League
from matches.catalogue import Catalogue, without_definitions
from variants import registry
from variants.faults import Fault
from variants.plugin import CubeUse, Variant


def _stored() -> QuerySet[HouseVariant]:
    return HouseVariant.objects.select_related("league")


def everything() -> Catalogue:
    return Catalogue(_stored())


def for_player(user: Any) -> Catalogue:
    return Catalogue(_stored().filter(league__in=League.objects.visible_to(user)))


def for_league(league: League | None, keeping: Variant | None = None, *, renewing: bool = False) -> Catalogue:
    """For its events: its own, and those of the leagues that anyone may see."""
    return Catalogue(
        _stored().filter(Q(league=league) | ~Q(league__access=League.Access.PRIVATE)),
        keeping,
        renewing=renewing,
    )


def named(slugs: Iterable[str]) -> dict[str, Variant]:
    """Games that have been played, in the catalogue's order, whether retired, uninstalled or neither."""
    wanted = set(slugs)
    found = {slug: registry.recall(slug) for slug in registry.installed() if slug in wanted}
    if house := [slug for slug in wanted if registry.is_house(slug)]:
        found |= {each.slug: each.plugin for each in HouseVariant.objects.filter(slug__in=house)}
    return found | {slug: registry.recall(slug) for slug in sorted(wanted - found.keys())}


def known_to(league: League | None) -> dict[str, str]:
    """The names of all that its tables and settings may speak of: on offer, or in its history."""
    offered = dict(for_league(league).choices())
    if not league:
        return offered
    past = {*league.events.values_list("variant", flat=True).distinct(), *league.unrated_variants}
    return offered | {slug: game.name for slug, game in named(past - offered.keys()).items()}


def renewed(league: League, plan: Mapping[str, Any]) -> dict[str, Any]:
    """An earlier event's plan, for a new event: with today's definition of any house variant in it."""
    slug, options = plan["variant"], plan["options"]
    if (chosen := without_definitions(slug, options)) == options:
        return dict(plan)
    try:
        game = for_league(league, registry.recall(slug, options), renewing=True).load(slug, chosen)
    except Fault:
        return dict(plan)
    return {**plan, "options": game.stored_options(), "cube": plan["cube"] and game.cube is not CubeUse.NEVER}
