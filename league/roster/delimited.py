"""From text to lines of cells, by whichever separator it uses."""

import re
from collections.abc import Iterator
from itertools import islice

from league.roster import headers, values
from league.roster.limits import MAX_CELLS, MAX_COLUMNS, MAX_LINES, too_many_cells
from league.roster.table import Line, Table, tidy

# The comma is last: on a tie, it is the one more likely to be part of a name or a rating.
_SEPARATORS = ("\t", ";", "|", ",")
_DECLARED = re.compile(r'\s*"?sep=([^\w\n"])"?[,;\t ]*$', re.IGNORECASE | re.MULTILINE)


def split(text: str) -> Table:
    text = text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    if declared := _DECLARED.match(text):
        separator = declared[1]
        text = "\n" * declared[0].count("\n") + text[declared.end() :]
    else:
        separator = _separator(text.lstrip()[:100_000])
    return Table(list(islice(_lines(text, separator), MAX_LINES)), separator)


def _separator(sample: str) -> str:
    """The one that brings out a header, or else the most addresses and ratings. "" for one column."""
    fits = {separator: _fit(sample, separator) for separator in ("", *_SEPARATORS)}
    return max(fits, key=fits.__getitem__)


def _fit(sample: str, separator: str) -> tuple[int, int, bool]:
    lines = list(islice(_lines(sample, separator), headers.SEARCHED_LINES))
    header = headers.find(lines)
    divided = [line for line in lines if line.width > 1]
    known = sum(
        any(map(values.is_address, line.cells.values())) + any(map(values.is_number, line.cells.values()))
        for line in divided
    )
    # "Lee, Ann" in a list of names is one name; any other separator is meant.
    meant = any(
        separator != "," or not re.fullmatch(r"[^,]*(, [^,]+)?", row) for row in sample.split("\n")[:50]
    )
    named = len(headers.roles(header)) if header and len(header.cells) > 1 else 0
    return named, known, bool(divided) and meant


def _lines(text: str, separator: str) -> Iterator[Line]:
    # The csv module lets one stray quotation mark swallow the rest of the file. Here a cell is quoted
    # only if the quotation closes where the cell ends.
    stop = re.escape(separator) + r"\n"
    padding = rf"[^\S{stop}]*+"
    cell = re.compile(rf'(?:{padding}"((?:[^"]++|"")*+)"{padding}|([^{stop}]*+))([{stop}]|\Z)')
    empty_lines = re.compile(rf"[\s{stop}]*\n")
    position, number, budget = 0, 1, MAX_CELLS
    while position < len(text):
        if empty := empty_lines.match(text, position):
            position, number = empty.end(), number + empty[0].count("\n")
        start, cells, width = position, {}, 0
        for found in cell.finditer(text, position):
            quoted, plain, end = found.groups()
            if content := tidy(plain if quoted is None else quoted.replace('""', '"')):
                cells[width] = content
            position, width = found.end(), width + 1
            if width > budget or (cells and width > MAX_COLUMNS):
                raise too_many_cells()
            if end in ("\n", ""):
                break
        if cells:
            yield Line(number, cells, width)
        number, budget = number + text.count("\n", start, position), budget - width
