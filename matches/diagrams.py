"""A variant's diagrams, played by the engine for the board to draw."""

from typing import Any

from variants import notation, position_id
from variants.board import Roll
from variants.diagram import Diagram
from variants.game import Game
from variants.plugin import Variant


def played(variant: Variant, diagram: Diagram) -> dict[str, Any]:
    game = Game.new(variant, diagram.position(variant.start)).rolled(Roll(*diagram.roll))
    if diagram.choose:
        game = game.chosen(diagram.choose)
    before, steps = game.board, ""
    if diagram.play is not None:
        play = game.read(diagram.play)
        game, steps = game.played(play), notation.write(play.steps)
    return {
        "caption": diagram.caption,
        "position": position_id.encode(before),
        "dice": diagram.roll,
        "play": steps,
        "marks": [game.display.marks[0], []],
        "winner": game.result and game.result.winner,
    }
