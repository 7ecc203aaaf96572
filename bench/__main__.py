"""`make bench`. The last line is JSON."""

import argparse
import json
import resource
import traceback
from importlib import import_module

from bench.figures import Figures, Plan

PARTS = {
    "engine": "engine.measure",
    "embedded": "live.embedded",
    "cluster": "live.cluster",
    "growth": "live.growth",
    "night": "night.disturbances",
    "house": "house.measure",
    "presence": "presence.measure",
    "recounts": "recounts.measure",
    "formats": "formats.measure",
    "pages": "pages.measure",
    "soak": "night.soak",
}

parser = argparse.ArgumentParser(prog="make bench")
parser.add_argument("parts", nargs="*", help=f"any of {', '.join(PARTS)} (default: all but soak)")
parser.add_argument("--runs", type=int, default=3, help="each figure is the median of this many")
parser.add_argument("--seconds", type=int, default=6, help="of each timed stretch")
parser.add_argument("--soak-minutes", type=float, default=10)
given = parser.parse_args()
if unknown := set(given.parts) - PARTS.keys():
    parser.error(f"There is no part called {unknown.pop()}.")

resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
figures: Figures = {}
for part in given.parts or [name for name in PARTS if name != "soak"]:
    module, function = PARTS[part].split(".")
    measure = getattr(import_module(f"bench.{module}"), function)
    try:
        found = measure(Plan(given.runs, given.seconds, given.soak_minutes)) | {f"{part}_failed": 0}
    except Exception:
        traceback.print_exc()
        found = {f"{part}_failed": 1}
    print(part)
    for name, value in found.items():
        figures[name] = round(value, 2)
        print(f"  {name:40} {figures[name]:>12,}", flush=True)
print(json.dumps(figures))
