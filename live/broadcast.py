"""Sending one message to every socket in a group."""

import json
from collections.abc import Mapping
from typing import Any

from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer


def encode(message: Mapping[str, Any]) -> str:
    return json.dumps(message, separators=(",", ":"))


def send(messages: Mapping[str, Mapping[str, Any]]) -> None:
    """Send each group its message, encoded once however many listen. Call it after the commit."""
    async_to_sync(_send)({group: encode(message) for group, message in messages.items()})


async def _send(texts: Mapping[str, str]) -> None:
    layer = get_channel_layer()
    assert layer
    for group, text in texts.items():
        await layer.group_send(group, {"type": "relay", "text": text})
