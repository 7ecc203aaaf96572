from typing import Any

from django.db.models import QuerySet
from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework import generics, serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from league.api.fields import PlayerField, caller, parsed
from league.challenges import challenge, rematch
from league.models import League
from matches import snapshots
from matches.models import Match, Status
from matches.serializers import SnapshotSerializer, TermsSerializer


class ChallengeSerializer(TermsSerializer):
    opponent = PlayerField()
    league = serializers.SlugRelatedField(
        "slug", queryset=League.objects.all(), required=False, allow_null=True, help_text="A league's slug."
    )


class MatchQuerySerializer(serializers.Serializer):
    player = PlayerField(required=False)
    status = serializers.ChoiceField(Status.choices, required=False)


class Matches(generics.GenericAPIView):
    serializer_class = SnapshotSerializer

    def get_queryset(self) -> QuerySet[Match]:
        query = parsed(MatchQuerySerializer, self.request.query_params)
        matches = Match.objects.with_players().order_by("-pk")
        if "player" in query:
            matches = matches.of(query["player"].pk)
        return matches.filter(status=query["status"]) if "status" in query else matches

    @extend_schema(
        operation_id="matches_list",
        parameters=[MatchQuerySerializer],
        responses=SnapshotSerializer(many=True),
    )
    def get(self, request: Request) -> Any:
        """Matches, newest first, without their `plays` and `forks`."""
        page = self.paginate_queryset(self.get_queryset()) or []
        return self.get_paginated_response([snapshots.for_spectators(match) for match in page])

    @extend_schema(request=ChallengeSerializer, responses={201: SnapshotSerializer})
    def post(self, request: Request) -> Response:
        """Challenge a player or a bot. The match begins when both have sent `ready`."""
        match = challenge(caller(request), **parsed(ChallengeSerializer, request.data))
        return Response(snapshots.for_players(match), status=201)


class Rematch(APIView):
    @extend_schema(request=None, responses=SnapshotSerializer)
    def post(self, request: Request, pk: int) -> Response:
        """Challenge your opponent again on the same terms. If one of you has, you get that match."""
        return Response(snapshots.for_players(rematch(get_object_or_404(Match, pk=pk).pk, caller(request))))
