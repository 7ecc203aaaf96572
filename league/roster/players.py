"""Telling the players' lines in a table from its titles, headers and notes."""

import re
from collections.abc import Iterator

from league.roster import headers, values
from league.roster.columns import Columns
from league.roster.headerless import Headerless
from league.roster.headers import Role
from league.roster.limits import no_roster
from league.roster.table import Line, Table
from league.roster.values import Unreadable, quote

# Ruled lines, bare separators, a chat's code fence, and units such as "(optional)".
_DECORATION = re.compile(r"[-–—=_+:|,; ]+|```\w*|\([^@\d]*\)")
_TOTAL = re.compile(
    r"((grand |sub)?totals?|average|summe|gesamt|durchschnitt|moyenne|promedio)\b[\d :()]*", re.I
)
_NOTE = re.compile(r"#(?!\S)|// |.*(: |\d{1,4}[-./]\d\d?[-./]\d{1,4})|page \d+", re.I)

Layout = Columns | Headerless


def likeness(table: Table) -> int:
    """How much like a roster a sheet looks."""
    header = headers.find(table.lines)
    roles = headers.roles(header).keys() if header else set()
    addressed = any(map(headers.has_values, table.lines[: headers.SEARCHED_LINES]))
    return (
        3 * bool(roles & headers.NAMES) + 2 * (Role.EMAIL in roles) + 2 * addressed + (Role.RATING in roles)
    )


def player_lines(table: Table) -> Iterator[tuple[Line, Layout]]:
    """Each line that stands for a player, with the way to read it."""
    lines = [line for line in table.lines if not all(map(_DECORATION.fullmatch, line.cells.values()))]
    header = headers.find(lines)
    above = lines[: lines.index(header)] if header else []
    below = lines[len(above) + 1 :] if header else lines
    layout: Layout
    if header and len(header.cells) > 1:
        layout = _columns(header, below, table.separator)
        # Sorting a sheet can carry its header down among the players.
        below = [line for line in above if _is_player(line, layout)] + below
        above = [line for line in above if not _is_player(line, layout)]
    else:
        layout = Headerless.of(below, table.separator)
    # A printed report repeats its title and its header on every page.
    titles = [list(line.cells.values()) for line in [*above, *filter(None, [header])]]
    for index, line in enumerate(below):
        if list(line.cells.values()) in titles or _is_total(line):
            continue
        roles = headers.roles(line) if header and headers.is_header(line) else {}
        if len(roles) > 1:
            layout = _columns(line, below[index + 1 : index + 10], table.separator)
        elif not (isinstance(layout, Headerless) and len(line.cells) == 1 and Role.NAME in roles):
            yield line, layout


def check_not_a_note(line: Line) -> None:
    """Words alone on a line are a name, unless no name looks like them."""
    text, *others = line.cells.values()
    if not others and _NOTE.match(text) and not values.is_address(text):
        raise Unreadable(
            f"{quote(text)} looks like a note, not a player. Delete the line, or leave just a name."
        )


def _columns(header: Line, lines: list[Line], separator: str) -> Columns:
    columns = Columns.under(header, lines, separator)
    if not columns.roles.keys() & headers.NAMES and not any("<" in "".join(x.cells.values()) for x in lines):
        raise no_roster(
            f"The header on line {header.number}, {quote(', '.join(header.cells.values()))}, has no column "
            "of names. Call that column Name."
        )
    return columns


def _is_player(line: Line, columns: Columns) -> bool:
    try:
        name, email, rating = columns.read(line)
    except Unreadable:
        return False
    return bool(email) and not name.endswith(":") and (rating is not None or Role.RATING not in columns.roles)


def _is_total(line: Line) -> bool:
    first = next(iter(line.cells.values()))
    numbers = any(map(values.is_number, line.cells.values())) or first.lower().startswith("total")
    return bool(_TOTAL.fullmatch(first)) and numbers and not any(map(values.is_address, line.cells.values()))
