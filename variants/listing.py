"""The distinct plays of a regular turn, listed without its graph of steps.

It gives what walking the graph gives, in the same order, many times faster. A position is one integer here:
a byte for each of the mover's points, and above those a bit for each blot that has been hit. A step adds a
constant to it.
"""

from variants.board import BAR, CHECKERS, HOME, OFF, STEPS, Board, Play, Roll, Side, Step

POINTS = BAR + 1
HITS = 8 * POINTS
_MINE = (1 << HITS) - 1
OUTSIDE = _MINE >> 8 * (HOME + 1) << 8 * (HOME + 1)
SIZE = POINTS + 4

Paths = dict[int, tuple[Step, ...]]
"""Positions, each with the first steps that were found to reach it."""
Move = tuple[int, int, int, tuple[Step, ...], tuple[Step, ...]]
"""A source, what the step adds, the bit of the blot at its target if any, and the step plain and hitting."""


def _move(steps: tuple[Step, ...], blockers: int) -> Move:
    plain, hitting = steps
    change = (1 << 8 * plain.target) - (1 << 8 * plain.source)
    return plain.source, change, blockers << HITS + plain.target, (plain,), (hitting,)


_MOVES = {die: [[_move(pair, blockers) for blockers in (0, 1)] for pair in STEPS[die]] for die in STEPS}
_new = tuple.__new__  # A named tuple's own constructor is written in Python, and takes twice as long.


def distinct_plays(board: Board, roll: Roll) -> list[Play]:
    mine, theirs = board
    start: Paths = {int.from_bytes(mine, "little"): ()}
    paths = (
        _double(start, theirs, roll.first) if roll.is_double else _both(start, theirs, max(roll), min(roll))
    )
    return as_plays(paths, theirs)


def as_plays(paths: Paths, theirs: Side) -> list[Play]:
    after_hits, plays = {0: theirs}, []
    for position, steps in paths.items():
        if (hits := position >> HITS) not in after_hits:
            after_hits[hits] = _without_blots(theirs, hits)
        after = _new(Board, (position.to_bytes(SIZE, "little")[:POINTS], after_hits[hits]))
        plays.append(_new(Play, (steps, after)))
    return plays


def _double(paths: Paths, theirs: Side, die: int) -> Paths:
    moves = open_moves(theirs, die)
    for _ in range(4):
        if not (further := extend(paths, moves, die, {}, rear_first=True)):
            break
        paths = further
    return paths


def _both(start: Paths, theirs: Side, high: int, low: int) -> Paths:
    high_moves, low_moves = open_moves(theirs, high), open_moves(theirs, low)
    by_high, by_low = extend(start, high_moves, high, {}), extend(start, low_moves, low, {})
    # Bearing off the last checker completes a play, whatever dice are left.
    done = {position: steps for position, steps in by_high.items() if position == CHECKERS}
    extend(by_high, low_moves, low, done)
    extend(by_low, high_moves, high, done)
    return done or by_high or by_low or start


def open_moves(theirs: Side, die: int) -> list[Move]:
    """Those that stay on the board and are not blocked, rearmost first."""
    moves = _MOVES[die]
    return [moves[BAR - n][blockers] for n, blockers in enumerate(theirs[die:BAR]) if blockers < 2]


def extend(paths: Paths, moves: list[Move], die: int, found: Paths, *, rear_first: bool = False) -> Paths:
    """Add to `found` each path with one more step. A double's steps need trying in one order only."""
    for position, steps in paths.items():
        mine = position.to_bytes(SIZE, "little")
        highest = steps[-1][0] if rear_first and steps else BAR
        possible = moves if position & OUTSIDE and not mine[BAR] else at_either_end(position, moves, die)
        for source, change, blot, plain, hitting in possible:
            if mine[source] and source <= highest:
                if blot and not position & blot:
                    found.setdefault(position + change + blot, steps + hitting)
                elif (reached := position + change) not in found:
                    found[reached] = steps + plain
    return found


def at_either_end(position: int, moves: list[Move], die: int) -> list[Move]:
    """The moves to try with a checker on the bar, or with all of them home."""
    rearmost = (position & _MINE).bit_length() - 1 >> 3
    if rearmost == BAR:
        return moves[:1] if moves and moves[0][0] == BAR else []
    return [*moves[-HOME:], _MOVES[die][min(die, rearmost)][0]] if rearmost != OFF else []


def _without_blots(theirs: Side, hits: int) -> Side:
    side = bytearray(theirs)
    while hits:
        point = hits.bit_length() - 1
        hits ^= 1 << point
        side[BAR - point] = 0
        side[BAR] += 1
    return bytes(side)
