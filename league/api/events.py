from functools import cached_property

from django.db.models import QuerySet
from django.shortcuts import get_object_or_404
from django.utils import timezone
from drf_spectacular.utils import extend_schema
from rest_framework import generics, serializers
from rest_framework.request import Request
from rest_framework.response import Response

from league import bracket, entries, events, members
from league.api.fields import PlayerField, caller, parsed
from league.api.leagues import InLeague
from league.models import Entry, Event, Player, Slot
from league.models.events import MOST_ENTRANTS
from matches.serializers import TermsSerializer
from matches.terms import LONGEST_DURATION


def _seconds(least: int, help_text: str) -> serializers.IntegerField:
    return serializers.IntegerField(
        required=False, min_value=least, max_value=LONGEST_DURATION, help_text=help_text
    )


class EventSerializer(TermsSerializer):
    id = serializers.IntegerField(read_only=True)
    league = serializers.CharField(source="league.slug", read_only=True)
    name = serializers.CharField(max_length=100)
    starts_at = serializers.DateTimeField(help_text="Without an offset, it is in the league's time zone.")
    seeding = serializers.ChoiceField(Event.Seeding.choices, required=False)
    check_in = _seconds(0, "How long before the start check-in opens. Default 0, for none.")
    no_show = _seconds(1, "How long a player has to get ready for a match. Default 600.")
    move_limit = _seconds(1, "The limit on each move when there is no clock. Default 300.")
    status = serializers.ChoiceField(Event.Status.choices, read_only=True)
    champion = PlayerField(read_only=True, allow_null=True)


class EntrySerializer(serializers.Serializer):
    player = PlayerField(required=False, help_text="Yourself, if left out.")
    seed = serializers.IntegerField(
        required=False,
        allow_null=True,
        min_value=1,
        max_value=MOST_ENTRANTS,
        help_text="Counts if seeding is `manual`.",
    )
    checked_in = serializers.BooleanField(read_only=True)


class EntrantSerializer(serializers.Serializer):
    player = PlayerField(required=False, help_text="Yourself, if left out.")


class SlotSerializer(serializers.Serializer):
    players = serializers.SerializerMethodField()
    match = serializers.IntegerField(source="match_id", allow_null=True)
    winner = PlayerField(allow_null=True)
    outcome = serializers.ChoiceField(Slot.Outcome.choices)

    def get_players(self, slot: Slot) -> list[str | None]:
        return [player.username if player else None for player in (slot.first, slot.second)]


class BracketSerializer(serializers.Serializer):
    rounds = serializers.ListField(child=SlotSerializer(many=True), help_text="Empty until the event starts.")


class InEvent(generics.GenericAPIView):
    @cached_property
    def event(self) -> Event:
        return get_object_or_404(Event.objects.select_related("league"), pk=self.kwargs["pk"])


class Events(InLeague, generics.ListAPIView):
    serializer_class = EventSerializer

    def get_queryset(self) -> QuerySet[Event]:
        return self.league.events.select_related("champion").order_by("-starts_at", "-pk")

    @extend_schema(responses={201: EventSerializer})
    def post(self, request: Request, slug: str) -> Response:
        """Schedule an event, as an admin."""
        members.require_admin(self.league, caller(request))
        with timezone.override(self.league.zone):
            given = parsed(EventSerializer, request.data)
        return Response(
            EventSerializer(events.schedule(self.league, caller(request), **given)).data, status=201
        )


class EventDetail(InEvent):
    serializer_class = EventSerializer

    def get(self, request: Request, pk: int) -> Response:
        return Response(EventSerializer(self.event).data)


class Start(InEvent):
    @extend_schema(request=None, responses=EventSerializer)
    def post(self, request: Request, pk: int) -> Response:
        """Start now, as an admin. The first matches are open when this returns."""
        events.start(self.event, caller(request))
        return Response(EventSerializer(self.event).data)


class Cancel(InEvent):
    @extend_schema(request=None, responses=EventSerializer)
    def post(self, request: Request, pk: int) -> Response:
        """Call off an event that has not started, as an admin."""
        events.cancel(self.event, caller(request))
        return Response(EventSerializer(self.event).data)


class Entries(InEvent, generics.ListAPIView):
    serializer_class = EntrySerializer

    def get_queryset(self) -> QuerySet[Entry]:
        return self.event.entries.select_related("player")

    @extend_schema(responses={201: EntrySerializer})
    def post(self, request: Request, pk: int) -> Response:
        """Enter yourself or, as an admin, anyone. Only an admin gives a `seed`."""
        event, given = self.event, parsed(EntrySerializer, request.data)
        entry = entries.enter(event, caller(request), given.get("player", request.user), given.get("seed"))
        return Response(EntrySerializer(entry).data, status=201)


class EntryDetail(InEvent):
    @extend_schema(responses={204: None})
    def delete(self, request: Request, pk: int, username: str) -> Response:
        """Withdraw before the start."""
        entries.withdraw(self.event, caller(request), get_object_or_404(Player.objects.called(username)))
        return Response(status=204)


class CheckIn(InEvent):
    @extend_schema(request=EntrantSerializer, responses=EntrySerializer)
    def post(self, request: Request, pk: int) -> Response:
        """Check in while the event's status is `check-in`. Whoever doesn't is dropped at the start."""
        event, player = self.event, parsed(EntrantSerializer, request.data).get("player", request.user)
        return Response(EntrySerializer(entries.check_in(event, caller(request), player)).data)


class Bracket(InEvent):
    serializer_class = BracketSerializer

    def get(self, request: Request, pk: int) -> Response:
        """The rounds in order. A bye is a slot with one null player."""
        return Response(BracketSerializer({"rounds": bracket.rounds(self.event)}).data)
