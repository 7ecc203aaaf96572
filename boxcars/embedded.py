"""A real Celery worker and beat, on threads inside the web process."""

from threading import Thread

from celery.beat import Scheduler, Service
from celery.worker import state

from boxcars.celery import app

THREADS = 4


class EmbeddedCelery:
    def __init__(self) -> None:
        # Threads, because in the solo pool one slow task would hold up the sweep.
        self._worker = app.WorkController(
            pool_cls="threads",
            concurrency=THREADS,
            without_heartbeat=True,
            without_mingle=True,
            without_gossip=True,
        )
        self._beat = Service(app, max_interval=1, scheduler_cls=Scheduler)
        self._threads = [
            Thread(target=self._worker.start, name="celery-worker", daemon=True),
            Thread(target=self._beat.start, name="celery-beat", daemon=True),
        ]

    @property
    def alive(self) -> bool:
        return all(thread.is_alive() for thread in self._threads)

    def start(self) -> None:
        for thread in self._threads:
            thread.start()

    def stop(self) -> None:
        """The broker forgets what is queued. Whatever is owed, the sweeps find again in the database."""
        self._beat.stop()
        state.should_stop = 0  # type: ignore[assignment]
        for thread in self._threads:
            thread.join(timeout=10)
