"""A worked example on a variant's page."""

from collections.abc import Mapping
from dataclasses import dataclass

from variants.board import Board, side


@dataclass(frozen=True)
class Diagram:
    """A roll and, unless the roll is the point, its play. The referee plays it, so it has to be legal."""

    caption: str
    roll: tuple[int, int]
    play: str | None = None
    mine: Mapping[int, int] | None = None
    theirs: Mapping[int, int] | None = None
    """`{point: checkers}`, each in its owner's numbering. A side that is left out stands as at the start."""
    choose: str | None = None

    def position(self, start: Board) -> Board:
        return Board(
            side(self.mine) if self.mine else start.mine, side(self.theirs) if self.theirs else start.theirs
        )
