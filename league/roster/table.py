"""Lines of cells: what a text file and a workbook have in common."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from league.roster.limits import MAX_CELLS, too_large

# A terminal's colours, controls, surrogates, and marks of width and direction.
# The joiners stay, for Persian and emoji need them.
_INVISIBLE = re.compile(
    r"\x1b\[[0-9;]*m|[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u061c\u180e\u200b\u200e\u200f\u202a-\u202e"
    r"\u2060-\u206f\ud800-\udfff\ufeff\ufff9-\ufffb\ufffe\uffff]"
)
# Far longer than any name or address, and short enough for every pattern that looks at a cell.
_LONGEST_CELL = 400
# Ruled lines, bare separators, a chat's code fence, and units such as "(optional)".
_DECORATION = re.compile(r"[-–—=_+:|,; ]+|```\w*|\([^@\d]*\)")


@dataclass(frozen=True)
class Line:
    number: int
    cells: dict[int, str]  # by column from 0, in order, without the empty ones
    width: int  # with the empty ones


@dataclass(frozen=True)
class Table:
    lines: list[Line]
    separator: str = ""
    sheet: str = ""


def lines_of(rows: Iterable[tuple[int, Sequence[str]]]) -> Iterator[Line]:
    """From numbered rows, without those that only decorate."""
    budget = MAX_CELLS
    for number, row in rows:
        if any(row) and (budget := budget - len(row)) < 0:
            raise too_large()
        cells = {column: text for column, cell in enumerate(row) if cell and (text := tidy(cell))}
        if not all(map(_DECORATION.fullmatch, cells.values())):
            yield Line(number, cells, len(row))


def tidy(text: str) -> str:
    """A cell as a person sees it."""
    text = " ".join(_INVISIBLE.sub("", text.strip()[: _LONGEST_CELL * 4]).split())
    return unicodedata.normalize("NFC", text[:_LONGEST_CELL].strip(" \u200c\u200d"))
