"""A roster, from an uploaded file or from pasted text. Nothing here touches the database."""

from dataclasses import dataclass

from league.roster import decoding, delimited, players
from league.roster.limits import MAX_LINES, MAX_ROWS, no_roster, too_many_rows
from league.roster.table import Table
from league.roster.values import Unreadable, quote
from plumbing.refusals import Refusal
from plumbing.uploads import MAX_UPLOAD


@dataclass(frozen=True)
class Row:
    line: int
    name: str
    email: str  # in lower case, or ""
    rating: float | None


@dataclass(frozen=True)
class Problem:
    line: int  # as the person sees it in their file, from 1
    message: str


@dataclass(frozen=True)
class Roster:
    rows: list[Row]
    problems: list[Problem]


def read(source: bytes | str) -> Roster:
    """Bytes are an uploaded file, and a string is pasted text. A line with a problem gives no row.

    Raises a Refusal for what is no roster at all, or is past a limit.
    """
    table = _table(source)
    lines = list(players.player_lines(table))
    if len(table.lines) >= MAX_LINES or len(lines) > MAX_ROWS:
        raise too_many_rows()
    if not lines:
        raise no_roster("There are no players in this roster. Give each a line: name, email address, rating.")
    rows, problems = [], []
    for line, layout in lines:
        try:
            players.check_not_a_note(line)
            rows.append(Row(line.number, *layout.read(line)))
        except Unreadable as unreadable:
            problems.append(Problem(line.number, str(unreadable)))
    rows, clashes = _each_once(rows)
    return Roster(rows, sorted(problems + clashes, key=lambda problem: problem.line))


def _table(source: bytes | str) -> Table:
    if len(source) > MAX_UPLOAD:
        raise Refusal.too_large(
            f"A roster can be at most {MAX_UPLOAD >> 20} MB. Keep only names, addresses and ratings."
        )
    if isinstance(source, str):
        return delimited.split(source)
    if source.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        from league.roster import workbook  # Here, or openpyxl would take 5 MB of every process.

        return _roster_sheet(workbook.sheets(source))
    return delimited.split(decoding.decode(source))


def _roster_sheet(sheets: list[Table]) -> Table:
    likeness = [players.likeness(sheet) for sheet in sheets]
    most = max(likeness, default=0)
    best, *rivals = [sheet for sheet, like in zip(sheets, likeness, strict=True) if like == most] or [
        Table([])
    ]
    for rival in rivals:
        if rival.lines != best.lines:
            raise no_roster(
                f"Either sheet {quote(best.sheet)} or sheet {quote(rival.sheet)} could be the roster. "
                "Hide or delete the other, or paste the rows that you want."
            )
    return best


def _each_once(rows: list[Row]) -> tuple[list[Row], list[Problem]]:
    by_email: dict[str, Row] = {}
    by_name: dict[str, Row] = {}
    kept, problems = [], []
    for row in rows:
        name = row.name.casefold()
        earlier = by_email.get(row.email)
        if not earlier and (namesake := by_name.get(name)) and not (namesake.email and row.email):
            earlier = namesake
        if not earlier:
            kept.append(row)
            by_name.setdefault(name, row)
            if row.email:
                by_email[row.email] = row
        elif (earlier.name, earlier.email, earlier.rating) != (row.name, row.email, row.rating):
            problems.append(Problem(row.line, _clash(earlier, row)))
    return kept, problems


def _clash(earlier: Row, row: Row) -> str:
    lines = f"lines {earlier.line} and {row.line}"
    if not (earlier.email and row.email):
        return (
            f"{quote(row.name)} is on {lines}. If these are two people, give each an email address "
            "or a name of their own; if not, delete one line."
        )
    if earlier.name.casefold() != row.name.casefold():
        return (
            f"{quote(earlier.name)} and {quote(row.name)}, on {lines}, share the address {row.email}. "
            "Give each their own, or leave one empty."
        )
    what = "spellings" if earlier.rating == row.rating else "ratings"
    return f"{quote(row.name)} ({row.email}) is on {lines} with different {what}. Delete one line."
