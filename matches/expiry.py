"""Calling off challenges that nobody has begun."""

from datetime import datetime, timedelta

from django.db import transaction

from matches.models import Match, Status
from matches.state import Kind
from matches.writer import Writer
from plumbing import failures

LIFE = timedelta(days=3)
"""Of the server's uptime, since anybody last acted."""


def sweep(now: datetime) -> None:
    stale = Match.objects.filter(status=Status.WAITING, no_show=None, changed_at__lt=now - LIFE)
    for pk in list(stale.values_list("pk", flat=True)):
        with failures.logged("Challenge %s could not be called off", pk), transaction.atomic():
            writer = Writer.lock(pk, now)
            if writer.match.status == Status.WAITING and writer.uptime.has_passed(LIFE.total_seconds()):
                writer.append(Kind.NO_SHOW, None, expired=True)
                writer.save()
