from typing import Any

from django.core.management import BaseCommand, CommandError

from boxcars import startup
from boxcars.backups import schema
from league import soundness as leagues
from league.models import League
from matches import soundness as matches
from matches.models import Match


class Command(BaseCommand):
    help = "Replay every log and recount the standings. It changes nothing, and can run while serving."
    requires_system_checks = ()

    def handle(self, **_: Any) -> None:
        startup.reach_database()
        schema.refuse_newer(schema.applied(), "The database")
        if schema.behind():
            raise CommandError("The database is empty, or from an older version. Run `boxcars migrate`.")
        match_ids = list(Match.objects.order_by("pk").values_list("pk", flat=True))
        faults = [
            f"Match {pk}: {fault}" for pk in match_ids for fault in matches.faults(Match.objects.get(pk=pk))
        ]
        all_leagues = League.objects.order_by("pk")
        faults += [f"League {each.slug}: {fault}" for each in all_leagues for fault in leagues.faults(each)]
        for fault in faults:
            self.stdout.write(fault)
        if faults:
            raise CommandError(f"Faults found: {len(faults)}.")
        self.stdout.write(
            f"All is sound. Matches replayed: {len(match_ids)}. Leagues recounted: {len(all_leagues)}."
        )
