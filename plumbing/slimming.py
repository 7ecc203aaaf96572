"""Keeping what a process will never use out of its memory."""

import os
import sys


def forgo_postgres() -> None:
    """Django REST Framework imports its driver, and 9 MB with it, merely because it is installed."""
    if not os.environ.get("DATABASE_URL"):
        sys.modules.setdefault("psycopg", None)  # type: ignore[arg-type]
