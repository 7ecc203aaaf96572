"""Actions that wait together share a commit, and nothing else."""

import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from queue import SimpleQueue

import pytest
from django.db import IntegrityError, OperationalError, connection, transaction

from live import desk
from live.models import Heartbeat
from plumbing.lanes import SlowSignal
from plumbing.refusals import Refusal
from tests.scripts import NOON

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture(autouse=True)
def _one_thread(monkeypatch):
    monkeypatch.setattr(desk, "_thread", ThreadPoolExecutor(1, "desk"))


def together(*actions):
    """What each returns or raises, when all have queued up behind a slow one."""

    async def run():
        entered, gate = threading.Event(), threading.Event()
        blocker = asyncio.ensure_future(desk.run(lambda: (entered.set(), gate.wait())))
        await asyncio.to_thread(entered.wait)
        waiting = [asyncio.ensure_future(desk.run(action)) for action in actions]
        await asyncio.sleep(0)
        gate.set()
        await blocker
        outcomes = await asyncio.gather(*waiting, return_exceptions=True)
        await desk.run(lambda: connection.close())
        return outcomes

    outcomes = []
    thread = threading.Thread(target=lambda: outcomes.extend(asyncio.run(run())))
    thread.start()
    thread.join()
    return outcomes


def writing(pk, then=lambda: None):
    @transaction.atomic
    def action():
        Heartbeat.objects.create(pk=pk, at=NOON)
        then()
        return pk

    return action


def stored():
    return set(Heartbeat.objects.values_list("pk", flat=True))


def test_a_refusal_undoes_only_its_own_action():
    def refuse():
        raise Refusal("stale", "No.")

    first, refused, last = together(writing(1), writing(2, refuse), writing(3))
    assert (first, type(refused), last, stored()) == (1, Refusal, 3, {1, 3})


def test_no_action_succeeds_whose_writing_another_has_undone():
    def spoil():
        with suppress(IntegrityError):
            Heartbeat.objects.create(pk=1, at=NOON)

    def fail():
        raise OperationalError("disk I/O error")

    for mishap in (spoil, fail):
        Heartbeat.objects.all().delete()
        outcomes = together(writing(1), mishap, writing(3))
        assert {each for each in outcomes if isinstance(each, int)} == stored()


def test_a_slow_signal_is_heard_once_after_the_commit_and_off_the_desk():
    signal, heard = SlowSignal(), SimpleQueue()
    signal.connect(
        lambda pk, **_: heard.put((pk, threading.current_thread().name.startswith("desk"))), weak=False
    )

    def owing(pk):
        return writing(pk, lambda: transaction.on_commit(lambda: signal.send_soon(Heartbeat, pk=pk)))

    assert together(owing(1), owing(2)) == [1, 2]
    assert [heard.get(timeout=20), heard.get(timeout=20), heard.empty()] == [(1, False), (2, False), True]
