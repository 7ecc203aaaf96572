"""Reading every request as UTF-8.

Django would use any codec that a client names, before any middleware, and some give lone surrogates or crash.
"""

from collections.abc import Callable
from typing import Any


def utf8_only(application: Any) -> Callable[..., Any]:
    async def stripped(scope: Any, receive: Any, send: Any) -> None:
        headers = [
            (name, _plain(value) if name == b"content-type" else value) for name, value in scope["headers"]
        ]
        await application({**scope, "headers": headers}, receive, send)

    return stripped


def _plain(content_type: bytes) -> bytes:
    kind, *parameters = content_type.split(b";")
    return b";".join([kind, *(each for each in parameters if each.strip().lower().startswith(b"boundary="))])
