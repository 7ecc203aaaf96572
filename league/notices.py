"""Telling a player, on whatever page they have open, that a match is waiting for them."""

from typing import Any

from django.db.models import F

from league.models import Slot
from live import broadcast
from live.sockets import RelaySocket
from matches.models import Match

MOST = 20


def open_matches(player_id: int) -> list[dict[str, Any]]:
    """A player's open matches, those of events first."""
    matches = Match.objects.open().of(player_id).with_players().select_related("slot__event")
    newest = matches.order_by(F("slot").desc(nulls_last=True), "-pk")[:MOST]
    return [_describe(match, player_id) for match in newest]


def tell_players(match: Match) -> None:
    broadcast.send({_group(pk): _message(pk) for pk in match.player_ids})


def _describe(match: Match, player_id: int) -> dict[str, Any]:
    seat = match.player_ids.index(player_id)
    slot: Slot | None = getattr(match, "slot", None)
    return {
        "id": match.pk,
        "url": match.get_absolute_url(),
        "status": match.status,
        "opponent": str(match.players[1 - seat]),
        "game": match.plugin.name,
        "event": slot and slot.event.name,
        "challenged": not slot and seat == 1,
        "ready": match.state.seeds[seat] is not None,
        "awaited": match.state.seeds[1 - seat] is not None and match.state.seeds[seat] is None,
        "my_turn": match.state.play.turn == seat,
        "timed": match.clock is not None,
        "length": match.length,
    }


def _message(player_id: int) -> dict[str, Any]:
    return {"type": "matches", "matches": open_matches(player_id)}


def _group(player_id: int) -> str:
    return f"player.{player_id}"


class NoticeSocket(RelaySocket):
    def find_groups(self) -> list[str] | None:
        return [_group(self.player_id)] if self.player_id else None

    def greeting(self) -> dict[str, Any]:
        assert self.player_id
        return _message(self.player_id)
