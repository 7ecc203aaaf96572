"""A training that is kept in the site's database, where a running server finds its network."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from django.conf import settings
from django.db import DatabaseError, transaction

from bots import trained, trainings
from bots.learning import files
from bots.measuring import exam
from bots.measuring.strength import Pairing
from bots.models import StoredNetwork
from bots.thinking import judges
from bots.trainings import LeaseLost, Status
from boxcars import startup
from boxcars.backups import schema
from variants.plugin import Variant


class InSite:
    def __init__(self, variant: Variant) -> None:
        self.variant, self.name = variant, f"The site's training for {variant.name}"
        with _writing():
            startup.migrate_if_new()
            if schema.behind():
                sys.exit("boxcars: The database is from an older version. Run `boxcars migrate` first.")

    def earlier(self) -> bytes | None:
        rules = files.fingerprint(self.variant)
        with _writing():
            network = StoredNetwork.objects.filter(pk=rules).first()
            return trainings.saved(rules) or (bytes(network.weights) if network else None)

    @contextmanager
    def held(self, games: int) -> Iterator[None]:
        with _writing():
            self._lease = trainings.take_over(self.variant, games)
        try:
            yield
        finally:
            with suppress(LeaseLost, DatabaseError):  # It has finished, or the sweep will see to it.
                self._lease.release(Status.STOPPED)

    def save(self, data: bytes) -> None:
        with _writing():
            self._lease.save(data, games=files.read(data)[0].games, status=Status.BY_COMMAND)

    def finish(self, weights: bytes, check: Pairing) -> str:
        wanted = self._earns_its_place(weights)
        with _writing(), transaction.atomic():
            self._lease.release(Status.FINISHED)
            if wanted:
                trained.store(weights, check)
        where = "the site's database" if settings.DATABASE_URL else f"the database in {settings.DATA_DIR}"
        if wanted:
            return f"It is in {where}. The bots play with it from now on, with no restart."
        return (
            "That is not clearly better, so the bots keep the network that they have.\n"
            f"The training is in {where}: take it further with --resume and more --games."
        )

    def _earns_its_place(self, weights: bytes) -> bool:
        """Where shipped weights can play, a new network must clearly beat the one in use."""
        with _writing():
            rival = trained.judge_for(self.variant) if judges.find(self.variant) else None
        if not rival:
            return True
        print("Playing it against the network that the bots have now.", flush=True)
        duel = exam.against_judge(rival, weights)
        print(f"It beat the network that the bots have now {exam.in_words(duel)}.")
        return duel.interval[0] > 50


@contextmanager
def _writing() -> Iterator[None]:
    try:
        with startup.one_line_failures():
            yield
    except LeaseLost:
        sys.exit("boxcars: This training was stopped on the site, or taken over by another command.")
