"""Names in any script, as the ASCII that addresses and searches need."""

from collections.abc import Container
from itertools import count

from anyascii import anyascii
from django.utils.text import slugify


def slug(name: str) -> str:
    return slugify(anyascii(name))


def unused(stem: str, taken: Container[str]) -> str:
    return next(each for n in count(1) if (each := f"{stem}-{n}" if n > 1 else stem) not in taken)


def folded(text: str) -> str:
    """For comparing without regard to case or accents."""
    return anyascii(text.casefold()).lower()
