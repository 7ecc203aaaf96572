"""The sweep over a `deadline` column."""

import logging
from collections.abc import Callable

from django.db.models import QuerySet

from live.uptime import last_heartbeat

logger = logging.getLogger(__name__)


def sweep(games: QuerySet, enforce: Callable[[int], object]) -> None:
    """Call `enforce`, which must check again under the lock, with the id of each that seems due."""
    if not (heartbeat := last_heartbeat()):
        return
    for pk in games.filter(deadline__lt=heartbeat).order_by("deadline").values_list("pk", flat=True):
        try:
            enforce(pk)
        except Exception:
            logger.exception(
                "The deadline of %s %s could not be enforced", games.model._meta.verbose_name, pk
            )
