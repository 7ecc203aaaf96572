"""One run, from an empty folder to the checker's findings."""

from tests.chaos import checker
from tests.chaos.night import Night
from tests.cluster import Cluster
from tests.faketime import FakeClock
from tests.server import Server
from tests.services import Listener

GUARDS = {"durable": "cluster", "record": "embedded", "credit": "embedded", "repeat": "embedded"}
GUARDS |= {"retry": "embedded"}
"""Those that `tests.chaos.unguarded` can take out, and a mode in which they matter."""


def run(mode, folder, seed, rounds, kinds, *, without=None, say=lambda _: None, **size):
    env = {"BOXCARS_RATE_LIMITS": "off", "BOXCARS_LOG_LEVEL": "warning"}
    clock = FakeClock(folder) if mode == "stepped" else None
    env |= {"BOXCARS_OUTBOUND_NETWORKS": "127.0.0.1", **(clock.env if clock else {})}
    if without:
        env |= {"DJANGO_SETTINGS_MODULE": "tests.chaos.unguarded", "WITHOUT_GUARD": without}
    with Listener() as receiver, (Cluster if mode == "cluster" else Server)(folder, **env) as site:
        night = Night(site, seed, receiver, clock, **size).run(kinds, rounds, say)
        return night, checker.findings(night)
