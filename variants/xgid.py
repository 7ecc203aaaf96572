"""XGIDs, the position IDs of eXtreme Gammon.

    XGID=checkers:cube:owner:mover:dice:bottom's score:top's score:rule:length:highest cube

The checkers run from the top player's bar, over the bottom player's points 1 to 24, to the bottom player's
bar. A letter counts them, in capitals for the bottom player. Cubes are powers of two; the bottom player is 1
and the top player -1. Seat 1 is at the bottom, as in GNU Backgammon. There is no field for a resignation.
"""

import re

from variants import position_id
from variants.board import BAR, CHECKERS, Board, Roll, side
from variants.faults import Fault
from variants.match import Cube
from variants.situation import Situation

_SIGNS = {1: "1", 0: "-1", None: "0"}
_SEATS = {sign: seat for seat, sign in _SIGNS.items()}
_COUNTS = "-abcdefghijklmno"
_FORM = re.compile(
    r"(?:XGID=)?(?P<checkers>[-a-oA-O]{26}):(?P<cube>\d|1[0-5]):(?P<owner>-1|0|1):(?P<mover>-?1)"
    r":(?P<dice>00|[1-6]{2}|[DBR]):(?P<bottom>\d{1,5}):(?P<top>\d{1,5}):(?P<rule>[0-3]):(?P<length>\d{1,5})"
    r"(?::\d{1,2})?",
    re.ASCII,
)
_EXAMPLE = "XGID=-b----E-C---eE---c-e----B-:0:0:1:52:0:0:0:7:10"


def encode(situation: Situation) -> str:
    bottom, top = situation.board if situation.mover else situation.board.flipped()
    points = (
        _COUNTS[bottom[point]].upper() if bottom[point] else _COUNTS[top[BAR - point]]
        for point in range(1, BAR)
    )
    fields = [
        _COUNTS[top[BAR]] + "".join(points) + _COUNTS[bottom[BAR]].upper(),
        situation.cube.value.bit_length() - 1,
        _SIGNS[situation.cube.owner],
        _SIGNS[situation.mover],
        "D" if situation.doubled else "".join(map(str, situation.roll or (0, 0))),
        *reversed(situation.score),
        int(situation.crawford if situation.length else situation.jacoby),
        situation.length,
        10,  # The usual limit, which no match reaches.
    ]
    return "XGID=" + ":".join(map(str, fields))


def decode(text: str) -> Situation:
    if not (found := _FORM.fullmatch(text.strip())):
        raise Fault(f"An XGID is 26 letters or dashes and then its numbers, such as {_EXAMPLE}.")
    dice, length, rule = found["dice"], int(found["length"]), int(found["rule"])
    if dice in ("B", "R"):
        raise Fault("That XGID holds a beaver or a raccoon, which Boxcars does not play.")
    if length and rule > 1:
        raise Fault("That XGID is impossible: it allows beavers in a match.")
    mover, board = int(found["mover"] == "1"), _board(found["checkers"])
    return Situation(
        board if mover else board.flipped(),
        mover,
        turn=1 - mover if dice == "D" else mover,
        roll=None if dice in ("D", "00") else Roll(int(max(dice)), int(min(dice))),
        cube=Cube(1 << int(found["cube"]), _SEATS[found["owner"]]),
        doubled=dice == "D",
        length=length,
        score=(int(found["top"]), int(found["bottom"])),
        crawford=bool(length and rule),
        jacoby=bool(not length and rule % 2),
    ).checked()


def _board(checkers: str) -> Board:
    """As the bottom player sees it."""
    if checkers[0].isupper() or checkers[BAR].islower():
        raise Fault("That position is impossible: a checker is on the other side's bar.")
    bottom = {point: _COUNTS.index(each.lower()) for point, each in enumerate(checkers) if each.isupper()}
    top = {BAR - point: _COUNTS.index(each) for point, each in enumerate(checkers) if each.islower()}
    if max(sum(bottom.values()), sum(top.values())) > CHECKERS:
        raise Fault(f"That position is impossible: a side has more than {CHECKERS} checkers.")
    return position_id.checked(Board(side(bottom), side(top)))
