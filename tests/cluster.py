"""A cluster of local processes, started with the very commands that docker-compose.yml names."""

import subprocess
import sys
from contextlib import ExitStack, suppress
from pathlib import Path

import httpx
import psycopg
import yaml

from tests.server import Site, environment
from tests.services import Postgres, Process, Redis, free_port

SERVICES = yaml.safe_load((Path(__file__).parent.parent / "docker-compose.yml").read_text())["services"]


def _local(command):
    return [str(Path(sys.executable).parent / command[0]), *command[1:]]


class Service(Process):
    def __init__(self, name, folder, env):
        self.name = name
        super().__init__(_local(SERVICES[name]["command"]), folder / f"{name}.log", env=env)

    def healthy(self):
        """As the service's own health check says."""
        command = _local(SERVICES[self.name]["healthcheck"]["test"][1:])
        return subprocess.run(command, capture_output=True, timeout=60, **self.options).returncode == 0


class Web(Service):
    def __init__(self, folder, env):
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        super().__init__("web", folder, env | {"BOXCARS_PORT": str(self.port)})

    def answers(self):
        with suppress(httpx.TransportError):
            return httpx.get(f"{self.url}/healthz", trust_env=False, verify=False).is_success
        return False


class Cluster(Site):
    """Its `url` is that of its first web process. `client.on(web)` talks to another."""

    def __init__(self, folder, webs=2, **env):
        super().__init__(folder)
        self.postgres = Postgres(SERVICES["postgres"]["command"])
        self.redis = Redis(folder, SERVICES["redis"]["command"])
        self.env = {"DATABASE_URL": self.postgres.url, "REDIS_URL": self.redis.url} | env
        self.webs = [Web(folder, environment(folder, **self.env)) for _ in range(webs)]
        self.worker, self.chores, self.beat = map(self.service, ("worker", "chores", "beat"))
        self.processes = (*self.webs, self.worker, self.chores, self.beat)
        self.url, self.port = self.webs[0].url, self.webs[0].port

    def service(self, name):
        return Service(name, self.folder, environment(self.folder, **self.env))

    def __enter__(self):
        with ExitStack() as stack:
            stack.enter_context(self.postgres)
            stack.enter_context(self.redis)
            self.prepare()
            for each in self.processes:
                stack.push(each).launch()
            for each in self.processes:
                each.wait()
            self._stack = stack.pop_all()
        return self

    def prepare(self):
        """What happens before any server starts."""
        step = self.service("migrate")
        step.launch()
        assert step.process.wait(120) == 0, step.log.read_text()

    def __exit__(self, *_):
        self._stack.close()
        assert "Traceback" not in (logged := self.logged()), logged[logged.find("Traceback") - 500 :][:9000]

    def logged(self):
        return "".join(each.log.read_text() for each in (self.webs[0], self.worker, self.chores, self.beat))

    def sql(self, query, *values):
        with psycopg.connect(self.postgres.url) as database:
            cursor = database.execute(query.replace("?", "%s"), values)
            return cursor.fetchall() if cursor.description else []
