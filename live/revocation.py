"""Signing out, or revoking a token, closes the sockets that were opened with it."""

import hashlib
from collections.abc import Mapping
from typing import Any

from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer
from django.contrib.sessions.models import Session
from django.db import transaction
from django.db.models.signals import post_delete
from django.dispatch import receiver
from knox.models import AuthToken

CLOSE_CODE = 4401


def group_of(scope: Mapping[str, Any]) -> str:
    """The group of all sockets that rest on the same token or session as this signed-in one."""
    return _group(scope.get("token") or scope["session"].session_key)


def _group(key: str) -> str:
    return f"credential.{hashlib.sha256(key.encode()).hexdigest()}"


@receiver(post_delete, sender=Session)
@receiver(post_delete, sender=AuthToken)
def close_its_sockets(instance: Any, **_: Any) -> None:
    layer, group = get_channel_layer(), _group(instance.pk)
    assert layer
    transaction.on_commit(lambda: async_to_sync(layer.group_send)(group, {"type": "revoked"}), robust=True)
