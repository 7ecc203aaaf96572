from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import CommandError, CommandParser, call_command
from django.db import connection
from django.utils import timezone

from bots.models import Bot
from boxcars import datafolder, environment, startup
from boxcars.backups import archive, folder, schema
from boxcars.management.base import OperatorCommand
from league.models import Player
from live.models import Heartbeat
from live.uptime import SILENCE, last_heartbeat
from matches.models import Match


class Command(OperatorCommand):
    help = "Put a backup into this data folder or database. The server must be stopped."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, help="made by `boxcars backup`")
        parser.add_argument(
            "--replace", action="store_true", help="back up the league that is here, and replace it"
        )

    def handle(self, file: Path, replace: bool, **_: Any) -> None:
        manifest = archive.inspect(file)
        startup.reach_database()
        with datafolder.claimed(settings.DATA_DIR):
            self._make_way(replace)
            with datafolder.replacing_secret_key(settings.DATA_DIR, manifest["secret_key"]):
                archive.load(file, manifest["migrations"])
            call_command("migrate", verbosity=0, skip_checks=True, no_backup=True)
        self.stdout.write(f"Restored the league as it was at {manifest['made'][:19].replace('T', ' ')} UTC.")
        if reopened := [str(pk) for pk in Match.objects.open().order_by("pk").values_list("pk", flat=True)]:
            self.stdout.write(
                f"The ids of the matches that are open: {', '.join(reopened)}. "
                "If one had ended since the backup, an admin should enter its result or order a replay."
            )
        if environment.text("BOXCARS_SECRET_KEY") not in ("", manifest["secret_key"]):
            self.stdout.write("BOXCARS_SECRET_KEY is not the backup's key. Unset it to keep sign-ins valid.")

    def _make_way(self, replace: bool) -> None:
        schema.refuse_newer(schema.applied(), "The database", "Restore into an empty one.")
        beat = settings.DATABASE_URL and _count(Heartbeat) and last_heartbeat()
        if beat and timezone.now() - beat < SILENCE:
            raise CommandError("A server is running on this database. Stop it, and wait five seconds.")
        if _count(Player) > _count(Bot):
            if not replace:
                raise CommandError("There is a league here already. --replace backs it up and replaces it.")
            self.stdout.write(f"What was here is now in {folder.back_up(folder.default(), 'before-restore')}")


def _count(model: Any) -> int:
    """The database may be of any earlier version, or empty."""
    return model.objects.count() if model._meta.db_table in connection.introspection.table_names() else 0
