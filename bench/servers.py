"""The servers under test, on 127.0.0.1, each with a fresh database."""

import json
import os
import shutil
import socket
import subprocess
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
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

    @property
    def ports(self) -> list[int]:
        return [web.port for web in self.webs]

    @property
    def process(self) -> psutil.Process:
        return psutil.Process(self.webs[0].process.pid)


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
        yield Served(running, {"tables": [(pk, ["", ""]) for pk in range(1, 1001)]})


@contextmanager
def boxcars(*, matches: int = 1000, moves: int = 5, events: bool = False, webs: int = 0) -> Iterator[Served]:
    with ExitStack() as stack:
        folder, env = _ground(stack, cluster=bool(webs))
        if webs:
            _fill(env, matches, moves, events)
            for name in ("worker", "chores", "beat"):
                stack.enter_context(Service(name, folder, env))
        else:
            shutil.copytree(_filled(matches, moves, events), folder, dirs_exist_ok=True)
        running = [stack.enter_context(Web(folder, env)) for _ in range(webs or 1)]
        yield Served(running, json.loads((folder / "seats.json").read_text()))
        if "Traceback" in (logged := running[0].log.read_text()):
            raise RuntimeError(logged)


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
def _filled(*size: int) -> Path:
    folder = Path(_scratch.name) / "-".join(map(str, size))
    _fill(_environment(folder), *size)
    return folder


def _fill(env: dict[str, str], *size: int) -> None:
    subprocess.run(
        [sys.executable, "-m", "bench.filling", *(f"{each:d}" for each in size)], env=env, check=True
    )
    os.sync()
