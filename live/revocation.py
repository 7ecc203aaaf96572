"""Closing the sockets of those who have signed out, revoked a token, or lost the right to look."""

import hashlib
from collections.abc import Mapping
from typing import Any

from django.contrib.sessions.models import Session
from django.db import transaction
from django.db.models.signals import post_delete
from django.dispatch import receiver
from knox.models import AuthToken

from live import broadcast

CLOSE_CODE = 4401
ONLOOKERS = "onlookers"


def group_of(scope: Mapping[str, Any]) -> str:
    """The group of all sockets that rest on the same token or session as this signed-in one."""
    return _group(scope.get("token") or scope["session"].session_key)


def _group(key: str) -> str:
    return f"credential.{hashlib.sha256(key.encode()).hexdigest()}"


@receiver(post_delete, sender=Session)
@receiver(post_delete, sender=AuthToken)
def close_its_sockets(instance: Any, **_: Any) -> None:
    group = _group(instance.pk)
    transaction.on_commit(lambda: broadcast.prompt([group], "revoked"), robust=True)


def recheck_onlookers() -> None:
    """After a change in who may see what, have each socket without a seat ask again whether it may stay."""
    transaction.on_commit(lambda: broadcast.prompt([ONLOOKERS], "recheck"), robust=True)
