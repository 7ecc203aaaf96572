"""Static files, gzipped when first asked for. ServeStatic alone sends only what `collectstatic` compressed.

Django's GZipMiddleware can't do it: it makes a gzip file of each chunk, and browsers read only the first.
"""

import asyncio
import gzip
from functools import cache
from pathlib import Path
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.utils.cache import get_conditional_response, patch_vary_headers
from django.utils.http import parse_http_date
from servestatic.middleware import ServeStaticMiddleware
from servestatic.responders import Redirect, StaticFile
from servestatic.utils import parse_accept_encoding


class StaticFiles(ServeStaticMiddleware):
    @staticmethod
    async def aserve(static_file: StaticFile | Redirect, request: HttpRequest) -> Any:
        whole = request.method == "GET" and "Range" not in request.headers
        accepted = parse_accept_encoding(request.headers.get("Accept-Encoding", ""))
        if isinstance(static_file, StaticFile) and whole and "gzip" in accepted:
            response = await _compressed(static_file, request)
        else:
            response = await ServeStaticMiddleware.aserve(static_file, request)
        patch_vary_headers(response, ["Accept-Encoding"])
        return response


async def _compressed(static_file: StaticFile, request: HttpRequest) -> Any:
    path, headers = static_file.get_path_and_headers({})
    body, etag = await asyncio.to_thread(_gzipped, path), f"W/{static_file.etag}"
    changed = {"Content-Encoding": "gzip", "Content-Length": len(body), "ETag": etag}
    response = HttpResponse(body, headers=dict(headers) | changed)
    return get_conditional_response(request, etag, parse_http_date(response["Last-Modified"]), response)


@cache
def _gzipped(path: str) -> bytes:
    return gzip.compress(Path(path).read_bytes(), mtime=0)
