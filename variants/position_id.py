"""GNU Backgammon Position IDs.

For the other player and then the mover, each point from 1 to the bar gives a 1 bit per checker and a
closing 0. The 80 bits are packed little-endian and written in Base64 without padding.
"""

import base64
import re

from variants.board import BAR, CHECKERS, HOME, Board, Side
from variants.faults import Fault

_BITS = ["0" + "1" * count for count in range(CHECKERS + 1)]


def encode(board: Board) -> str:
    bits = int("".join([_BITS[count] for count in reversed(board.theirs[1:] + board.mine[1:])]), 2)
    return base64.b64encode(bits.to_bytes(10, "little")).decode()[:14]


def decode(text: str) -> Board:
    """The position that `text` names, which may be a finished one."""
    if not re.fullmatch(r"[A-Za-z0-9+/]{14}", text):
        raise Fault("A Position ID is 14 characters long, such as 4HPwATDgc/ABMA.")
    bits = f"{int.from_bytes(base64.b64decode(text + '=='), 'little'):080b}"[::-1]
    counts = [len(run) for run in bits.split("0")]
    theirs, mine = counts[:BAR], counts[BAR : 2 * BAR]
    if max(sum(mine), sum(theirs)) > CHECKERS or any(counts[2 * BAR :]):
        raise Fault(f"That position is impossible: a side has more than {CHECKERS} checkers.")
    return checked(Board(bytes([CHECKERS - sum(mine), *mine]), bytes([CHECKERS - sum(theirs), *theirs])))


def checked(board: Board) -> Board:
    """Itself, if a game could stand so."""
    for point in range(1, BAR):
        if board.mine[point] and board.opposing(point):
            raise Fault(f"That position is impossible: both sides are on the mover's {point} point.")
    if _shuts_out(board.mine, board.theirs) and _shuts_out(board.theirs, board.mine):
        raise Fault("That position is impossible: both sides are on the bar against a closed board.")
    return board


def _shuts_out(one: Side, other: Side) -> bool:
    return other[BAR] > 0 and min(one[1 : HOME + 1]) >= 2
