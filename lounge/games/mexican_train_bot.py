"""A bot that saves a long run of tiles for its own train, and sheds the others where it can."""

from collections.abc import Sequence

from lounge.games.dominoes import Tile, is_double, joined
from lounge.games.game import Json, Move
from lounge.games.mexican_train_state import cost

RUNS_KEPT = 6
"""At each length. The search for the very longest run is exponential."""


def long_run(hand: Sequence[Tile], end: int) -> tuple[Tile, ...]:
    """Tiles of `hand` that can be played one after another on `end`."""
    runs: list[tuple[tuple[Tile, ...], int]] = [((), end)]
    while longer := [
        ((*run, tile), joined(tile, last)[1])
        for run, last in runs
        for tile in hand
        if last in tile and tile not in run
    ]:
        runs = sorted(longer, key=lambda each: -sum(map(cost, each[0])))[:RUNS_KEPT]
    return runs[0][0]


def choose(view: Json, seat: int, moves: Sequence[Move]) -> Move:
    if urgent := [move for move in moves if move.type in ("call", "catch")]:
        return urgent[0]
    if len(moves) == 1:
        return moves[0]
    hand: list[Tile] = [(high, low) for high, low in view["hand"]]
    own = view["trains"][seat]
    run = long_run(hand, own["end"])

    def merit(move: Move) -> tuple[int, ...]:
        if move.type == "decline":
            return (0,)
        tile = (move.details["tile"][0], move.details["tile"][1])
        if move.type == "give":
            # A gift is one tile fewer to shed, unless the bot's own run needs it.
            return (-1 if tile in run else 1, cost(tile))
        at_home = move.details["train"] == seat
        on_plan = tile in run[:1] if at_home else tile not in run
        stranded = is_double(tile) and not any(tile[0] in other for other in hand if other != tile)
        unmarks = at_home and own["marked"]
        return (
            "call" in move.details,
            on_plan,
            unmarks,
            not stranded,
            is_double(tile),
            not at_home,
            cost(tile),
        )

    return max(moves, key=merit)
