"""Entering an event, checking in and withdrawing."""

from django.db import transaction

from bots import roster
from league import members
from league.events import lock_upcoming
from league.models import Entry, Event, Player
from league.models.events import MOST_ENTRANTS
from live.refusals import Refusal


@transaction.atomic
def enter(event: Event, actor: Player, player: Player, seed: int | None = None) -> Entry:
    """Enter yourself or, as an admin, anyone. Whoever may join the league joins it by entering."""
    members.require_self_or_admin(event.league, actor, player)
    lock_upcoming(event)
    if event.entries.filter(player=player).exists():
        raise Refusal("already-entered", f"{player} has entered already.")
    if event.entries.count() >= MOST_ENTRANTS:
        raise Refusal("event-full", f"An event holds at most {MOST_ENTRANTS:,} players.")
    members.add(event.league, actor, player)
    entry = event.entries.create(player=player, checked_in=event.status == Event.Status.CHECK_IN)
    return entry if seed is None else set_seed(event, actor, player, seed)


@transaction.atomic
def enter_bots(event: Event, admin: Player, count: int) -> None:
    members.require_admin(event.league, admin)
    lock_upcoming(event)
    for bot in roster.hire(count, besides=list(event.entries.values_list("player", flat=True))):
        enter(event, admin, bot)


@transaction.atomic
def set_seed(event: Event, admin: Player, player: Player, seed: int | None) -> Entry:
    members.require_admin(event.league, admin)
    entry = _upcoming_entry(event, admin, player)
    if seed and (holder := event.entries.filter(seed=seed).exclude(player=player).first()):
        raise Refusal("seed-taken", f"{holder.player} has seed {seed} already.")
    entry.seed = seed
    entry.save(update_fields=["seed"])
    return entry


@transaction.atomic
def check_in(event: Event, actor: Player, player: Player) -> Entry:
    entry = _upcoming_entry(event, actor, player)
    if event.status != Event.Status.CHECK_IN:
        raise Refusal(
            "no-check-in", "Check-in has not opened." if event.check_in else "No check-in is needed."
        )
    entry.checked_in = True
    entry.save(update_fields=["checked_in"])
    return entry


@transaction.atomic
def withdraw(event: Event, actor: Player, player: Player) -> None:
    _upcoming_entry(event, actor, player).delete()


def _upcoming_entry(event: Event, actor: Player, player: Player) -> Entry:
    members.require_self_or_admin(event.league, actor, player)
    lock_upcoming(event)
    if not (entry := event.entries.filter(player=player).first()):
        raise Refusal("not-entered", f"{player} has not entered this event.", status=404)
    return entry
