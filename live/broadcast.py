"""Sending one message to every socket in a group."""

import json
from collections.abc import Collection, Mapping
from typing import Any

from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer


def encode(message: Mapping[str, Any]) -> str:
    return json.dumps(message, separators=(",", ":"))


def relayed(message: Mapping[str, Any], but_not_to: Collection[int] = ()) -> dict[str, Any]:
    """What a `RelaySocket` passes on: encoded once, however many listen."""
    return {"type": "relay", "text": encode(message), "except": list(but_not_to)}


def send(messages: Mapping[str, Mapping[str, Any]], but_not_to: Collection[int] = ()) -> None:
    """Send each group its message, sparing the players with these ids. Call it after the commit."""
    async_to_sync(_send)({group: relayed(message, but_not_to) for group, message in messages.items()})


def prompt(groups: Collection[str], handler: str) -> None:
    """Call a method of every socket in these groups. Call it after the commit."""
    async_to_sync(_send)({group: {"type": handler} for group in groups})


async def _send(events: Mapping[str, dict[str, Any]]) -> None:
    layer = get_channel_layer()
    assert layer
    for group, event in events.items():
        await layer.group_send(group, event)
