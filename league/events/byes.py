"""Byes that the draw left, and that a latecomer could still have."""

from django.db.models import Exists, OuterRef, Q

from league.models import Event, Slot
from league.models.slots import Outcome, SlotQuerySet


def unused(event: Event) -> SlotQuerySet:
    """Their holders have not begun their next match."""
    fed = Q(first_feeder=OuterRef("pk")) | Q(second_feeder=OuterRef("pk"))
    following = Slot.objects.filter(fed, section=OuterRef("section"))
    # Only a match that has begun has a turn. One that takes over from another has a position to keep.
    untouched = following.pending().filter(match__turn=None, match__start__isnull=True, report=None)
    return event.slots.filter(Exists(untouched), outcome=Outcome.BYE, second_seed=None, second_feeder=None)
