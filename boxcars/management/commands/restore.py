from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, CommandParser, call_command
from django.db import connection
from django.utils import timezone

from boxcars import datafolder, startup
from boxcars.backups import archive, folder, schema
from league.models import Player
from live.models import Heartbeat
from live.uptime import SILENCE, last_heartbeat


class Command(BaseCommand):
    help = "Put a backup into this data folder or database. The server must be stopped."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument(
            "--replace", action="store_true", help="back up the league that is here, and replace it"
        )

    def handle(self, file: Path, replace: bool, **_: Any) -> None:
        manifest = archive.inspect(file)
        startup.reach_database()
        with datafolder.claimed(settings.DATA_DIR):
            schema.refuse_newer(schema.applied(), "The database")
            if Heartbeat._meta.db_table in connection.introspection.table_names():
                self._make_way(replace)
            schema.rebuild(manifest["migrations"])
            archive.load(file, manifest["migrations"])
            datafolder.replace_secret_key(settings.DATA_DIR, manifest["secret_key"])
            call_command("migrate", verbosity=0, skip_checks=True, no_backup=True)
        self.stdout.write(f"Restored the league as it was at {manifest['made'][:19].replace('T', ' ')} UTC.")

    def _make_way(self, replace: bool) -> None:
        if settings.DATABASE_URL and (beat := last_heartbeat()) and timezone.now() - beat < SILENCE:
            raise CommandError("A server is running on this database. Stop it, and wait five seconds.")
        if Player.objects.filter(bot=None).exists():
            if not replace:
                raise CommandError("There is a league here already. --replace backs it up and replaces it.")
            self.stdout.write(f"What was here is now in {folder.back_up(folder.default(), 'before-restore')}")
