"""Printing what a record says."""

import sys


def say(line: str) -> None:
    """What the terminal's encoding lacks is shown as a question mark."""
    encoding = sys.stdout.encoding or "utf-8"
    print(printable(line).encode(encoding, "replace").decode(encoding))


def printable(text: str) -> str:
    """A name in a record must not be able to move the cursor, or add a line to the report."""
    return "".join(each if each.isprintable() else ascii(each)[1:-1] for each in text)


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number:,} {one if number == 1 else many or one + 's'}"
