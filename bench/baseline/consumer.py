"""The bare consumer. Its messages have just what the load needs to keep playing."""

from typing import Any

from channels.db import database_sync_to_async
from channels.generic.websocket import AsyncJsonWebsocketConsumer
from django.db import transaction

from bench.baseline.models import Entry, Game

START = {"seq": 0, "turn": 0, "phase": "play", "plays": [{"play": "13/7 8/7"}]}


class GameConsumer(AsyncJsonWebsocketConsumer):
    async def connect(self) -> None:
        self.pk = self.scope["url_route"]["kwargs"]["pk"]
        await self.channel_layer.group_add(f"game.{self.pk}", self.channel_name)
        await self.accept()
        game = await Game.objects.aget(pk=self.pk)
        await self.send_json({"type": "snapshot", "snapshot": game.snapshot})

    async def receive_json(self, content: Any, **_: Any) -> None:
        snapshot = await self.commit(content)
        await self.channel_layer.group_send(f"game.{self.pk}", {"type": "update", "snapshot": snapshot})
        await self.send_json({"type": "ack", "id": content["id"], "seq": snapshot["seq"]})

    async def update(self, event: dict[str, Any]) -> None:
        await self.send_json(event)

    @database_sync_to_async
    @transaction.atomic
    def commit(self, action: Any) -> Any:
        game = Game.objects.select_for_update().get(pk=self.pk)
        game.seq += 1
        game.snapshot |= {"seq": game.seq, "turn": game.seq % 2}
        Entry.objects.create(game=game, seq=game.seq, data=action)
        game.save()
        return game.snapshot
