"""A player's call for an admin: the event's host hears it first."""

from collections.abc import Iterable
from datetime import datetime, timedelta

from django.db import transaction

from league.activity.kinds import Kind
from league.activity.recording import record
from league.delivery import notes
from league.models import Activity, Event, Fixture, Player, Slot
from matches.models import Match
from matches.state import CALL_PAUSE, Hold

HOST_ALONE = timedelta(minutes=1)


@transaction.atomic
def call(match: Match, event: Event) -> None:
    if not (slot := Slot.objects.filter(match=match).first()):
        return
    called = record(Kind.ADMIN_CALLED, event, *match.players, slot=slot.pk, match=match.pk)
    hosts = list(event.league.hosts())
    first = [host for host in hosts if host.pk == event.host_id and host.pk not in match.player_ids]
    if first:
        Fixture.objects.filter(match=match).update(called_at=called.at)
    _tell(called, slot, first or hosts)


def call_the_others(now: datetime) -> None:
    for fixture in Fixture.objects.filter(called_at__lte=now - HOST_ALONE):
        with transaction.atomic():
            taken = Fixture.objects.filter(pk=fixture.pk).exclude(called_at=None).update(called_at=None)
            event, slot = fixture.event, Slot.objects.filter(match=fixture.match).first()
            if taken and event and slot and Hold.CALL in fixture.match.state.holds:
                calls = event.activities.filter(kind=Kind.ADMIN_CALLED, data__match=fixture.pk)
                _tell(calls.latest("pk"), slot, event.league.hosts().exclude(pk=event.host_id or 0))


def _tell(called: Activity, slot: Slot, hosts: Iterable[Player]) -> None:
    hurried = not slot.event.unhurried
    life = timedelta(seconds=CALL_PAUSE) if hurried else notes.LIFE
    notes.tell(called, hosts, url=slot.get_absolute_url(), last_resort=hurried, life=life)
