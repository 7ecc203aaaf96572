"""One run, from an empty folder to the checker's findings."""

from tests.chaos import checker, faults
from tests.chaos.night import Night
from tests.cluster import Cluster
from tests.server import Server

GUARDS = {"durable": "cluster", "record": "embedded", "credit": "embedded", "repeat": "embedded"}
"""Those that `tests.chaos.unguarded` can take out, and a mode in which they matter."""


def run(mode, folder, seed, rounds, *, without=None, kinds=None, say=lambda _: None, **size):
    env = {"BOXCARS_RATE_LIMITS": "off", "BOXCARS_LOG_LEVEL": "warning"}
    if without:
        env |= {"DJANGO_SETTINGS_MODULE": "tests.chaos.unguarded", "WITHOUT_GUARD": without}
    start, usual = (Cluster, faults.CLUSTER) if mode == "cluster" else (Server, faults.EMBEDDED)
    with start(folder, **env) as site:
        night = Night(site, seed, **size).run(kinds or usual, rounds, say)
        return night, checker.findings(night)
