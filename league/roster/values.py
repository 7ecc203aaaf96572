"""Reading a name, an email address and a rating from the text of a cell."""

import re
import unicodedata
from urllib.parse import unquote

from django.core.exceptions import ValidationError
from django.core.validators import validate_email

from league.roster.table import tidy

LONGEST_NAME = 60
LOWEST_RATING, HIGHEST_RATING = 100, 4000
NO_RESULT = "#NO RESULT!"  # stands for a formula that was saved without its value

_ABSENT = {"", "-", "--", "–", "—", "?", "n/a", "#n/a", "na", "n.a.", "none", "null", "nan", "\\n"}
_ABSENT |= {"unknown", "unrated", "new", "tbd", "k.a.", "keine"}
_ANSWERS = {"yes", "no", "y", "n", "x", "true", "false", "ja", "nein", "oui", "non", "sí", "si"}
_FORMULA_ERROR = re.compile(r"#(N/A|[A-Z/0 ]+[!?])")
_ADDRESS = re.compile(r'(?<![^\s<>()\[\],;|"])[^\s<>()\[\],;|"@]++@[^\s<>()\[\],;|"]*')
_NUMBER = re.compile(r"[+-]?\d[\d.,'’ ]*")
# A whole part in groups of three or not, and decimals after a mark that is not the groups' own.
_READINGS = [
    re.compile(r"(\d{1,3}(?:[, '’]\d{3})+|\d+)(?:\.(\d*))?"),
    re.compile(r"(\d{1,3}(?:[. '’]\d{3})+|\d+)(?:,(\d*))?"),
]


class Unreadable(Exception):
    """One line cannot be imported. The message gives the cause, the value and the fix."""


def quote(value: str) -> str:
    return f"“{value}”" if len(value) <= 80 else f"“{value[:79]}…”"


def is_absent(cell: str) -> bool:
    return cell.casefold() in _ABSENT


def is_address(cell: str) -> bool:
    return "@" in cell and bool(_ADDRESS.search(cell))


def is_number(cell: str) -> bool:
    return bool(_NUMBER.fullmatch(cell))


def is_name(cell: str) -> bool:
    """As far as a whole column of such cells could be names."""
    text = _ADDRESS.sub("", cell)
    return any(map(str.isalpha, text)) and text.casefold() not in _ANSWERS


def is_error(cell: str) -> bool:
    return bool(_FORMULA_ERROR.fullmatch(cell))


def split_rating(whole: str, rest: str) -> Unreadable:
    return Unreadable(
        f"The comma in {quote(f'{whole},{rest}')} splits the rating into two columns. "
        "Write it like 1523.5, or put quotation marks around it."
    )


def around_address(cell: str) -> tuple[str, str, str]:
    """What is before the address in `Ann Lee <ann@example.org>`, the address, and what is after it."""
    if "@" not in cell or not (found := _ADDRESS.search(cell)):
        return cell, "", ""
    before, after = cell[: found.start()].rstrip(" <([,;:|-–"), cell[found.end() :].lstrip(" >)],;:|")
    if "@" in after and _bare(after.strip("<>[]()")) == _bare(found[0]):
        after = ""  # Outlook writes ann@example.org<mailto:ann@example.org>
    if "@" in after:
        raise Unreadable(
            f"{quote(cell)} has more than one email address. Give each player a line and one address."
        )
    return re.sub(r'^"([^"]*)"$', r"\1", before), found[0], after


def name(cell: str) -> str:
    if not cell or cell in ("-", "–", "—", "?"):
        raise Unreadable("The name is missing. Add the player's name, or delete the line.")
    _check_formula(cell)
    if "\ufffd" in cell:
        raise Unreadable(
            f"A letter of {quote(cell)} was lost in saving. Retype it, and save as CSV UTF-8 or .xlsx."
        )
    if cell.count('"') == 1 and '"' in (cell[0], cell[-1]):
        raise Unreadable(f"The name {quote(cell)} has a quotation mark without its pair. Remove it.")
    if len(cell) > LONGEST_NAME:
        raise Unreadable(f"The name {quote(cell)} is longer than {LONGEST_NAME} characters. Shorten it.")
    return cell


def email(cell: str) -> str:
    if is_absent(cell):
        return ""
    _check_formula(cell)
    text = _unguarded(cell)
    before, address, after = around_address(text)
    # Only brackets show where an address starts: "ann lee@example.org" is not lee@example.org.
    if not address or after or (before and not re.search(r"[<(\[]|mailto:", text)):
        address = text
    address = _bare(address)
    try:
        validate_email(address)
        if len(address) <= 254 and address.isprintable() and "." in address.rpartition("@")[2]:
            return address
    except ValidationError:
        pass
    raise Unreadable(
        f"{quote(cell)} is not an email address. Write it like ann@example.org, or leave it empty."
    )


def rating(cell: str) -> float | None:
    if is_absent(cell):
        return None
    _check_formula(cell)
    numbers = _numbers(cell)
    # The two readings of 1.523 are a thousand times apart, so at most one is plausible.
    for number in numbers:
        if LOWEST_RATING <= number <= HIGHEST_RATING:
            return number
    cause = f"is not between {LOWEST_RATING} and {HIGHEST_RATING}" if numbers else "is not a number"
    raise Unreadable(f"The rating {quote(cell)} {cause}. Write it like 1500 or 1523.5, or leave it empty.")


def is_rating(cell: str) -> bool:
    return any(LOWEST_RATING <= number <= HIGHEST_RATING for number in _numbers(cell))


def _numbers(cell: str) -> list[float]:
    text = unicodedata.normalize("NFKC", _unguarded(cell)).removeprefix("+")
    if re.fullmatch(r"-\d+|\d([.,]\d+)?[eE]\+?\d{1,2}", text):
        return [float(text.replace(",", "."))]
    readings = filter(None, (reading.fullmatch(text) for reading in _READINGS))
    return [float(re.sub(r"\D", "", found[1]) + "." + (found[2] or "0")) for found in readings]


def _bare(address: str) -> str:
    if address.lower().startswith("mailto:"):
        address = tidy(unquote(address[7:].partition("?")[0]))
    return address.lower()


def _unguarded(cell: str) -> str:
    """Exports write ="1500" and '1500 to keep a spreadsheet from changing a value."""
    found = re.fullmatch(r"""=?"(.*)"|'(.*?)'?""", cell)
    return found[1] or found[2] or "" if found else cell


def _check_formula(cell: str) -> None:
    if NO_RESULT in cell:
        raise Unreadable(
            "A formula was saved without its result. Open the file in a spreadsheet program and save it."
        )
    if _FORMULA_ERROR.fullmatch(cell):
        raise Unreadable(f"A formula gives the error {quote(cell)}. Type the value in its place.")
