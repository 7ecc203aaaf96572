"""Pairs of games on the same dice, with the seats changed, so that most of the luck cancels."""

import statistics
from collections.abc import Iterator, Sequence
from itertools import count
from random import Random

from bots import simulation
from bots.simulation import Player
from variants.plugin import Variant

_CONFIDENCE = statistics.NormalDist().inv_cdf(0.975)


def pairs(variant: Variant, ours: Player, theirs: Player, seed: object, first: int = 0) -> Iterator[int]:
    """Without end: how many games of each pair `ours` won."""
    for number in count(first):
        won = 0
        for seat, players in enumerate(((ours, theirs), (theirs, ours))):
            rolls = simulation.dice(Random(f"duplicate {seed} {number}"))
            result = simulation.play_on(simulation.opened(variant, rolls), rolls, players).result
            won += bool(result and result.winner == seat)
        yield won


def interval(tally: Sequence[int]) -> tuple[float, float]:
    """Of the share of games won, from the pairs with 0, 1 and 2 wins. One lost and one won pair are added,
    or a run of drawn pairs would look certain."""
    shares = [wins / 2 for wins, number in enumerate(tally) for _ in range(number + (wins != 1))]
    middle, either_way = statistics.fmean(shares), _CONFIDENCE * statistics.stdev(shares) / len(shares) ** 0.5
    return max(middle - either_way, 0), min(middle + either_way, 1)
