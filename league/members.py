"""Founding a league, joining it, and who may run it."""

from typing import Any

from django.db import transaction

from league.models import League, Membership, Player
from live.refusals import Refusal


def require_site_admin(player: Player) -> None:
    if not player.is_superuser:
        raise Refusal.forbidden("Only a site admin can create a league.")


def require_admin(league: League, player: Player) -> None:
    if not league.is_run_by(player):
        raise Refusal.forbidden(f"Only an admin of {league} can do that.")


def require_self_or_admin(league: League, actor: Player, player: Player) -> None:
    if actor != player and not league.is_run_by(actor):
        raise Refusal.forbidden(f"Only an admin of {league} can do that for another player.")


@transaction.atomic
def found_league(founder: Player, **details: Any) -> League:
    require_site_admin(founder)
    league = League.objects.create(**details)
    league.members.create(player=founder, is_admin=True)
    return league


def add(league: League, actor: Player, player: Player) -> tuple[Membership, bool]:
    """The player's membership, and whether it is new. An admin adds anyone; a player joins an open league."""
    require_self_or_admin(league, actor, player)
    if member := league.members.filter(player=player).first():
        return member, False
    if league.access != League.Access.OPEN and not league.is_run_by(actor):
        raise Refusal.forbidden(f"Members of {league} are added by its admins.")
    return league.members.get_or_create(player=player)


@transaction.atomic
def set_admin(league: League, actor: Player, player: Player, is_admin: bool) -> Membership:
    league.lock()
    require_admin(league, actor)
    if not (member := league.members.filter(player=player, player__bot=None).first()):
        raise Refusal("not-a-member", f"Only a person in {league} can be one of its admins.", status=404)
    if not is_admin and not league.members.filter(is_admin=True).exclude(player=player).exists():
        raise Refusal("last-admin", "A league needs at least one admin.")
    member.is_admin = is_admin
    member.save(update_fields=["is_admin"])
    return member
