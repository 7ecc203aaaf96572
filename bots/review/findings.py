"""What a review finds. Every number is a chance of winning the match, or a change in one, from 0 to 1."""

from dataclasses import dataclass, field
from typing import NamedTuple

from variants.board import Roll
from variants.match import Cube

WORST = 3
TRIFLE = 0.0005
"""A play that costs less is shown as costing nothing, and so is not among the worst."""


class Turn(NamedTuple):
    seq: int
    """The log entry that ended it; 0 for the start."""
    game: int
    chances: float
    """Seat 0's, after it."""


@dataclass
class Account:
    """One player's. Luck has either sign, and the rest are costs."""

    luck: float = 0
    plays: float = 0
    cube: float = 0
    choices: float = 0
    conceded: float = 0
    """Given up by resigning, by accepting too small a resignation, or on time."""

    @property
    def errors(self) -> float:
        return self.plays + self.cube + self.choices


class Option(NamedTuple):
    play: str
    chances: float
    """The mover's, after it."""


@dataclass(frozen=True)
class Mistake:
    seq: int
    seat: int
    game: int
    score: tuple[int, int]
    cube: Cube | None
    rules: str
    position: str
    """Before the play, as the mover sees it."""
    dice: Roll
    played: Option
    best: Option

    @property
    def cost(self) -> float:
        return self.best.chances - self.played.chances


@dataclass
class Review:
    turns: list[Turn]
    accounts: tuple[Account, Account] = field(default_factory=lambda: (Account(), Account()))
    worst: list[Mistake] = field(default_factory=list)

    def note(self, mistake: Mistake) -> None:
        self.accounts[mistake.seat].plays += mistake.cost
        if mistake.cost >= TRIFLE:
            self.worst = sorted([*self.worst, mistake], key=lambda each: -each.cost)[:WORST]
