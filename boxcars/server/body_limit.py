"""Refusing an oversized request before Django spools it to disk."""

from collections.abc import Callable
from typing import Any

from django.conf import settings

from boxcars.site.policy import POLICY
from live.broadcast import encode
from plumbing.refusals import Refusal
from plumbing.uploads import MAX_UPLOAD

FORM_OVERHEAD = 64 * 2**10


class _TooLarge(Exception):
    pass


def limit_body(application: Any) -> Callable[..., Any]:
    async def limited(scope: Any, receive: Any, send: Any) -> None:
        size, most, what = 0, settings.DATA_UPLOAD_MAX_MEMORY_SIZE, "A request"
        if scope["path"].endswith(("/members/import/", "/attachment/", "/look/")):
            most, what = MAX_UPLOAD + FORM_OVERHEAD, "An upload"
        declared = int(dict(scope["headers"]).get(b"content-length", 0))

        async def counting() -> Any:
            nonlocal size
            if declared > most:
                raise _TooLarge
            message = await receive()
            size += len(message.get("body", b""))
            if size > most:
                raise _TooLarge
            return message

        try:
            await application(scope, counting, send)
        except _TooLarge:
            refusal = encode(Refusal("too-large", f"{what} may hold {most // 2**20} MB.").describe()).encode()
            headers = [(b"content-type", b"application/json"), (b"content-security-policy", POLICY.encode())]
            await send({"type": "http.response.start", "status": 413, "headers": headers})
            await send({"type": "http.response.body", "body": refusal})

    return limited
