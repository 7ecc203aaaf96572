from threading import Thread

from plumbing import priority
from plumbing.fair_lock import FairLock
from tests.services import eventually


def test_a_lock_goes_to_the_urgent_first_and_then_to_whoever_came_first():
    lock, served, threads = FairLock(), [], []

    def wait(name):
        with priority.urgent(name == "move"), lock:
            served.append(name)

    with lock:
        for number, name in enumerate(("review", "page", "move"), start=1):
            threads.append(Thread(target=wait, args=[name]))
            threads[-1].start()
            eventually(lambda: len(lock._urgent) + len(lock._ordinary) == number)  # noqa: B023
    with lock:
        assert served == ["move", "review", "page"]


def test_whoever_gives_up_leaves_the_queue():
    lock = FairLock()
    with lock:
        assert not lock.acquire(0.01)
    assert lock.acquire(0)
