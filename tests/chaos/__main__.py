"""`make chaos`"""

import argparse
import sys
import tempfile
import traceback
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tests.chaos.faults import BY_MODE
from tests.chaos.running import GUARDS, run
from tests.services import give_way_to_workers

EACH = {"cluster": 2, "embedded": 4, "stepped": 7}
"""How often each kind of fault comes in a round, so that the modes take about as long."""

parser = argparse.ArgumentParser(prog="make chaos")
parser.add_argument("--seed", type=int, default=1)
parser.add_argument("--rounds", type=int, default=13, help="of 81 faults")
parser.add_argument("--mode", choices=BY_MODE, help="default: all, side by side")
parser.add_argument("--without", choices=GUARDS, help="take this guard out; the run should then fail")
given = parser.parse_args()


def report(mode):
    def say(line):
        print(f"{mode}: {line}", flush=True)

    folder = Path(tempfile.mkdtemp(prefix=f"boxcars-chaos-{mode}-"))
    say(f"Logs are kept in {folder}")
    kinds = BY_MODE[mode] * EACH[mode]
    try:
        night, findings = run(mode, folder, given.seed, given.rounds, kinds, without=given.without, say=say)
    except Exception:  # Said at once, since the other modes go on for long.
        say(f"The run broke down.\n{traceback.format_exc()}")
        return True
    seen = night.testimony
    say(f"{night.done.total()} faults: {', '.join(f'{kind} {n}' for kind, n in night.done.most_common())}")
    say(f"{len(night.events)} events, {len(night.matches)} matches, {len(night.naps)} flags")
    say(f"{len(seen.acked)} actions acknowledged, {seen.repeats} sent again, {len(seen.rolls)} rolls seen")
    say(f"{len(seen.at_tables)} tables, with {sum(map(len, seen.at_tables.values()))} actions acknowledged")
    say(f"{len({each['id'] for each in night.receiver.taken})} activities reached the webhook")
    for _, sentence in findings:
        say(sentence)
    say(f"{len(findings)} promises were broken." if findings else "Nothing was lost.")
    return bool(findings)


give_way_to_workers()
only = given.mode or GUARDS.get(given.without)
with ThreadPoolExecutor() as pool:
    sys.exit(any(list(pool.map(report, [only] if only else BY_MODE))))
