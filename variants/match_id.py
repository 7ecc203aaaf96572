"""GNU Backgammon Match IDs, and the pair `Position ID:Match ID` that it copies and pastes.

The fields of `_WIDTHS` are packed little-endian into 9 bytes and written in Base64. Its players are seats.
"""

import base64
import re

from variants import position_id
from variants.board import Board, Roll
from variants.faults import Fault
from variants.match import Cube
from variants.situation import Situation, Stage

_WIDTHS = {
    "cube": 4,
    "owner": 2,
    "mover": 1,
    "crawford": 1,
    "stage": 3,
    "turn": 1,
    "doubled": 1,
    "resigned": 2,
    "high": 3,
    "low": 3,
    "length": 15,
    "first": 15,
    "second": 15,
    "no_jacoby": 1,
}
_CENTRED = 3


def encode(situation: Situation) -> str:
    high, low = situation.roll or (0, 0)
    cube = situation.cube
    fields = vars(situation) | {
        "cube": cube.value.bit_length() - 1,
        "owner": _CENTRED if cube.owner is None else cube.owner,
        "high": high,
        "low": low,
        "first": situation.score[0],
        "second": situation.score[1],
        "no_jacoby": not situation.jacoby,
    }
    bits = 0
    for name, width in reversed(_WIDTHS.items()):
        bits = bits << width | fields[name]
    return base64.b64encode(bits.to_bytes(9, "little")).decode()


def decode(text: str, board: Board) -> Situation:
    if not re.fullmatch(r"[A-Za-z0-9+/]{12}", text):
        raise Fault("A Match ID is 12 characters long, such as cAngAAAAAAAE.")
    bits, fields = int.from_bytes(base64.b64decode(text), "little"), {}
    for name, width in _WIDTHS.items():
        bits, fields[name] = divmod(bits, 1 << width)
    if bits or fields["stage"] > max(Stage) or fields["owner"] not in (0, 1, _CENTRED):
        raise Fault("That Match ID is impossible: it has bits set that mean nothing.")
    dice = sorted((fields["high"], fields["low"]), reverse=True)
    return Situation(
        board,
        fields["mover"],
        fields["turn"],
        roll=Roll(*dice) if any(dice) else None,
        cube=Cube(1 << fields["cube"], None if fields["owner"] == _CENTRED else fields["owner"]),
        doubled=bool(fields["doubled"]),
        resigned=fields["resigned"],
        length=fields["length"],
        score=(fields["first"], fields["second"]),
        crawford=bool(fields["crawford"]),
        # Older IDs end before this bit, and no match has the rule.
        jacoby=not (fields["no_jacoby"] or fields["length"]),
        stage=Stage(fields["stage"]),
    ).checked()


def encode_pair(situation: Situation) -> str:
    return f"{position_id.encode(situation.board)}:{encode(situation)}"


def decode_pair(text: str) -> Situation:
    position, colon, match = text.partition(":")
    if not colon:
        raise Fault("Give a Position ID, a colon and a Match ID, such as 4HPwATDgc/ABMA:cAngAAAAAAAE.")
    return decode(match.strip(), position_id.decode(position.strip()))
