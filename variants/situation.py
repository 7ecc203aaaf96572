"""A moment of a match as other programs exchange it: the checkers, dice, cube and score, but no variant."""

from dataclasses import dataclass, field
from enum import IntEnum

from variants.board import Board, Roll
from variants.faults import Fault
from variants.match import Cube, MatchPlay

LARGEST = 2**15 - 1
"""The longest match, and the highest score, that a Match ID can hold."""


class Stage(IntEnum):
    """Numbered as in a Match ID."""

    NO_GAME = 0
    PLAYING = 1
    OVER = 2
    RESIGNED = 3
    DROPPED = 4


@dataclass(frozen=True)
class Situation:
    board: Board
    """As `mover` sees it."""
    mover: int
    turn: int
    """Who must act: not `mover`, while a double or a resignation awaits its answer."""
    roll: Roll | None = None
    """The higher die first."""
    cube: Cube = field(default_factory=Cube)
    doubled: bool = False
    resigned: int = 0
    """The points on offer, before the cube."""
    length: int = 0
    """0 for a money game, which only other programs play."""
    score: tuple[int, int] = (0, 0)
    crawford: bool = False
    jacoby: bool = False
    stage: Stage = Stage.PLAYING
    """Always that in ours, even after the last checker: GNU Backgammon sets up no board otherwise."""

    @classmethod
    def of(cls, play: MatchPlay) -> "Situation":
        game, offer = play.game, play.offer
        # Other programs know one question at a time, and no choice of rules.
        resigned = offer.points if offer and offer.seat == game.mover else 0
        return cls(
            game.board,
            game.mover,
            turn=1 - game.mover if resigned or play.doubled else game.mover,
            roll=game.roll and Roll(max(game.roll), min(game.roll)),
            cube=play.cube,
            doubled=play.doubled,
            resigned=resigned,
            length=play.length,
            score=play.score,
            crawford=play.crawford,
        )

    def checked(self) -> "Situation":
        """Itself, if a match could stand so."""
        if self.roll and not all(1 <= die <= 6 for die in self.roll):
            raise Fault(f"That position is impossible: its dice are {self.roll}.")
        if self.roll and self.doubled:
            raise Fault("That position is impossible: a double is offered after the roll.")
        if max(self.length, *self.score) > LARGEST:
            raise Fault(f"That position is impossible: its length or score is over {LARGEST}.")
        if self.stage is Stage.PLAYING and 0 < self.length <= max(self.score):
            raise Fault(f"That position is impossible: a side has {max(self.score)} of {self.length} points.")
        return self
