"""Pages in a league of 10,000 players and 200,000 matches against a tenth of that, and a board's weight."""

import json
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

import httpx
from playwright.sync_api import sync_playwright

from bench.figures import Figures, Plan, medians
from tests.browser.weighing import chromium, first_visit
from tests.cluster import Web
from tests.server import environment

SIZES = ((1_000, 20_000), (10_000, 200_000))
REQUESTS = 7
"""For each page, reader and server, in one run."""


@dataclass(frozen=True)
class Site:
    url: str
    filled: dict[str, Any]
    inside: dict[str, Any]

    def milliseconds(self, client: httpx.Client, page: str, signed_in: bool) -> float:
        path = (self.filled["paths"] | self.filled["other_paths"])[page]
        cookie = f"sessionid={self.filled['session']}" if signed_in else "sessionid="
        began = time.perf_counter()
        client.get(self.url + path, headers={"Cookie": cookie}).raise_for_status()
        return 1000 * (time.perf_counter() - began)


def measure(plan: Plan) -> Figures:
    with _sites() as (small, big), httpx.Client(trust_env=False, timeout=60) as client:
        figures: Figures = {}
        for page, counts in big.inside["queries"].items():
            visitor, member = (
                medians([_compare(client, small, big, page, signed_in) for _ in range(plan.runs)])
                for signed_in in (False, True)
            )
            worse = max(visitor, member, key=lambda found: found["ratio"])
            figures |= {f"{page}_{name}": value for name, value in worse.items()}
            figures[f"{page}_queries"] = counts[1]
        return figures | {
            "sweeps_small_ms": small.inside["sweeps_ms"],
            "sweeps_ms": big.inside["sweeps_ms"],
            "pages_with_other_queries": sum(
                counts != small.inside["queries"][page] for page, counts in big.inside["queries"].items()
            ),
            "pages_worst_ratio": max(figures[f"{page}_ratio"] for page in big.filled["paths"]),
            "first_visit_kb": _first_visit(big) / 1000,
        }


def _compare(client: httpx.Client, small: Site, big: Site, page: str, signed_in: bool) -> Figures:
    """The servers take turns, so that whatever else the machine is doing falls on both."""
    pairs = [[site.milliseconds(client, page, signed_in) for site in (small, big)] for _ in range(REQUESTS)]
    less, more = map(median, zip(*pairs, strict=True))
    return {"small_ms": less, "ms": more, "ratio": more / less}


def _first_visit(site: Site) -> int:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium())
        return first_visit(browser, site.url + site.filled["board"], site.filled["session"])


@contextmanager
def _sites() -> Iterator[list[Site]]:
    with ExitStack() as stack:
        sites = []
        for size in SIZES:
            folder = Path(stack.enter_context(TemporaryDirectory(prefix="boxcars-bench-")))
            env = environment(folder, DJANGO_SETTINGS_MODULE="boxcars.settings", BOXCARS_RATE_LIMITS="off")
            _run(env, "bench.old_league", *size)
            inside = json.loads(_run(env, "bench.inside"))
            web = stack.enter_context(Web(folder, env))
            sites.append(Site(web.url, json.loads((folder / "pages.json").read_text()), inside))
        yield sites


def _run(env: dict[str, str], module: str, *arguments: int) -> bytes:
    return subprocess.check_output([sys.executable, "-m", module, *map(str, arguments)], env=env)
