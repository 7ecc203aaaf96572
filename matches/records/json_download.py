"""Sending a record as a file: ASCII, so that no editor can spoil a seed, and a log entry to a line."""

import json
from collections.abc import AsyncIterator, Iterator, Mapping
from itertools import chain
from typing import Any

from channels.db import database_sync_to_async
from django.http import HttpResponse, HttpResponseBase, StreamingHttpResponse
from django.utils.cache import patch_vary_headers
from django.utils.text import compress_sequence
from rest_framework.request import Request
from servestatic.utils import parse_accept_encoding

CHUNK = 256 * 1024


def pieces(record: Mapping[str, Any]) -> Iterator[str]:
    """A field to a line. So is each item of a `log`, and `matches` may be an iterator of records."""
    for number, (name, value) in enumerate(record.items()):
        yield f'{"," if number else "{"}\n"{name}": '
        if name in ("log", "matches"):
            yield "["
            for index, item in enumerate(value):
                yield ",\n" if index else "\n"
                yield from pieces(item) if name == "matches" else [json.dumps(item)]
            yield "\n]"
        else:
            yield json.dumps(value)
    yield "\n}"


def response(request: Request, filename: str, record: Mapping[str, Any]) -> HttpResponseBase:
    """Whole if it is small. Otherwise it is made as it is sent, and never all in memory."""
    headers = {
        "Content-Type": "application/json",
        "Content-Disposition": f'attachment; filename="{filename}"',
    }
    chunks = _chunks(chain(pieces(record), "\n"))
    if len(first := next(chunks)) < CHUNK:
        return HttpResponse(first, headers=headers)
    chunks = chain([first], chunks)
    if "gzip" in parse_accept_encoding(request.headers.get("Accept-Encoding", "")):
        # Django's middleware would make a gzip file of each chunk, and browsers read only the first.
        chunks = iter(compress_sequence(chunks, max_random_bytes=100))
        headers["Content-Encoding"] = "gzip"
    streamed = StreamingHttpResponse(_one_by_one(chunks), headers=headers)
    patch_vary_headers(streamed, ["Accept-Encoding"])
    return streamed


def _chunks(texts: Iterator[str]) -> Iterator[bytes]:
    chunk = bytearray()
    for text in texts:
        chunk += text.encode()
        if len(chunk) >= CHUNK:
            yield bytes(chunk)
            chunk.clear()
    yield bytes(chunk)


async def _one_by_one(chunks: Iterator[bytes]) -> AsyncIterator[bytes]:
    # The database's connection goes back to its pool after each, so a slow reader holds none.
    while (chunk := await database_sync_to_async(lambda: next(chunks, None))()) is not None:
        yield chunk
