"""The outbox is filled in the transaction that makes the news. This is what becomes of each delivery."""

from datetime import datetime, timedelta
from typing import NamedTuple

from django.db.models import Q, QuerySet

from league.models import Delivery, League

LEASE = timedelta(seconds=30)
"""After this, one that a killed process was sending is tried again."""
PAUSES = (2, 5, 15, 60, 120, 300, 900, 1800, 3600)
"""Seconds after each failure in turn. The last repeats."""
LIFE, KEPT = timedelta(days=3), timedelta(days=30)


class Failure(Exception):
    def __init__(self, why: str, *, final: bool = False, wait: float = 0) -> None:
        super().__init__(why)
        self.final, self.wait = final, wait


class Line(NamedTuple):
    """Deliveries that go one after another: all mail, or those to one device or webhook."""

    channel: str
    device: int | None
    webhook: int | None


def due(now: datetime) -> QuerySet[Delivery]:
    """One that was last touched in the future has seen the clock set back."""
    return Delivery.objects.waiting().filter(Q(due__lte=now) | Q(at__gt=now + LEASE))


def take(line: Line, now: datetime) -> Delivery | None:
    """The most pressing one, unless another process is first."""
    found = (
        due(now).filter(**line._asdict()).select_related("player", "device", "webhook", "league", "activity")
    )
    if not (delivery := found.order_by("expires", "pk").first()):
        return None
    return delivery if _as_read(delivery).update(due=now + LEASE, at=now) else None


def put_off(delivery: Delivery, now: datetime, outcome: str = "", wait: float = 0) -> None:
    pause = max(wait, PAUSES[min(delivery.attempts, len(PAUSES) - 1)])
    change(
        delivery, attempts=delivery.attempts + 1, due=now + timedelta(seconds=pause), outcome=outcome[:200]
    )


def look_again(delivery: Delivery, now: datetime) -> None:
    """Soon, since nothing has failed."""
    change(delivery, attempts=1, due=now + timedelta(seconds=20 if delivery.attempts else PAUSES[0]))


def give_up(delivery: Delivery, outcome: str) -> None:
    """Its body goes, since it may hold a link that sets a password."""
    change(delivery, state=Delivery.State.FAILED, outcome=outcome[:200], body="")


def change(delivery: Delivery, **fields: object) -> None:
    """It may have been taken back meanwhile."""
    Delivery.objects.filter(pk=delivery.pk).update(**fields)


def troubles(league: League | None = None) -> QuerySet[Delivery]:
    """The latest mails and pushes that have failed, for good or so far."""
    among = league.deliveries if league else Delivery.objects
    return among.filter(webhook=None).exclude(outcome="").select_related("player").order_by("-at")[:50]


def tidy(now: datetime) -> None:
    old = Delivery.objects.filter(state__in=(Delivery.State.SENT, Delivery.State.FAILED), at__lt=now - KEPT)
    if old.exists():
        old.delete()


def _as_read(delivery: Delivery) -> QuerySet[Delivery]:
    return Delivery.objects.waiting().filter(pk=delivery.pk, due=delivery.due)
