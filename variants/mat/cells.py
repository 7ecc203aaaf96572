"""A row of a record, cut into what each player did. Programs differ in spelling, and in their columns."""

import re
from dataclasses import dataclass
from enum import Enum, auto

from variants.board import Roll

_RIGHT_COLUMN = 10
"""A cell that starts this far after the row's number belongs to the player on the right."""


class Act(Enum):
    ROLL = auto()
    DOUBLE = auto()
    TAKE = auto()
    DROP = auto()
    RESIGN = auto()
    """Only a marker, which programs put in either column. The `WIN` after it says who won what."""
    WIN = auto()
    LOSE = auto()
    POSITION = auto()
    UNREADABLE = auto()


_WORDS = {
    Act.DOUBLE: "(?:re)?doubles?|beavers?|raccoons?",
    Act.TAKE: "takes?|accepts?",
    Act.DROP: "drops?|pass(?:es)?|rejects?|refuses?|declines?",
    Act.RESIGN: "resign(?:s|ed)?|forfeits?",
    Act.WIN: "wins?|won",
    Act.LOSE: "loss?es",
}
_START = re.compile(
    r"(?P<ROLL>(?:\d\d|(?<!\S)\d[-,]\d) ?:)|"
    + "|".join(rf"\b(?P<{act.name}>{words})\b(?!')" for act, words in _WORDS.items()),
    re.IGNORECASE | re.ASCII,
)
NUMBER = re.compile(r"\s*[0-9]{1,6} ?[).]")
# Backgammon Galaxy begins the result's row, number and all, in the empty column beside the last move.
_RESULT_ROW = re.compile(r"(?<=[^\s(])\s+[0-9]{1,6}\)(?=\s+(?:wins?|loss?es|resign))", re.IGNORECASE)
# Snowie and eXtreme Gammon follow "Illegal play" with the position in brackets, names and all.
_POSITION_DUMP = re.compile(r"\(\s*-?[0-9]+;[^;]*;.*;\s*\)")
_REMARK = re.compile(r"\{[^{}]*\}|\[[^\[\]]*\]|(?:[;#]|//).*")
_NO_PLAY = re.compile(r"\(?(?:(?:can ?not|can['’]?t|no|unable to) (?:legal )?(?:move|play)s?|-*)\)?\.?")


@dataclass(frozen=True)
class Cell:
    line: int
    seat: int | None
    """By its column; None where the file has lost its indentation."""
    act: Act
    text: str

    @property
    def roll(self) -> Roll | None:
        """None for what no dice can show, such as the 00 of a player who resigned instead of rolling."""
        dice = [int(digit) for digit in self.text.partition(":")[0] if digit.isdecimal()]
        return Roll(*dice) if len(dice) == 2 and all(1 <= die <= 6 for die in dice) else None

    @property
    def play(self) -> str:
        """In the notation that the engine reads; empty where the record gives none."""
        text = re.sub("[?!]", "", self.text.partition(":")[2].lower()).strip()
        if _NO_PLAY.fullmatch(text):
            return ""
        text = re.sub(r" ?[-–/] ?", "/", text)
        text = re.sub(r"\bb(?=/)", "bar", text)
        text = re.sub(r"(?<=/)o\b", "off", text)
        return " ".join(word for word in text.split() if word != "0/0")  # A die left over at the very end.

    @property
    def points(self) -> int | None:
        found = re.search("[0-9]{1,9}", self.text)
        return int(found[0]) if found else None


def without_remarks(line: str) -> str:
    """Blanked and not cut out, so that what follows stays in its column."""
    return _REMARK.sub(lambda remark: " " * len(remark[0]), _POSITION_DUMP.sub("", line)).rstrip()


def cut(number: int, row: str, margin: int) -> list[Cell]:
    """The cells of line `number`, or none if it is prose. The rows' numbers end at column `margin`."""
    if again := _RESULT_ROW.search(row):
        rest = row[again.start() :]
        return cut(number, row[: again.start()], margin) + cut(number, rest, len(again[0]))
    numbered = NUMBER.match(row)
    begin = numbered.end() if numbered else 0
    starts = list(_START.finditer(row, begin))
    if stray := row[begin : starts[0].start() if starts else None].strip():
        prose = not numbered and (not starts or any(map(str.isalpha, stray)) or stray.startswith("|"))
        return [] if prose else [Cell(number, None, Act.UNREADABLE, stray)]
    if not starts:
        return []
    first = int(starts[0].start() - margin >= _RIGHT_COLUMN)
    flush = not numbered and len(starts) == 1 and starts[0].start() < 2
    ends = [*(start.start() for start in starts[1:]), len(row)]
    # A long play pushes its neighbour along, so only the first cell is placed by its column.
    return [
        Cell(
            number,
            None if flush else (first + index) % 2,
            Act[start.lastgroup or ""],
            " ".join(row[start.start() : end].split()),
        )
        for index, (start, end) in enumerate(zip(starts, ends, strict=True))
    ]
