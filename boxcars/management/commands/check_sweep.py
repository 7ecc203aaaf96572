from typing import Any

from django.core.management import CommandError, CommandParser

from boxcars.celery import STALLED, SWEEPS, sweep_lag
from boxcars.management.base import OperatorCommand


class Command(OperatorCommand):
    help = "A cluster's health check: fails unless beat and the queue's worker have lately run a sweep."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("queue", choices=SWEEPS)

    def handle(self, queue: str, **_: Any) -> None:
        if sweep_lag(queue) > STALLED:
            raise CommandError(f"No sweep of {queue} has finished in {STALLED} seconds.")
