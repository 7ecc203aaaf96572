"""The legal plays of a roll, as a graph of steps that variants can narrow."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from variants.board import Board, Roll, Step


class Play(NamedTuple):
    """All the steps of a turn, and the board after them, still seen by the player who made them."""

    steps: tuple[Step, ...]
    board: Board


class Allowed(NamedTuple):
    """The steps that a rule leaves at a fork, and what to tell a player who tries another."""

    steps: Iterable[Step]
    why: str


@dataclass(frozen=True, eq=False, slots=True)
class Fork:
    """A moment in a turn: the board so far, and each step that continues a legal play.

    Every path from the first fork to one without branches is a legal play, in a legal order.
    """

    board: Board
    branches: Mapping[Step, "Fork"]
    why: str = ""

    def plays(self) -> list[Play]:
        """Each play once: two orders of steps that reach the same position are the same play."""
        found: dict[Board, Play] = {}
        seen: set[Fork] = set()

        def walk(fork: Fork, steps: tuple[Step, ...]) -> None:
            seen.add(fork)
            if not fork.branches:
                found.setdefault(fork.board, Play(steps, fork.board))
            for step, following in fork.branches.items():
                if following not in seen:
                    walk(following, (*steps, step))

        walk(self, ())
        return list(found.values())

    def keep(self, allow: Callable[["Fork", Step | None], Allowed]) -> "Fork":
        """Narrow the plays step by step. `allow` gets each fork and the step that led to it."""
        narrowed: dict[tuple[Fork, Step | None], Fork] = {}

        def walk(fork: Fork, previous: Step | None) -> Fork:
            if not fork.branches:
                return fork
            if (fork, previous) not in narrowed:
                steps, why = allow(fork, previous)
                branches = {step: walk(fork.branches[step], step) for step in steps}
                if not branches:
                    raise ValueError(f"A variant must leave at least one step; this one left none: {why}")
                unchanged = len(branches) == len(fork.branches)
                narrowed[fork, previous] = Fork(fork.board, branches, fork.why if unchanged else why)
            return narrowed[fork, previous]

        return walk(self, None)


def without(dice: tuple[int, ...], die: int) -> tuple[int, ...]:
    return dice[1:] if dice[0] == die else dice[:-1]


# A turn's graph is wanted when it is shown, and again when the play comes in.
@lru_cache(maxsize=128)
def regular_plays(board: Board, roll: Roll) -> Fork:
    """The plays of regular backgammon: as many dice as possible, and the higher if only one."""
    explored: dict[tuple[Board, tuple[int, ...]], tuple[Fork, int]] = {}

    def explore(board: Board, dice: tuple[int, ...]) -> tuple[Fork, int]:
        """The fork at `board`, and how many of `dice` its plays use."""
        if known := explored.get((board, dice)):
            return known
        branches: dict[Step, Fork] = {}
        # Bearing off the last checker completes a play, whatever dice are left.
        most = len(dice) if board.all_off else 0
        for die in dict.fromkeys(dice):
            left = without(dice, die)
            for step in board.steps(die):
                following, used = explore(board.after(step), left)
                if used + 1 > most:
                    most, branches = used + 1, {}
                if used + 1 == most:
                    branches[step] = following
        explored[board, dice] = Fork(board, branches), most
        return explored[board, dice]

    first, used = explore(board, roll.dice)
    if used == 1:
        higher = max(step.die for step in first.branches)
        return Fork(board, {step: fork for step, fork in first.branches.items() if step.die == higher})
    return first
