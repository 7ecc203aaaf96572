"""Sending one message to every socket in a group. One that is lost is made up for by the heartbeats."""

import asyncio
import json
import logging
from collections.abc import Collection, Mapping
from itertools import groupby
from typing import Any

import orjson
from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer

logger = logging.getLogger(__name__)
Events = Mapping[str, Mapping[str, Any]]

_outbox: tuple[asyncio.AbstractEventLoop, asyncio.Queue[Events]] | None = None


def encode(message: Mapping[str, Any]) -> str:
    try:
        return orjson.dumps(message).decode()
    except TypeError:  # An echo of what a client sent may hold half a character, or a huge number.
        return json.dumps(message, separators=(",", ":"))


def relayed(message: Mapping[str, Any], but_not_to: Collection[int] = ()) -> dict[str, Any]:
    """What a `RelaySocket` passes on: encoded once, however many listen."""
    update = message.get("type") == "update"
    return {"type": "relay", "text": encode(message), "except": tuple(but_not_to), "update": update}


def send(messages: Mapping[str, Mapping[str, Any]], but_not_to: Collection[int] = ()) -> None:
    """Send each group its message, sparing the players with these ids. Call it after the commit."""
    _post({group: relayed(message, but_not_to) for group, message in messages.items()})


def prompt(groups: Collection[str], handler: str, **details: object) -> None:
    """Call a method of every socket in these groups. Call it after the commit."""
    _post({group: {"type": handler, **details} for group in groups})


async def keep_delivering() -> None:
    """In a web process, send what its threads post: in order, on the serving loop, with none waiting."""
    global _outbox
    _, queue = _outbox = asyncio.get_running_loop(), asyncio.Queue[Events]()
    try:
        while True:
            events = await queue.get()
            try:
                await deliver(events)
            except Exception:
                logger.exception("Nothing could be sent to %s", ", ".join(events))
    finally:
        _outbox = None


def _post(events: Events) -> None:
    if outbox := _outbox:
        outbox[0].call_soon_threadsafe(outbox[1].put_nowait, events)
    else:
        async_to_sync(deliver)(events)


async def deliver(events: Events) -> None:
    """From the serving loop."""
    for name, groups in groupby(events, key=topic):
        await layer().group_send(name, bundle({group: events[group] for group in groups}))


def topic(group: str) -> str:
    """The layer's group. Groups that share what stands before a slash share one message through it."""
    return group.partition("/")[0]


def bundle(events: Events) -> dict[str, Any]:
    """What a `live.hub.Hub` unpacks."""
    return {"type": "bundle", "events": events}


def layer() -> Any:
    return get_channel_layer()
