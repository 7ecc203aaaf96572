"""From an .xlsx file to lines of cells, a table for each sheet."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from itertools import islice
from typing import Any

import openpyxl
from openpyxl.utils.escape import unescape

from league.roster.limits import MAX_CELLS, MAX_LINES, MAX_UNPACKED, no_roster, too_large
from league.roster.table import Table, lines_of, tidy
from league.roster.values import NO_RESULT
from plumbing.refusals import Refusal

_LAST_ROW = 1_048_576
_LONGEST_STRETCH = 5 * 2**20
_LINK = re.compile(r'=HYPERLINK\("(mailto:[^"]+)"', re.IGNORECASE)


def sheets(data: bytes) -> list[Table]:
    """Those that a person sees, and that have something on them."""
    try:
        _check_size(zipfile.ZipFile(io.BytesIO(data)))
        with warnings.catch_warnings(action="ignore"):  # Of what it would lose in saving.
            shown, typed = (
                openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=each, keep_links=False)
                for each in (True, False)
            )
            return [
                Table(lines, sheet=tidy(sheet.title))
                for sheet in shown.worksheets
                if sheet.sheet_state == "visible"
                and (lines := list(islice(lines_of(_rows(sheet, typed[sheet.title])), MAX_LINES)))
            ]
    except Refusal:
        raise
    except Exception as error:  # openpyxl has no exception of its own for damage.
        raise no_roster("This is no .xlsx workbook, or is damaged. Save it again as .xlsx or CSV.") from error


def _check_size(archive: zipfile.ZipFile) -> None:
    """openpyxl builds all the styles, and each whole row, in memory."""
    if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED:
        raise Refusal.too_large(f"A workbook can unpack to at most {MAX_UNPACKED >> 20} MB. Save it as CSV.")
    tags = 0
    for part in archive.infolist():
        if part.compress_type > zipfile.ZIP_DEFLATED or b"<!DOCTYPE" in (xml := archive.read(part)):
            raise ValueError("Either can expand without a bound.")
        tags += xml.count(b"<") - xml.count(b"</")
        if tags > 2 * MAX_CELLS or max(map(len, re.split(rb"\b(?:row|si)>", xml))) > _LONGEST_STRETCH:
            raise too_large()


def _rows(shown: Any, typed: Any) -> Iterator[tuple[int, list[str]]]:
    for sheet in (shown, typed):
        sheet.reset_dimensions()  # What a sheet declares is often wrong.
    budget = 10 * MAX_CELLS
    for number, (results, formulas) in zip(
        range(1, _LAST_ROW), zip(shown.rows, typed.values, strict=True), strict=False
    ):
        if (budget := budget - len(results)) < 0:
            raise too_large()
        yield number, list(map(_text, results, formulas))


def _text(cell: Any, typed: Any) -> str:
    value = cell.value
    if link := isinstance(typed, str) and "@" not in str(value) and _LINK.match(typed):
        return link[1]
    if value is None and isinstance(typed, str) and cell.data_type == "n":
        # Scripts save any text that begins with = as a formula. One that refers to no cell is that text.
        return NO_RESULT if re.search(r"[A-Z]\$?\d", typed) else typed
    if isinstance(value, float):  # The added zero keeps a true 1.523 from being read as 1,523.
        return re.sub(r"^\d\.\d{3}$", r"\g<0>0", f"{value:.15g}")
    return "" if value is None else unescape(str(value))
