"""The graph of a regular turn as a table, made with the integers of `listing` and with no forks."""

from typing import NamedTuple

from variants.board import BAR, CHECKERS, Board, Play, Roll, Side
from variants.listing import OUTSIDE, SIZE, Move, Paths, as_plays, at_either_end, extend, open_moves

Row = list[list[int]]
"""The steps from one fork: source, target, die, 1 if it hits, and where it leads."""


class Chart(NamedTuple):
    """A step leads to the fork of that number or, if it is negative, ends play number -1 minus it."""

    forks: list[Row]
    rules: list[str]
    """For each fork, the rule that has narrowed it, if one has."""
    plays: list[Play]


def regular_chart(board: Board, roll: Roll) -> Chart:
    mine, theirs = board
    start: Paths = {int.from_bytes(mine, "little"): ()}
    forks, ends = (
        _double(start, theirs, roll.first) if roll.is_double else _both(start, theirs, max(roll), min(roll))
    )
    return Chart(forks or [[]], [""] * max(1, len(forks)), as_plays(ends or start, theirs))


class _Level:
    """The positions that one more step reaches, numbered from `first` upwards, or from -1 downwards."""

    def __init__(self, first: int) -> None:
        self.first, self.stride = first, 1 if first > 0 else -1
        self.paths: Paths = {}
        self.numbers: dict[int, int] = {}

    def rows(self, before: Paths, moves: list[Move], die: int) -> list[Row]:
        rows, paths, numbers = [], self.paths, self.numbers
        for position, steps in before.items():
            mine, row = position.to_bytes(SIZE, "little"), []
            possible = moves if position & OUTSIDE and not mine[BAR] else at_either_end(position, moves, die)
            for source, change, blot, step, hitting in possible:
                if mine[source]:
                    reached, hit = position + change, 0
                    if blot and not position & blot:
                        reached, hit, step = reached + blot, 1, hitting
                    if not (number := numbers.get(reached)):
                        number = numbers[reached] = self.first + self.stride * len(paths)
                        paths[reached] = steps + step
                    row.append([source, source - die if source > die else 0, die, hit, number])
            rows.append(row)
        return rows


def _double(paths: Paths, theirs: Side, die: int) -> tuple[list[Row], Paths]:
    moves, depth, any_one = open_moves(theirs, die), 0, paths
    # However a double is played, it has the same number of steps.
    while depth < 4 and (further := extend(any_one, moves, die, {})):
        depth, any_one = depth + 1, dict([further.popitem()])
    forks: list[Row] = []
    for left in reversed(range(depth)):
        level = _Level(len(forks) + len(paths) if left else -1)
        forks += level.rows(paths, moves, die)
        paths = level.paths
    return forks, paths


def _both(start: Paths, theirs: Side, high: int, low: int) -> tuple[list[Row], Paths]:
    moves, ends = {die: open_moves(theirs, die) for die in (high, low)}, _Level(-1)
    forks: list[Row] = [[]]
    for die, other in ((high, low), (low, high)):
        halfway = _Level(1)
        [row] = halfway.rows(start, moves[die], die)
        if (
            CHECKERS in halfway.paths
        ):  # Bearing off the last checker completes a play, whatever dice are left.
            forks[0] += ends.rows(start, moves[die], die)[0]
            continue
        for step, following in zip(row, ends.rows(halfway.paths, moves[other], other), strict=True):
            if following:
                step[-1] = len(forks)
                forks[0].append(step)
                forks.append(following)
    for die in (high, low):  # If both can't be played, the higher is.
        forks[0] = forks[0] or ends.rows(start, moves[die], die)[0]
    return forks, ends.paths
