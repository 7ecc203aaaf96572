from dataclasses import dataclass
from typing import Any

from django.db.models import QuerySet


@dataclass(frozen=True)
class Counted:
    """For a paginator: rows, and their number as found by a cheaper query than their own."""

    rows: QuerySet
    number: int

    def __len__(self) -> int:
        return self.number

    def __getitem__(self, part: slice) -> Any:
        return self.rows[part]
