"""The socket of one match, for its players and for spectators."""

from collections.abc import Collection
from typing import Any

from live.refusals import Refusal
from live.sockets import ActionSocket
from matches import actions, snapshots
from matches.models import Match
from matches.serializers import read_action
from matches.writer import group


class MatchSocket(ActionSocket):
    playing = False

    def find_groups(self) -> list[str] | None:
        if not (match := Match.objects.filter(pk=self.pk).first()):
            return None
        self.playing = match.seat_of(self.player_id) is not None
        return [group(self.pk, playing=self.playing)]

    def greeting(self) -> list[dict[str, Any]]:
        match = Match.objects.with_players().get(pk=self.pk)
        snapshot = snapshots.for_players(match) if self.playing else snapshots.for_spectators(match)
        return [{"type": "snapshot", "snapshot": snapshot}]

    def act(self, message: dict[str, Any]) -> int:
        if self.player_id is None:
            raise Refusal("not-authenticated", "Sign in to play.", status=401)
        return actions.act(self.pk, self.player_id, read_action(message)).seq

    @classmethod
    def read_seqs(cls, pks: Collection[int]) -> dict[int, int]:
        return dict(Match.objects.filter(pk__in=pks).values_list("pk", "seq"))
