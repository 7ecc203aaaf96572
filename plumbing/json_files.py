"""Sending JSON as a file: ASCII, so that no editor can spoil a seed, and a field or an item to a line."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import Any

from django.http import HttpResponseBase
from rest_framework.utils.encoders import JSONEncoder

from plumbing import downloads

Document = Callable[[], Mapping[str, Any]]
"""A value that is an iterator becomes a list, and is read only as it is written."""
_encode = JSONEncoder().encode


def download(request: Any, filename: str, document: Document) -> HttpResponseBase:
    return downloads.response(request, filename, "application/json", partial(_text, document))


def _text(document: Document) -> Iterator[str]:
    yield from _fields(document())
    yield "\n"


def _fields(fields: Mapping[str, Any]) -> Iterator[str]:
    for number, (name, value) in enumerate(fields.items()):
        yield f'{"," if number else "{"}\n"{name}": '
        yield from _items(value) if isinstance(value, Iterator) else [_encode(value)]
    yield "\n}"


def _items(items: Iterator[Any]) -> Iterator[str]:
    yield "["
    for number, item in enumerate(items):
        yield ",\n" if number else "\n"
        nested = isinstance(item, dict) and any(isinstance(value, Iterator) for value in item.values())
        yield from _fields(item) if nested else [_encode(item)]
    yield "\n]"
