"""A review's marks for the replay. Looking at a board never starts a review."""

from collections.abc import Callable
from typing import Any

from bots.review import archive
from bots.review.subject import Subject
from plumbing.refusals import Refusal

_SHOWN = ("seq", "seat", "kind", "mark", "lost", "position")


def of(subject: Callable[[], Subject]) -> list[dict[str, Any]]:
    try:
        review = archive.find(subject())
    except Refusal:
        return []
    return [
        {name: getattr(each, name) for name in _SHOWN}
        | {"played": each.played._asdict(), "best": each.best._asdict()}
        | {"options": [option._asdict() for option in each.options]}
        for each in (review.decisions if review else ())
    ]
