"""From text to lines of cells, by whichever separator it uses."""

import csv
import re
from collections.abc import Iterator
from itertools import islice

from league.roster import headers, values
from league.roster.limits import MAX_LINES, no_roster
from league.roster.table import Table, lines_of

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
    return Table(list(islice(lines_of(_rows(text, separator)), MAX_LINES)), separator)


def _separator(sample: str) -> str:
    """The one that brings out a header, or else the most addresses and ratings. "" for one column."""
    fits = {separator: _fit(sample, separator) for separator in ("", *_SEPARATORS)}
    return max(fits, key=fits.__getitem__)


def _fit(sample: str, separator: str) -> tuple[int, int, bool]:
    lines = list(islice(lines_of(_rows(sample, separator)), headers.SEARCHED_LINES))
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


def _rows(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    delimiter = separator or "\x1f"
    unpadded = re.sub(rf'"[ \xa0]+(?=[{re.escape(delimiter)}\n])', '"', text)
    lines, done = re.findall(r".*\n?", unpadded), 0
    while done < len(lines):
        rest = (lines[number] for number in range(done, len(lines)))
        reader = csv.reader(rest, delimiter=delimiter, skipinitialspace=True, strict=True)
        start = done
        try:
            for row in reader:
                if row:
                    yield done + 1, row
                done = start + reader.line_num
        except csv.Error:  # A stray quotation mark must spoil its own line, and not swallow the rest.
            if len(lines[done]) > csv.field_size_limit():
                raise no_roster(f"Line {done + 1} is far too long for a roster.") from None
            yield done + 1, lines[done].split(delimiter)
            done += 1
