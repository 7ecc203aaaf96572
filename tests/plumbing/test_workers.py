"""Real child processes."""

import os
import signal
import time
from pathlib import Path

import pytest
from django.db import DatabaseError

from plumbing import priority
from plumbing.failures import WorkerLost
from plumbing.refusals import Refusal
from plumbing.workers import parent
from tests.plumbing.jobs import pids, refuse, write
from tests.server import Server, environment
from tests.services import eventually, workers_of


@pytest.fixture
def worker(monkeypatch, tmp_path):
    monkeypatch.setattr(os, "environ", environment(tmp_path))
    made = parent.Worker("test", niceness=7)
    made.enabled = True
    yield made
    if made._child:
        made._child.end()


def is_running(pid):
    stat = Path(f"/proc/{pid}/stat")
    return stat.exists() and stat.read_text().rpartition(")")[2].split()[0] != "Z"


def test_a_job_runs_at_low_priority_in_a_child_that_refuses_as_we_do_and_cannot_write(worker):
    assert worker.run(os.getppid) == os.getpid()
    assert worker.run(os.nice, 0) == min(19, os.nice(0) + 7)
    before, own = parent.thread_time(), time.thread_time()
    worker.run(sum, range(10**6))
    assert parent.thread_time() - before > time.thread_time() - own
    with pytest.raises(Refusal) as raised:
        worker.run(refuse)
    assert (raised.value.status, raised.value.fields) == (400, {"file": ["No."]})
    with pytest.raises(DatabaseError, match="readonly"):
        worker.run(write)


def test_one_that_dies_is_replaced_and_a_job_that_ends_two_is_given_up(worker):
    os.kill(first := worker.run(os.getpid), signal.SIGKILL)
    assert worker.run(os.getpid) not in (first, os.getpid())
    with pytest.raises(WorkerLost):
        worker.run(os._exit, 1)


def test_it_starts_only_if_moves_would_wait_and_ends_when_it_is_idle(worker, monkeypatch):
    monkeypatch.setattr(priority, "is_serving_moves", lambda: False)
    assert {int(pid) for pid in worker.stream(pids)} == {worker.run_aside(os.getpid)} == {os.getpid()}
    monkeypatch.setattr(priority, "is_serving_moves", lambda: True)
    [child] = {int(pid) for pid in worker.stream(pids)}
    assert worker.run_aside(os.getpid) == child != os.getpid()
    monkeypatch.setattr(parent, "IDLE", 0)
    eventually(lambda: not is_running(child))


def test_it_ends_with_a_server_that_is_killed(tmp_path):
    with Server(tmp_path) as server:
        assert workers_of(server.process.pid) == []
        server.player().challenge("expert-bot")
        [child] = eventually(lambda: workers_of(server.process.pid))
        server.stop(signal.SIGKILL)
        eventually(lambda: not is_running(child))
