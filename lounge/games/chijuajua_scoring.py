"""What dice from one roll score in Chijuajua."""

from collections import Counter
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from lounge.games.dice import STRAIGHTS, Dice

SINGLES = {1: 100, 5: 50}


class Score(NamedTuple):
    points: int
    boards: bool = False
    """Whether it puts the player on the board by itself."""


def score(dice: Iterable[int], original: bool) -> Score | None:
    """The best reading in which every die scores, if there is one."""
    return _score(tuple(sorted(dice)), original)


@cache
def _score(dice: Dice, original: bool) -> Score | None:
    counts = Counter(dice)
    if sorted(counts.values()) == [2, 3]:
        return Score(1000)
    if dice in STRAIGHTS:
        return Score(500) if original else Score(2000, boards=True)
    points = 0
    for face, count in counts.items():
        # The largest set always outscores a smaller one and its spares.
        alike = min(count, 4) if count >= 3 else 0
        if count > alike and face not in SINGLES:
            return None
        points += _set(face, alike, original) + (count - alike) * SINGLES.get(face, 0)
    return Score(points, boards=max(counts.values()) >= 4 and not original)


def _set(face: int, alike: int, original: bool) -> int:
    if alike == 3:
        return 1000 if face == 1 else 100 * face
    if alike == 4:
        return 1500 if face == 1 else (200 if original else 1000) * face
    return 0
