"""Which slots have something due, as conditions that the database can answer by itself."""

from django.db.models import Exists, OuterRef, Q

from league.models import Event, Slot
from league.models.events import SLOW_MOVE
from league.models.slots import SlotQuerySet
from matches.models import OPEN, Status
from matches.state import Hold

_RUNNING = Q(event__status=Event.Status.RUNNING)
_SLOW = Q(event__reserve=None, event__move_limit__gte=SLOW_MOVE)
_HELD = Q(match__status=Status.PAUSED, match__stored__holds__icontains=Hold.EVENT.value)


def engaging() -> SlotQuerySet:
    """Those whose match keeps its players from another in the league. Slow events don't count."""
    return Slot.objects.pending().filter(_RUNNING, ~_SLOW, match__status__in=OPEN)


def _free(seat: str) -> Q:
    """Bots don't mind playing twice."""
    theirs = Q(first=OuterRef(seat)) | Q(second=OuterRef(seat))
    engaged = Exists(engaging().filter(theirs, event__league=OuterRef("event__league")))
    return Q((f"{seat}__isnull", False)) & (_SLOW | Q((f"{seat}__bot__isnull", False)) | Q(~engaged))


TO_DECIDE = _RUNNING & (
    Q(match__status__in=[Status.FINISHED, Status.CANCELLED])
    | Q(Q(first=None) | Q(second=None), first_feeder=None, second_feeder=None)
)
"""The match has ended, or the draw has given a bye."""
TO_HOLD = Q(match__status__in=OPEN) & (
    Q(event__status=Event.Status.CANCELLED) | Q(~_HELD, event__paused=True) | Q(_HELD, event__paused=False)
)
"""The match has yet to follow its event in being cancelled, paused or resumed."""
TO_OPEN = _RUNNING & Q(match=None, event__paused=False) & _free("first") & _free("second")
