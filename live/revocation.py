"""Closing the sockets of those who have signed out, revoked a token, or lost the right to look."""

import hashlib
from collections.abc import Mapping
from datetime import datetime
from typing import Any

from django.contrib.auth import SESSION_KEY, get_user_model
from django.contrib.sessions.models import Session
from django.db import transaction
from django.db.models import Exists
from django.db.models.signals import post_delete
from django.dispatch import receiver
from django.utils import timezone
from knox.models import AuthToken

from live import broadcast, prepared

CLOSE_CODE = 4401
ONLOOKERS = "onlookers"


class Revoked(Exception):
    pass


def group(player_id: object) -> str:
    return f"account.{player_id}"


def credential(scope: Mapping[str, Any]) -> str:
    """Stands for the token or session on which a signed-in socket rests."""
    return _fingerprint(scope.get("token") or scope["session"].session_key)


def holds(scope: Mapping[str, Any]) -> bool:
    """Whether the token or session on which a signed-in socket rests is still good."""
    if token := scope.get("token"):
        return bool(_token(token))
    player = scope["user"]
    return bool(_session(scope["session"].session_key, timezone.now(), player.pk, player.password))


@prepared.Query
def _token(digest: str) -> Any:
    return AuthToken.objects.filter(pk=digest).values_list("user")


@prepared.Query
def _session(key: str, now: datetime, player_id: int, password: str) -> Any:
    session = Session.objects.filter(pk=key, expire_date__gt=now)
    return get_user_model().objects.filter(Exists(session), pk=player_id, password=password).values_list("pk")


def close_sockets(player_id: object, key: str | None = None) -> None:
    """Those that rest on one token or session, or else all of the player's."""
    which = key and _fingerprint(key)
    transaction.on_commit(lambda: broadcast.prompt([group(player_id)], "revoked", which=which), robust=True)


def recheck_onlookers() -> None:
    """After a change in who may see what, have each socket without a seat ask again whether it may stay."""
    transaction.on_commit(lambda: broadcast.prompt([ONLOOKERS], "recheck"), robust=True)


def _fingerprint(key: str) -> str:
    return hashlib.sha256(key.encode()).hexdigest()


@receiver(post_delete, sender=Session)
def _signed_out(instance: Session, **_: Any) -> None:
    if player_id := instance.get_decoded().get(SESSION_KEY):
        close_sockets(player_id, instance.pk)


@receiver(post_delete, sender=AuthToken)
def _token_revoked(instance: Any, **_: Any) -> None:
    close_sockets(instance.user_id, instance.pk)
