"""Reviews in the cache. Any can be worked out again, so nothing here has to last."""

from dataclasses import dataclass
from typing import Any

from django.core.cache import cache

from bots.review.findings import Review
from bots.review.subject import Subject

PLACES = 500
"""A finished review takes the place of any other that has its number, which bounds the memory used."""
KEPT = 30 * 24 * 3600
UNFINISHED_KEPT = 600
CLAIM = 20
"""Seconds without a sign of its task, after which the next request for a review starts another."""


@dataclass(frozen=True)
class Progress:
    seq: int = 0
    """The last entry read."""
    state: dict[str, Any] | None = None
    review: Review | None = None
    failed: bool = False


def finished(subject: Subject) -> Review | None:
    key, review = cache.get(_place(subject), (None, None))
    return review if key == subject.key else None


def finish(subject: Subject, review: Review) -> None:
    cache.set(_place(subject), (subject.key, review), KEPT)
    cache.delete_many([f"review:progress:{subject.key}", f"review:claim:{subject.key}"])


def progress(subject: Subject) -> Progress | None:
    """None unless it has been asked for."""
    found: Progress | None = cache.get(f"review:progress:{subject.key}")
    return found


def begin(subject: Subject) -> None:
    cache.add(f"review:progress:{subject.key}", Progress(), UNFINISHED_KEPT)


def save(subject: Subject, made: Progress) -> None:
    cache.set(f"review:progress:{subject.key}", made, UNFINISHED_KEPT)


def claim(subject: Subject) -> bool:
    """Whether no task is at work on it, so that the caller must start one."""
    return cache.add(f"review:claim:{subject.key}", True, CLAIM)


def renew_claim(subject: Subject) -> None:
    cache.set(f"review:claim:{subject.key}", True, CLAIM)


def _place(subject: Subject) -> str:
    return f"review:{subject.match.pk % PLACES}"
