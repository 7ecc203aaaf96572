"""What checking a record finds."""

import json
from dataclasses import dataclass, field
from typing import NamedTuple


class Finding(NamedTuple):
    """Something that can't be as the record says."""

    seq: int | None
    """The log entry at fault, if it is one."""
    message: str


@dataclass
class Report:
    findings: list[Finding] = field(default_factory=list)
    gaps: list[str] = field(default_factory=list)
    """What should have been checked, and could not be."""
    rolls: int = 0
    plays: int = 0

    def find(self, seq: int | None, message: str) -> None:
        self.findings.append(Finding(seq, message))


def quoted(value: object) -> str:
    """A value from a record, short enough for a message."""
    text = json.dumps(value, ensure_ascii=False)
    return text if len(text) <= 100 else f"{text[:100]}…"
