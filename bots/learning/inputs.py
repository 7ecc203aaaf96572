"""What a network is shown: the board, and the variant's own state. Stored weights depend on this layout."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from bots.learning.outlook import Numbers
from variants.board import BAR, CHECKERS, OFF, Board
from variants.rule import State

Sides = NDArray[np.uint8]
"""For each position, the side of the player about to roll and then the other."""
Masks = NDArray[np.int64]

_POINT = np.array([[n == 1, n >= 2, n >= 3, max(n - 3, 0) / 2] for n in range(CHECKERS + 1)], np.float32)
_NUMBERS = np.arange(BAR + 1, dtype=np.float32)
_OWN_BITS = np.array([0, *(2.0**point for point in range(1, BAR + 1))])
_FACING_BITS = np.array([0, *(2.0 ** (BAR - point) for point in range(1, BAR)), 0])
_REACH = np.arange(1, 13)
_DIE = _REACH[:6]
_ON_BOARD = 2**BAR - 2
_VALUES = 10

BOARD_INPUTS = 2 * (4 * (BAR + 1) + 2 * len(_REACH) + len(_DIE) + 5)


def size(state: State) -> int:
    return BOARD_INPUTS + len(_state_inputs(0, state))


def sides(boards: Sequence[Board]) -> Sides:
    return np.frombuffer(b"".join(chain.from_iterable(boards)), np.uint8).reshape(-1, 2, BAR + 1)


def encode(both: Sides, states: Sequence[tuple[int, State]]) -> Numbers:
    """A row for each position. `states` has the seat that is about to roll, and the state."""
    count = len(both)
    blocks = [np.take(_POINT, both, axis=0).reshape(count, -1), _relations(both).reshape(count, -1)]
    if states[0][1]:
        distinct: dict[tuple[int, State], int] = {}
        rows = [distinct.setdefault(each, len(distinct)) for each in states]
        blocks.append(np.array([_state_inputs(*each) for each in distinct])[rows])
    return np.concatenate(blocks, axis=1)


def _relations(both: Sides) -> Numbers:
    """How each side stands to the other. A network learns these slowly from single points."""
    facing = both[:, ::-1]
    held, blots = _mask(both > 0, _OWN_BITS), _mask(facing == 1, _FACING_BITS)
    blocks = _mask(facing > 1, _FACING_BITS)
    rearmost = np.frexp(held | 1)[1] - 1
    pips = both.astype(np.float32) @ _NUMBERS[:, None]
    lead = pips[:, ::-1] - pips
    reached = held >> _REACH
    parts = [
        (reached & blots) > 0,
        ((1 << rearmost) >> _REACH & blocks) > 0,
        np.minimum(np.bitwise_count(reached[..., : len(_DIE)] & ~(blots | blocks) & _ON_BOARD), 3) / 3,
        pips / 100,
        np.tanh(lead / np.sqrt(pips + pips[:, ::-1] + 1) / 2),
        rearmost / BAR,
        rearmost + rearmost[:, ::-1] > BAR,
        both[..., OFF : OFF + 1] / CHECKERS,
    ]
    return np.concatenate(parts, axis=2, dtype=np.float32)


def _mask(points: NDArray[np.bool_], bits: NDArray[np.float64]) -> Masks:
    return (points.reshape(-1, BAR + 1) @ bits).astype(np.int64).reshape(-1, 2, 1)


@lru_cache(maxsize=4096)
def _state_inputs(mover: int, state: State) -> Numbers:
    """Any number may belong to one seat or to both, so each is shown for the mover's seat and for either."""
    shown = np.zeros((3, len(state), _VALUES + 1), np.float32)
    for index, number in enumerate(state):
        shown[[mover, 2], index, min(max(number, 0), _VALUES - 1)] = 1
        shown[[mover, 2], index, _VALUES] = math.copysign(math.log1p(abs(number)), number) / 2
    return shown.ravel()
