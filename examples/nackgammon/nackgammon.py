"""Nackgammon for Boxcars: backgammon from a deeper start."""

from variants.board import Board, side
from variants.diagram import Diagram
from variants.plugin import CubeUse, Variant

_SIDE = side({24: 2, 23: 2, 13: 4, 8: 3, 6: 4})


class Nackgammon(Variant):
    slug = "nackgammon"
    name = "Nackgammon"
    summary = "Backgammon with four checkers at the back."
    rules = (
        "Play regular backgammon, but start with two checkers on your 23 point: one from your 13 point "
        "and one from your 6 point.",
    )
    start = Board(_SIDE, _SIDE)
    cube = CubeUse.ON
    diagrams = (Diagram("4-3 at the start: two back checkers meet on the 20 point.", (4, 3), "24/20 23/20"),)
