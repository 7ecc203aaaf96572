"""From an .xlsx file to lines of cells, a table for each sheet."""

import re
import zipfile
import zlib
from xml.parsers.expat import ExpatError

from openpyxl.utils.cell import column_index_from_string
from openpyxl.utils.escape import unescape

from league.roster.archive import Archive
from league.roster.limits import MAX_COLUMNS, MAX_LINES, no_roster, too_many_cells
from league.roster.table import Line, Table, tidy
from league.roster.values import NO_RESULT

# zipfile raises RuntimeError for a password or a feature that it lacks.
_DAMAGE = (
    zipfile.BadZipFile,
    zlib.error,
    ExpatError,
    EOFError,
    RuntimeError,
    ValueError,
    LookupError,
    OverflowError,
)
_REFERENCE = re.compile(r"\b([A-Z]{1,3})\$?([0-9]{1,7})\b")
_LINK_FORMULA = re.compile(r'HYPERLINK\("(mailto:[^"]{1,400})"(?:[,;] ?"([^"]*)")?', re.IGNORECASE)


def sheets(data: bytes) -> list[Table]:
    """The sheets that a person sees and that have something on them."""
    try:
        return _sheets(Archive(data))
    except _DAMAGE as error:
        raise no_roster(
            "This file is damaged, or is not an .xlsx workbook. "
            "Open it in your spreadsheet program and save it as .xlsx or CSV."
        ) from error


def _sheets(archive: Archive) -> list[Table]:
    book = dict(archive.relations("").values())["officeDocument"]
    parts = archive.relations(book)
    shared = dict(parts.values()).get("sharedStrings", "")
    strings = _strings(archive, shared) if shared in archive else []
    tables = []
    for tag, _, attributes, _ in archive.elements(book):
        if tag == "sheet" and attributes.get("state", "visible") == "visible":
            kind, path = parts[_relation(attributes)]
            if kind == "worksheet" and (lines := _lines(archive, path, strings)):
                tables.append(Table(lines, sheet=tidy(attributes["name"])))
    return tables


def _relation(attributes: dict[str, str]) -> str:
    return next((value for name, value in attributes.items() if name.endswith(":id")), "")


def _strings(archive: Archive, path: str) -> list[str]:
    strings, runs = [], []
    for tag, parent, _, text in archive.elements(path):
        if tag == "t" and parent != "rPh":  # a guide to pronunciation is no part of the text
            runs.append(text)
        elif tag == "si":
            strings.append(tidy(unescape("".join(runs))))
            runs.clear()
    return strings


def _lines(archive: Archive, path: str, strings: list[str]) -> list[Line]:
    """Only the cells that are there are visited, so the size that a sheet declares costs nothing."""
    targets = archive.relations(path)
    lines: dict[int, Line] = {}
    cells: dict[int, str] = {}
    links: dict[int, str] = {}
    runs: list[str] = []
    number, column, formula = 0, -1, None
    for tag, parent, attributes, text in archive.elements(path):
        if tag == "v" or (tag == "t" and parent != "rPh"):
            runs.append(text)
        elif tag == "f" and parent == "c":
            formula = text
        elif tag == "c":
            column = _place(attributes["r"])[1] if "r" in attributes else column + 1
            if column >= MAX_COLUMNS:
                raise too_many_cells()
            if shown := _shown("".join(runs), attributes.get("t", "n"), formula, strings):
                cells[column] = shown
            if formula and (link := _LINK_FORMULA.match(formula)):
                links[column] = tidy(link[1])
            runs, formula = [], None
        elif tag == "row" and parent == "sheetData":
            number = int(attributes.get("r", number + 1))
            if cells:
                lines[number] = Line(number, cells, links=links)
            if len(lines) == MAX_LINES:
                break
            cells, links, column = {}, {}, -1
        elif tag == "hyperlink":
            target = targets.get(_relation(attributes), ("", ""))[1]
            row, linked = _place(attributes["ref"])
            if row in lines and target[:7].lower() == "mailto:":
                lines[row].links[linked] = tidy(target)
    return list(lines.values())


def _place(reference: str) -> tuple[int, int]:
    if not (found := _REFERENCE.search(reference.upper())):
        raise ValueError("Not a cell's reference.")
    return int(found[2]), column_index_from_string(found[1]) - 1


def _shown(saved: str, kind: str, formula: str | None, strings: list[str]) -> str:
    if not saved:
        return "" if formula is None or kind == "str" else _uncalculated(formula)
    if kind == "s":
        return strings[int(saved)]
    if kind == "b":
        return "TRUE" if saved == "1" else "FALSE"
    if kind == "n":
        # Excel keeps 15 digits. The added zero keeps a true 1.523 from being read as 1,523.
        return re.sub(r"^\d\.\d{3}$", r"\g<0>0", f"{float(saved):.15g}")
    return tidy(unescape(saved))


def _uncalculated(formula: str) -> str:
    if link := _LINK_FORMULA.match(formula):
        return tidy(link[2] or link[1])
    # Scripts save any text that begins with = as a formula. One that refers to no cell is that text.
    return NO_RESULT if not formula or _REFERENCE.search(formula) else tidy(f"={formula}")
