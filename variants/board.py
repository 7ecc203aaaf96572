"""The board, the dice, and what one die lets one checker do."""

from collections.abc import Mapping
from typing import NamedTuple

OFF = 0
HOME = 6
BAR = 25
CHECKERS = 15

Side = bytes
"""How many checkers one player has on each point, from their own side: 0 is off and 25 is the bar."""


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


def _steps(source: int, die: int) -> tuple[Step, ...]:
    return tuple(Step(source, max(source - die, OFF), die, hit) for hit in (False, True))


STEPS = {die: [_steps(source, die) for source in range(BAR + 1)] for die in range(1, 7)}
"""Every step, made once: `STEPS[die][source][hit]`."""


class Play(NamedTuple):
    """All the steps of a turn, and the board after them, still seen by the player who made them."""

    steps: tuple[Step, ...]
    board: "Board"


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
        return len(self.mine.rstrip(b"\0")) - 1

    @property
    def all_home(self) -> bool:
        return self.rearmost <= HOME

    @property
    def all_off(self) -> bool:
        return self.mine[OFF] == CHECKERS

    def steps(self, die: int) -> list[Step]:
        """Every step that `die` allows, rearmost checker first, whatever the other dice need."""
        mine, theirs = self
        rearmost, steps = self.rearmost, STEPS[die]
        found = []
        for source in (BAR,) if rearmost == BAR else range(rearmost, 0, -1):
            if not mine[source]:
                continue
            target = source - die
            if target > OFF:
                if (blockers := theirs[BAR - target]) < 2:
                    found.append(steps[source][blockers])
            elif rearmost <= HOME and (target == OFF or source == rearmost):
                found.append(steps[source][False])
        return found

    def after(self, step: Step) -> "Board":
        mine = bytearray(self.mine)
        mine[step.source] -= 1
        mine[step.target] += 1
        if not step.hit:
            return tuple.__new__(Board, (bytes(mine), self.theirs))  # `Board(...)` takes twice as long.
        theirs = bytearray(self.theirs)
        theirs[BAR - step.target] = 0
        theirs[BAR] += 1
        return Board(bytes(mine), bytes(theirs))


def side(checkers: Mapping[int, int]) -> Side:
    """A side from `{point: count}`; whatever is not placed is off."""
    placed = [checkers.get(point, 0) for point in range(1, BAR + 1)]
    return bytes([CHECKERS - sum(placed), *placed])


_OPENING_SIDE = side({24: 2, 13: 5, 8: 3, 6: 5})
START = Board(_OPENING_SIDE, _OPENING_SIDE)
