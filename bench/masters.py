"""`make masters`: the master against the expert in each variant, with duplicate dice.

It plays on from what `bots/weights/strength.json` has, giving each variant the same time, until it is stopped
or each has `PAIRS`. Name some variants to play only those.
"""

import sys
import time
from dataclasses import replace
from random import Random

from bench.records import record
from bots.levels import Level
from bots.measuring import duplicate, strength
from bots.measuring.strength import Pairing
from bots.thinking import judges
from bots.thinking.mind import Mind
from variants import registry

PAIRS, SEED, TURN = 1000, 3, 20


def play_on(found: Pairing) -> Pairing:
    variant, tally, until = registry.load(found.variant), list(found.pairs), time.process_time() + TURN
    master, expert = (
        Mind(level, judges.find(variant), Random(SEED)) for level in (Level.MASTER, Level.EXPERT)
    )
    for won in duplicate.pairs(variant, master, expert, (SEED, variant.slug), sum(tally)):
        tally[won] += 1
        if time.process_time() > until:
            break
    return replace(found, games=2 * sum(tally), wins=tally[1] + 2 * tally[2], pairs=tally)


def so_far(slug: str) -> Pairing:
    digest = judges.find(variant := registry.load(slug)).network.digest
    found = strength.measured(variant, Level.MASTER, Level.EXPERT)
    return (
        found
        if found and found.weights == digest
        else Pairing(slug, "master", "expert", 0, 0, digest, [0] * 3)
    )


if __name__ == "__main__":
    owed = [so_far(slug) for slug in sys.argv[1:] or registry.installed() if slug != "regular"]
    while owed := [play_on(each) for each in owed if each.games < 2 * PAIRS]:
        for each in owed:
            record(each)
            print(f"{each.variant}: {each.percent}% of {each.games} {each.interval}", flush=True)
