import sys
from typing import Any

from django.core.management import BaseCommand, CommandError


class OperatorCommand(BaseCommand):
    """A Django command that speaks like the rest of `boxcars`, in its errors and its help."""

    suppressed_base_arguments = {
        "--version",
        "--verbosity",
        "--settings",
        "--pythonpath",
        "--traceback",
        "--no-color",
        "--force-color",
    }
    _called_from_command_line: bool

    def execute(self, *args: Any, **options: Any) -> Any:
        try:
            return super().execute(*args, **options)
        except CommandError as error:
            if not self._called_from_command_line or options["traceback"]:
                raise
            sys.exit(f"boxcars: {error}")
