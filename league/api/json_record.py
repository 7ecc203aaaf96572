"""An event's complete record, as JSON."""

from collections.abc import Iterator
from typing import Any

from django.http import HttpResponseBase
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request

from league.api.events import BracketSerializer, EntrySerializer, EventSerializer, InEvent
from league.api.fields import PlayerField
from league.api.mat import EVENT_EXPORTS
from league.events.bracket import Bracket
from league.models import Slot
from live.desk import give_way
from matches.models import Match
from matches.records import json_download, json_export
from matches.records.api import MatchRecordSerializer
from matches.records.verifying.reading import EVENT_FORMAT, VERSION
from plumbing.throttle import asker


class StandingRulingSerializer(serializers.Serializer):
    slot = serializers.IntegerField(source="pk", help_text="A slot's `id`, from the bracket.")
    winner = PlayerField(source="ruling.winner", allow_null=True)
    outcome = serializers.ChoiceField(Slot.Outcome.choices, source="ruling.outcome")
    score = serializers.ListField(child=serializers.IntegerField(), source="ruling.score", allow_null=True)
    at = serializers.DateTimeField(source="ruling.at")


class EventRecordSerializer(serializers.Serializer):
    format = serializers.CharField(help_text=f"`{EVENT_FORMAT}`.")
    version = serializers.IntegerField(help_text=f"{VERSION}. Fields may be added without raising it.")
    event = EventSerializer()
    entries = EntrySerializer(many=True)
    bracket = BracketSerializer()
    rulings = StandingRulingSerializer(many=True, help_text="The results that outrank what was played.")
    matches = MatchRecordSerializer(many=True, help_text="Oldest first, with those that were set aside.")


class EventRecord(InEvent):
    @extend_schema(responses=EventRecordSerializer)
    def get(self, request: Request, pk: int) -> HttpResponseBase:
        """The event, its bracket and the record of each match in one file, which `boxcars verify` checks."""
        # In this order, so that while it runs no part tells of a result that a later part lacks.
        event = self.event
        EVENT_EXPORTS.spend(asker(request))
        bracket = Bracket.of(event)
        ruled = event.slots.exclude(ruling=None).select_related("ruling__winner")
        record = {
            "format": EVENT_FORMAT,
            "version": VERSION,
            "event": EventSerializer(event).data,
            "entries": EntrySerializer(event.entries.select_related("player"), many=True).data,
            "bracket": BracketSerializer(bracket).data,
            "rulings": StandingRulingSerializer(ruled, many=True).data,
            "matches": _records(list(event.fixtures.order_by("match").values_list("match", flat=True))),
        }
        return json_download.response(request, f"boxcars-event-{event.pk}.json", record)


def _records(match_ids: list[int]) -> Iterator[dict[str, Any]]:
    for pk in match_ids:
        give_way()
        yield json_export.of(Match.objects.with_players().get(pk=pk))
