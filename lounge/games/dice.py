"""What the dice games share. A move names dice by their places in the roll, from 0."""

from collections.abc import Iterable, Sequence
from itertools import combinations

Dice = tuple[int, ...]
HANDFUL = 5
STRAIGHTS = ((1, 2, 3, 4, 5), (2, 3, 4, 5, 6))


def picks(dice: Sequence[int]) -> list[list[int]]:
    """Every way to pick one or more of them."""
    places = range(len(dice))
    return [list(pick) for last in places for pick in combinations(places, last + 1)]


def split(dice: Sequence[int], pick: Sequence[int]) -> tuple[Dice, Dice]:
    """Those that are picked, and the rest."""
    return tuple(dice[at] for at in pick), tuple(face for at, face in enumerate(dice) if at not in pick)


def spoken(dice: Iterable[int]) -> str:
    """For the running account."""
    return "-".join(map(str, dice))
