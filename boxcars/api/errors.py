"""Every API error as `{"error": {"code", "message", "fields"?}}`."""

import re
from typing import Any

from django.http import Http404
from rest_framework import exceptions
from rest_framework.response import Response

from plumbing.refusals import Refusal

_CODES = {400: "malformed", 401: "not-authenticated", 403: "forbidden", 404: "not-found"}


def handle(error: Exception, context: Any) -> Response | None:
    if not (refusal := _as_refusal(error)):
        return None
    headers = {"WWW-Authenticate": "Bearer"} if refusal.status == 401 else {}
    return Response(refusal.describe(), status=refusal.status, headers=headers)


def _as_refusal(error: Exception) -> Refusal | None:
    if isinstance(error, Refusal):
        return error
    if isinstance(error, Http404):
        missing = re.match(r"No (.+) matches the given query", str(error))
        return Refusal(
            "not-found", f"There is no such {missing[1].lower() if missing else 'thing'}.", status=404
        )
    if isinstance(error, exceptions.ValidationError):
        return Refusal.invalid(
            error.detail if isinstance(error.detail, dict) else {"non_field_errors": error.detail}
        )
    if isinstance(error, exceptions.APIException):
        code = _CODES.get(error.status_code, error.default_code.replace("_", "-"))
        return Refusal(code, str(error.detail), status=error.status_code)
    return None
