"""The servers under test, on 127.0.0.1, each with a fresh database."""

import json
import os
import shutil
import socket
import sqlite3
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import psutil

from tests.cluster import Service, Web
from tests.server import environment
from tests.services import Postgres, Process, Redis, free_port

_scratch = TemporaryDirectory(prefix="boxcars-bench-")


@dataclass(frozen=True)
class Served:
    webs: list[Any]
    seats: dict[str, Any]
    folder: Path

    @property
    def ports(self) -> list[int]:
        return [web.port for web in self.webs]

    @property
    def process(self) -> psutil.Process:
        return psutil.Process(self.webs[0].process.pid)

    def megabytes(self) -> float:
        """Of the server and its workers."""
        return self._total(lambda process: process.memory_info().rss) / 1e6

    def processor_seconds(self) -> float:
        """Of the server and its workers, with those that have ended."""
        return self._total(lambda process: sum(process.cpu_times()[:4]))

    def outages(self) -> int:
        with closing(sqlite3.connect(self.folder / "boxcars.sqlite3")) as database:
            return database.execute("SELECT COUNT(*) FROM live_outage").fetchone()[0]

    def _total(self, measure: Callable[[psutil.Process], float]) -> float:
        total = 0.0
        for process in (self.process, *self.process.children(recursive=True)):
            with suppress(psutil.NoSuchProcess):
                total += measure(process)
        return total


class _Baseline(Process):
    def __init__(self, folder: Path, env: dict[str, str]) -> None:
        self.port = free_port()
        command = [sys.executable, "-m", "bench.baseline"]
        super().__init__(command, folder / "baseline.log", env=env | {"BOXCARS_PORT": str(self.port)})

    def answers(self) -> bool:
        with suppress(OSError), socket.create_connection(("127.0.0.1", self.port)):
            return True
        return False


@contextmanager
def baseline(kind: str, *, webs: int = 0) -> Iterator[Served]:
    """With `webs`, that many processes on PostgreSQL and Redis."""
    with ExitStack() as stack:
        folder, env = _ground(stack, cluster=bool(webs))
        running = [stack.enter_context(_Baseline(folder, env | {"BASELINE": kind})) for _ in range(webs or 1)]
        yield Served(running, {"tables": [(pk, ["", ""]) for pk in range(1, 1001)]}, folder)


@contextmanager
def boxcars(*, matches: int = 1000, moves: int = 5, events: bool = False, webs: int = 0) -> Iterator[Served]:
    with ExitStack() as stack:
        folder, env = _ground(stack, cluster=bool(webs))
        if webs:
            _fill(env, "filling", matches, moves, events)
            for name in ("worker", "chores", "beat"):
                stack.enter_context(Service(name, folder, env))
        else:
            shutil.copytree(_filled("filling", matches, moves, events), folder, dirs_exist_ok=True)
        running = [stack.enter_context(Web(folder, env)) for _ in range(webs or 1)]
        yield Served(running, json.loads((folder / "seats.json").read_text()), folder)
        _check_log(running[0])


@contextmanager
def house(*, matches: int, results: int) -> Iterator[Served]:
    """Embedded, with a league that has so many results behind it."""
    with ExitStack() as stack:
        folder, env = _ground(stack, cluster=False)
        shutil.copytree(_filled("house_filling", matches, results), folder, dirs_exist_ok=True)
        os.sync()
        web = stack.enter_context(Web(folder, env))
        yield Served([web], json.loads((folder / "seats.json").read_text()), folder)
        _check_log(web)


def _check_log(web: Web) -> None:
    if (start := (logged := web.log.read_text()).find("Traceback")) >= 0:
        raise RuntimeError(logged[max(0, start - 200) : start + 6000])


def _ground(stack: ExitStack, *, cluster: bool) -> tuple[Path, dict[str, str]]:
    folder = Path(stack.enter_context(TemporaryDirectory(dir=_scratch.name)))
    env = _environment(folder)
    if cluster:
        env["DATABASE_URL"] = stack.enter_context(Postgres()).url
        env["REDIS_URL"] = stack.enter_context(Redis(folder)).url
    return folder, env


def _environment(folder: Path) -> dict[str, str]:
    return environment(folder, DJANGO_SETTINGS_MODULE="boxcars.settings", BOXCARS_RATE_LIMITS="off")


@cache
def _filled(module: str, *size: int) -> Path:
    folder = Path(_scratch.name) / "-".join(map(str, (module, *size)))
    _fill(_environment(folder), module, *size)
    return folder


def _fill(env: dict[str, str], module: str, *size: int) -> None:
    subprocess.run(
        [sys.executable, "-m", f"bench.{module}", *(f"{each:d}" for each in size)], env=env, check=True
    )
    os.sync()
