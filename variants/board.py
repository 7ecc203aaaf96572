"""The board, the dice, and what one die lets one checker do."""

from collections.abc import Mapping
from typing import NamedTuple

OFF = 0
HOME = 6
BAR = 25
CHECKERS = 15

Side = tuple[int, ...]
"""One player's checkers by point, numbered from their own side: 0 is off and 25 is the bar."""


class Roll(NamedTuple):
    first: int
    second: int

    @property
    def is_double(self) -> bool:
        return self.first == self.second

    @property
    def dice(self) -> tuple[int, ...]:
        """The dice to play, highest first: four of them for a double."""
        return (self.first,) * 4 if self.is_double else (max(self), min(self))

    def __str__(self) -> str:
        return f"{max(self)}-{min(self)}"


class Step(NamedTuple):
    """One checker moved by one die."""

    source: int
    target: int
    die: int
    hit: bool


class Board(NamedTuple):
    """A position as the player to move sees it."""

    mine: Side
    theirs: Side

    def flipped(self) -> "Board":
        return Board(self.theirs, self.mine)

    def opposing(self, point: int) -> int:
        """How many of the other player's checkers stand on my `point`."""
        return self.theirs[BAR - point]

    @property
    def rearmost(self) -> int:
        point = BAR
        while point and not self.mine[point]:
            point -= 1
        return point

    @property
    def all_home(self) -> bool:
        return self.rearmost <= HOME

    @property
    def all_off(self) -> bool:
        return self.mine[OFF] == CHECKERS

    def steps(self, die: int) -> list[Step]:
        """Every step that `die` allows, rearmost checker first, whatever the other dice need."""
        mine, theirs = self
        rearmost = self.rearmost
        found = []
        for source in (BAR,) if rearmost == BAR else range(rearmost, 0, -1):
            if not mine[source]:
                continue
            target = source - die
            if target > OFF:
                if (blockers := theirs[BAR - target]) < 2:
                    found.append(Step(source, target, die, blockers == 1))
            elif rearmost <= HOME and (target == OFF or source == rearmost):
                found.append(Step(source, OFF, die, False))
        return found

    def after(self, step: Step) -> "Board":
        mine = list(self.mine)
        mine[step.source] -= 1
        mine[step.target] += 1
        if not step.hit:
            return Board(tuple(mine), self.theirs)
        theirs = list(self.theirs)
        theirs[BAR - step.target] = 0
        theirs[BAR] += 1
        return Board(tuple(mine), tuple(theirs))


def side(checkers: Mapping[int, int]) -> Side:
    """A side from `{point: count}`; whatever is not placed is off."""
    placed = [checkers.get(point, 0) for point in range(1, BAR + 1)]
    return (CHECKERS - sum(placed), *placed)


_OPENING_SIDE = side({24: 2, 13: 5, 8: 3, 6: 5})
START = Board(_OPENING_SIDE, _OPENING_SIDE)
