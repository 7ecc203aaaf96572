"""How five dice rank as a poker hand, and what a roll is likely to bring."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import IntEnum
from functools import cache
from itertools import combinations_with_replacement, product
from typing import NamedTuple

from lounge.games.dice import HANDFUL, STRAIGHTS, Dice

FACES = range(1, 7)
ACE = 7
PLURALS = {2: "twos", 3: "threes", 4: "fours", 5: "fives", 6: "sixes", ACE: "aces"}


class Kind(IntEnum):
    NOTHING = 0
    PAIR = 1
    TWO_PAIRS = 2
    THREE = 3
    STRAIGHT = 4
    FULL_HOUSE = 5
    FOUR = 6
    FIVE = 7


BY_SETS: dict[tuple[int, ...], tuple[Kind, str]] = {
    (): (Kind.NOTHING, "nothing"),
    (2,): (Kind.PAIR, "a pair of {}"),
    (2, 2): (Kind.TWO_PAIRS, "two pairs, {} and {}"),
    (3,): (Kind.THREE, "three {}"),
    (3, 2): (Kind.FULL_HOUSE, "a full house, {} over {}"),
    (4,): (Kind.FOUR, "four {}"),
    (5,): (Kind.FIVE, "five {}"),
}


class Hand(NamedTuple):
    """The better hand is the greater."""

    kind: Kind
    ranks: tuple[int, ...]
    """Those that count, the weightiest first."""
    name: str


@dataclass(frozen=True)
class Ranking:
    kickers: bool
    wild: int | None

    def hand(self, dice: Iterable[int]) -> Hand:
        return _hands(self)[tuple(sorted(dice))]

    def percentile(self, hand: Hand) -> float:
        """The share of single rolls that are no better than it."""
        return _shares(self)[hand]


@cache
def chances(dice: int) -> Mapping[Dice, float]:
    """Each roll of so many dice, in rising order, and its chance."""
    rolls = Counter(tuple(sorted(roll)) for roll in product(FACES, repeat=dice))
    return {roll: ways / 6**dice for roll, ways in rolls.items()}


def _natural(dice: Dice, kickers: bool) -> Hand:
    if tuple(sorted(dice)) in STRAIGHTS:
        return Hand(Kind.STRAIGHT, (max(dice),), "the low straight" if 1 in dice else "the high straight")
    counts = Counter(ACE if face == 1 else face for face in dice)
    ranks = sorted(counts, key=lambda rank: (counts[rank], rank), reverse=True)
    sets = [rank for rank in ranks if counts[rank] > 1]
    kind, name = BY_SETS[tuple(counts[rank] for rank in sets)]
    name = name.format(*(PLURALS[rank] for rank in sets))
    if kickers and (spare := ranks[len(sets) :]):
        name += f" ({'-'.join('ace' if rank == ACE else str(rank) for rank in spare)})"
    return Hand(kind, tuple(ranks if kickers else sets), name)


@cache
def _hands(ranking: Ranking) -> Mapping[Dice, Hand]:
    def best(dice: Dice) -> Hand:
        plain = tuple(face for face in dice if face != ranking.wild)
        stand_ins = combinations_with_replacement(FACES, HANDFUL - len(plain))
        return max(_natural(plain + faces, ranking.kickers) for faces in stand_ins)

    return {dice: best(dice) for dice in chances(HANDFUL)}


@cache
def _shares(ranking: Ranking) -> Mapping[Hand, float]:
    shares, so_far = {}, 0.0
    for hand, chance in sorted((ranking.hand(dice), chance) for dice, chance in chances(HANDFUL).items()):
        shares[hand] = so_far = so_far + chance
    return shares
