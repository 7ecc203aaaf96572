"""The lounge's part of the copy that a player takes of their data."""

from typing import Any

from django.dispatch import receiver

from league.accounts.signals import exporting
from league.models import Player
from lounge import snapshots
from lounge.models import Table
from plumbing.downloads import in_batches


@receiver(exporting)
def tables_sat_at(player: Player, **_: Any) -> dict[str, Any]:
    tables = Table.objects.filter(seats__player=player).with_seats().order_by("pk")
    return {
        "tables": (
            snapshots.summary(table) | {"seat": table.seat_of(player.pk), "created_at": table.created_at}
            for table in in_batches(tables, 50)
            if table.readable
        )
    }
