"""Reading a player from a line, by the columns that a header names."""

import re
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TypeVar

from league.roster import headers, values
from league.roster.headers import Role
from league.roster.table import Line
from league.roster.values import Unreadable, quote

Value = TypeVar("Value")

# Headings under which a bare number is more likely the end of a rating.
_WORDY = re.compile(r"notes?|comments?|remarks?|club|team|city|town|country|", re.IGNORECASE)


@dataclass(frozen=True)
class Columns:
    header: Line
    roles: dict[Role, list[int]]
    by_commas: bool

    @classmethod
    def under(cls, header: Line, lines: list[Line], separator: str) -> "Columns":
        roles = headers.roles(header)
        if Role.EMAIL not in roles:
            # Addresses show their own column, whatever it is called.
            taken = {column for columns in roles.values() for column in columns}
            counts = Counter(
                column
                for line in lines
                for column, cell in line.cells.items()
                if column not in taken
                and (column in line.links or (values.is_address(cell) and " " not in cell))
            )
            most = max(counts.values(), default=0)
            roles[Role.EMAIL] = [column for column, count in counts.items() if count == most]
        return cls(header, roles, separator == ",")

    def read(self, line: Line) -> tuple[str, str, float | None]:
        if self.by_commas:
            self._check_commas(line)
        name, address, after = values.around_address(self._name(line))
        if after:
            raise Unreadable(
                f"{quote(after)} follows the address beside the name. Give it a column of its own."
            )
        written = [self._address(line, column) for column in self.roles[Role.EMAIL]]
        if not name:
            name = next((values.around_address(cell)[0] for cell in written if "<" in cell), "")
        if not address and not written:
            address = next((line.links[at] for at in self.roles.get(Role.NAME, []) if at in line.links), "")
        return (
            values.name(name),
            _agreed("email addresses", [address, *written], values.email) or "",
            _agreed("ratings", self._cells(line, Role.RATING), values.rating),
        )

    def _cells(self, line: Line, role: Role) -> list[str]:
        return [line.cells[column] for column in self.roles.get(role, []) if column in line.cells]

    def _name(self, line: Line) -> str:
        whole = _agreed("names", self._cells(line, Role.NAME), str) or ""
        first = " ".join(dict.fromkeys(self._cells(line, Role.FIRST_NAME)))
        last = " ".join(self._cells(line, Role.LAST_NAME))
        if Role.FIRST_NAME in self.roles and Role.LAST_NAME in self.roles:
            by_parts = f"{first} {last}".strip()
            return by_parts if values.is_number(whole) else whole or by_parts
        # "Name" is the surname beside "Vorname", and "Nombre" the first name beside "Apellidos".
        first = "" if f"{whole} ".startswith(f"{first} ") and whole != first else first
        last = "" if whole.endswith(f" {last}") else last
        return " ".join(filter(None, (first, whole, last)))

    def _address(self, line: Line, column: int) -> str:
        # Editing a cell leaves its old link behind, so an address that can be seen comes first.
        cell = line.cells.get(column, "")
        return cell if "@" in cell or values.is_absent(cell) else line.links.get(column, cell)

    def _check_commas(self, line: Line) -> None:
        """A comma that was meant as part of a value moves every later cell along."""
        overflows = max(line.cells) >= self.header.width
        for column in self.roles.get(Role.RATING, []):
            whole, rest = line.cells.get(column, ""), line.cells.get(column + 1, "")
            spare = line.width > self.header.width or _WORDY.fullmatch(self.header.cells.get(column + 1, ""))
            if spare and values.is_number(whole) and values.is_number(rest):
                raise split_rating(whole, rest)
        if overflows:
            raise Unreadable(
                f"{quote(','.join(line.cells.values()))} has more values than the header has columns. "
                'Put quotation marks around a value with a comma in it, as in "Lee, Ann".'
            )


def split_rating(whole: str, rest: str) -> Unreadable:
    return Unreadable(
        f"The comma in {quote(f'{whole},{rest}')} splits the rating into two columns. "
        "Write it like 1523.5, or put quotation marks around it."
    )


def _agreed(what: str, cells: Iterable[str], read: Callable[[str], Value]) -> Value | None:
    found = {value: cell for cell in cells if (value := read(cell))}
    if len(found) > 1:
        one, other, *_ = map(quote, found.values())
        raise Unreadable(f"There are two {what}, {one} and {other}. Delete the one that should not count.")
    return next(iter(found), None)
