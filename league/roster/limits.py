"""How large a roster may be, and the two ways in which a whole file is refused."""

from plumbing.refusals import Refusal

MAX_UNPACKED = 50 * 1024 * 1024
MAX_ROWS = 20_000
# Reading stops here. Titles and repeated headers are lines too, so the rows are counted again later.
MAX_LINES = MAX_ROWS + 2_000
# A small file can hold millions of tiny cells, and each costs time and memory.
MAX_CELLS = 1_000_000


def too_large() -> Refusal:
    return Refusal.too_large(
        f"A roster can have at most {MAX_ROWS:,} rows and {MAX_CELLS:,} cells. "
        "Copy the names, email addresses and ratings to a new file, and split it if need be."
    )


def no_roster(message: str) -> Refusal:
    return Refusal.invalid({"file": [message]})
