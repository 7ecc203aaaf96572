"""Real Celery workers and beat, on threads inside the web process."""

from threading import Thread

from celery.beat import Service
from celery.worker import state

from boxcars.celery import SWEEPS, app, new_app


class EmbeddedCelery:
    def __init__(self) -> None:
        # Unless told, it would keep its schedule in a file in the working folder.
        self._beat = Service(app, scheduler_cls=app.conf.beat_scheduler)
        self._threads = [Thread(target=self._beat.start, name="celery-beat", daemon=True)]
        for queue in SWEEPS:
            # An app for each, because which queues a worker reads is kept on its app.
            worker = new_app().WorkController(
                queues=[queue], without_heartbeat=True, without_mingle=True, without_gossip=True
            )
            self._threads.append(Thread(target=worker.start, name=f"celery-{queue}", daemon=True))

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
