"""Running a league: its settings, its admins, suspensions, and leaving it."""

from collections.abc import Mapping
from typing import Any

from django.db import transaction

from league import access, audit
from league.events import entries
from league.events.bracket import Bracket
from league.models import Event, League, Membership, Player
from league.news import notes
from league.results import ratings, scoring, standings
from live import revocation
from live.refusals import Refusal


@transaction.atomic
def configure(league: League, admin: Player, changes: Mapping[str, Any]) -> None:
    """New points and rating rules apply to what has been played too, except in closed seasons' tables."""
    access.require_admin(league, admin)
    league.lock()
    changed = {name: value for name, value in changes.items() if getattr(league, name) != value}
    if not changed:
        return
    vars(league).update(changed)
    league.save()
    if any(name.endswith("_points") for name in changed):
        for event in league.events.filter(status__in=Event.DRAWN):
            scoring.tally(event, Bracket.of(event))
    if "unrated_variants" in changed:
        ratings.replay(league)
    if changed.keys() - {"name", "access", "tie_breaks", "lounge"}:
        standings.recount(league)
    if changed.keys() & {"access", "lounge"}:
        revocation.recheck_onlookers()
    audit.log(league, admin, f"changed the league's {', '.join(sorted(changed)).replace('_', ' ')}")


@transaction.atomic
def set_role(
    league: League,
    actor: Player,
    player: Player,
    *,
    admin: bool | None = None,
    suspended: bool | None = None,
    why: str = "",
) -> Membership:
    """Suspending a member also takes them out of the events that they are in."""
    league.lock()
    access.require_admin(league, actor)
    member = _person(league, player)
    if suspended and player == actor:
        raise Refusal("wrong-phase", "You can't suspend yourself.")
    if admin not in (None, member.is_admin):
        member.is_admin = bool(admin)
        audit.log(league, actor, "made {0} an admin" if admin else "removed {0} as an admin", player, why=why)
    if suspended not in (None, member.suspended):
        member.suspended = bool(suspended)
        audit.log(
            league, actor, "suspended {0}" if suspended else "lifted the suspension of {0}", player, why=why
        )
    if suspended:
        entries.withdraw_from_all(league.events.all(), actor, player, why=why)
    member.save(update_fields=["is_admin", "suspended"])
    if not league.admins().exists() and (admin is False or suspended):
        raise Refusal("last-admin", "A league needs at least one admin.")
    revocation.recheck_onlookers()
    return member


@transaction.atomic
def remove_member(league: League, actor: Player, player: Player, why: str = "") -> None:
    """Leave or, as an admin, take anyone out. They leave their events too, and their results stay."""
    league.lock()
    access.require_self_or_admin(league, actor, player)
    member = _person(league, player)
    if list(league.admins()) == [player]:
        raise Refusal("last-admin", "A league needs at least one admin. Make another member an admin first.")
    entries.withdraw_from_all(league.events.all(), actor, player, why=why)
    if actor != player:
        audit.log(league, actor, "removed {0} from the league", player, why=why)
    elif member.is_admin:
        audit.log(league, actor, "left the league", why=why)
    member.left, member.is_admin = True, False
    member.save(update_fields=["left", "is_admin"])
    notes.forget(player, league)
    revocation.recheck_onlookers()


def _person(league: League, player: Player) -> Membership:
    people = league.members.current().filter(player__bot=None, player__is_active=True)
    if not (member := people.filter(player=player).first()):
        raise Refusal("not-a-member", f"That is for people in {league}.", status=404)
    return member
