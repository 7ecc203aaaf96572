"""Checking a stored table against its log and its secret."""

from django.db import transaction

from lounge.models import Table
from lounge.writer import Writer
from plumbing import failures


def faults(table: Table) -> list[str]:
    if not _faults(table):
        return []
    with transaction.atomic():  # It may only have moved on since it was read.
        return _faults(Writer.lock(table.pk).table)


def _faults(table: Table) -> list[str]:
    if list(table.log.order_by("seq").values_list("seq", flat=True)) != list(range(1, table.seq + 1)):
        return [f"its log is not the {table.seq} entries that its snapshot counts."]
    try:
        return [] if table.replay() == table.state else ["its log does not replay to its snapshot."]
    except failures.PASSING:
        raise
    except Exception as error:  # Damaged data can fail in any way, and the other tables are still to check.
        return [f"it can't be read or replayed: {error!r}"]
