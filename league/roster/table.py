"""Lines of cells: what a text file and a workbook have in common."""

import re
import unicodedata
from dataclasses import dataclass, field

# A terminal's colours, controls, surrogates, and marks of width and direction.
# The joiners stay, for Persian and emoji need them.
_INVISIBLE = re.compile(
    r"\x1b\[[0-9;]*m|[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u061c\u180e\u200b\u200e\u200f\u202a-\u202e"
    r"\u2060-\u206f\ud800-\udfff\ufeff\ufff9-\ufffb\ufffe\uffff]"
)
# Far longer than any name or address, and short enough for every pattern that looks at a cell.
_LONGEST_CELL = 400


@dataclass(frozen=True)
class Line:
    number: int
    cells: dict[int, str]  # by column from 0, in order, without the empty ones
    width: int = 0  # in a text file, the number of cells with the empty ones
    links: dict[int, str] = field(default_factory=dict)  # the mailto: links behind a sheet's cells


@dataclass(frozen=True)
class Table:
    lines: list[Line]  # without the empty ones
    separator: str = ""
    sheet: str = ""


def tidy(text: str) -> str:
    """A cell as a person sees it."""
    text = " ".join(_INVISIBLE.sub("", text.strip()[: _LONGEST_CELL * 4]).split())
    return unicodedata.normalize("NFC", text[:_LONGEST_CELL].strip(" \u200c\u200d"))
