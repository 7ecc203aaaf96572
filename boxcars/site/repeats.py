"""A form that is sent twice is carried out once, and gets the same answer both times.

A page's CSRF token is masked afresh each time that it is drawn, so the same token with the same
fields is a repeat.
"""

import hashlib
import time
from contextlib import suppress
from typing import Any

from django.conf import settings
from django.core.cache import cache
from django.http import HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin

from plumbing import failures

REMEMBERED = 600
LONGEST_WAIT = 60
"""Seconds for which a repeat waits for the first to be answered."""


class Repeats(MiddlewareMixin):
    """It stands outside the middleware that sets cookies, since a browser drops the first answer unread."""

    def process_view(self, request: Any, *_: Any) -> HttpResponse | None:
        if request.method != "POST" or request.path.startswith("/api/"):
            return None
        if not (token := request.POST.get("csrfmiddlewaretoken")):
            return None
        key = f"form:{hashlib.sha256(token.encode()).hexdigest()}"
        with suppress(*failures.PASSING):
            while not cache.add(f"{key}:busy", True, LONGEST_WAIT):
                time.sleep(0.05)
            request.form_key = key
            fingerprints, answer = cache.get(key, ((), None))
            if _fingerprint(request, _session(request)) in fingerprints:
                request.is_repeat = True
                return answer  # type: ignore[no-any-return]
        return None

    def process_response(self, request: Any, response: HttpResponse) -> HttpResponse:
        if not (key := getattr(request, "form_key", None)):
            return response
        with suppress(*failures.PASSING):
            if response.status_code != 302 and not getattr(response, "reports_a_change", False):
                cache.delete(key)
            elif not hasattr(request, "is_repeat"):
                new = response.cookies.get(settings.SESSION_COOKIE_NAME)
                sessions = {_session(request), new.value if new else _session(request)}
                cache.set(key, ([_fingerprint(request, each) for each in sessions], response), REMEMBERED)
            cache.delete(f"{key}:busy")
        return response


def _session(request: HttpRequest) -> str:
    return request.COOKIES.get(settings.SESSION_COOKIE_NAME, "")


def _fingerprint(request: HttpRequest, session: str) -> str:
    files = [(name, file.name, file.size) for name, files in request.FILES.lists() for file in files]
    sent = session, request.get_full_path(), list(request.POST.lists()), files
    return hashlib.sha256(ascii(sent).encode()).hexdigest()
