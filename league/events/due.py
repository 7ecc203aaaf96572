"""Which slots have something due, as conditions that the database can answer by itself."""

from django.db.models import Exists, OuterRef, Q

from league.models import Event, Slot
from league.models.events import SLOW_MOVE
from league.models.slots import SlotQuerySet
from matches.models import OPEN, UNHURRIED, Status
from matches.state import Hold

_RUNNING = Q(event__status=Event.Status.RUNNING)
_SLOW = Q(event__reserve=None, event__move_limit__gte=SLOW_MOVE)
_HELD = Q(match__status=Status.PAUSED, match__stored__holds__icontains=Hold.EVENT.value)


_ARRANGED = (
    Q(event__round_days__isnull=False) | Q(event__over_the_board=True) | Q(event__no_show__gt=UNHURRIED)
)
_BEGUN = Q(match__turn__isnull=False)


def occupying() -> SlotQuerySet:
    """Those that keep their players from another of the same event."""
    return Slot.objects.pending().filter(Q(overdue=False) | _BEGUN, opened_at__isnull=False, report=None)


def engaging() -> SlotQuerySet:
    """Those that keep them from any in the league. Slow ones don't, nor arranged ones until they begin."""
    at_play = Q(match=None) | Q(match__status__in=OPEN)
    return occupying().filter(_RUNNING, at_play, ~_SLOW, ~_ARRANGED | _BEGUN)


def _in_none(seat: str, slots: SlotQuerySet) -> Q:
    """Given an OR of the two seats, SQLite uses neither's index, and reads every pending slot."""
    return Q(~Exists(slots.filter(first=OuterRef(seat))), ~Exists(slots.filter(second=OuterRef(seat))))


def _free(seat: str) -> Q:
    """Bots don't mind playing in two events."""
    unoccupied = _in_none(seat, occupying().filter(event=OuterRef("event")))
    unengaged = _in_none(seat, engaging().filter(event__league=OuterRef("event__league")))
    unhindered = _SLOW | _ARRANGED | Q((f"{seat}__bot__isnull", False)) | unengaged
    return Q((f"{seat}__isnull", False)) & unoccupied & unhindered


TO_DECIDE = _RUNNING & (
    Q(match__status__in=[Status.FINISHED, Status.CANCELLED])
    | Q(Q(first=None) | Q(second=None), first_feeder=None, second_feeder=None)
)
"""The match has ended, or the draw has given a bye."""
TO_HOLD = Q(match__status__in=OPEN) & (
    Q(event__status=Event.Status.CANCELLED) | Q(~_HELD, event__paused=True) | Q(_HELD, event__paused=False)
)
"""The match has yet to follow its event in being cancelled, paused or resumed."""
TO_OPEN = _RUNNING & Q(match=None, opened_at=None, event__paused=False) & _free("first") & _free("second")
TO_PAIR = Q(status=Event.Status.RUNNING, paused=False) & Q(
    ~Exists(Slot.objects.pending().filter(event=OuterRef("pk")))
)
"""Of an event: it goes on, though every slot is decided."""
