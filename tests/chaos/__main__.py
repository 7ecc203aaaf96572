"""`make chaos`"""

import argparse
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tests.chaos.running import GUARDS, run

parser = argparse.ArgumentParser(prog="make chaos")
parser.add_argument("--seed", type=int, default=1)
parser.add_argument("--rounds", type=int, default=15, help="of 10 faults on the cluster and 6 embedded")
parser.add_argument("--mode", choices=["cluster", "embedded"], help="default: both, side by side")
parser.add_argument("--without", choices=GUARDS, help="take this guard out; the run should then fail")
given = parser.parse_args()


def report(mode):
    def say(line):
        print(f"{mode}: {line}", flush=True)

    folder = Path(tempfile.mkdtemp(prefix=f"boxcars-chaos-{mode}-"))
    say(f"Logs are kept in {folder}")
    night, findings = run(mode, folder, given.seed, given.rounds, without=given.without, say=say)
    seen = night.testimony
    say(f"{night.done.total()} faults: {', '.join(f'{kind} {n}' for kind, n in night.done.most_common())}")
    say(f"{len(night.events)} events, {len(night.matches)} matches, {len(night.naps)} flags")
    say(f"{len(seen.acked)} actions acknowledged, {seen.repeats} sent again, {len(seen.rolls)} rolls seen")
    for _, sentence in findings:
        say(sentence)
    say(f"{len(findings)} promises were broken." if findings else "Nothing was lost.")
    return findings


only = given.mode or GUARDS.get(given.without)
with ThreadPoolExecutor() as pool:
    sys.exit(any(list(pool.map(report, [only] if only else ["cluster", "embedded"]))))
