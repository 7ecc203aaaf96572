from typing import Any

from django.db.models import QuerySet
from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework import generics, serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from league import access
from league.api.fields import PlayerField, caller, parsed
from league.challenges import challenge, rematch
from league.models import League
from live.refusals import Refusal
from matches import snapshots
from matches.models import Match, Status
from matches.serializers import SnapshotSerializer, TermsSerializer


class ChallengeSerializer(TermsSerializer):
    opponent = PlayerField()
    league = serializers.SlugField(required=False, allow_null=True, help_text="Without one, it is public.")


class MatchQuerySerializer(serializers.Serializer):
    player = PlayerField(required=False)
    status = serializers.ChoiceField(Status.choices, required=False)


class Matches(generics.GenericAPIView):
    serializer_class = SnapshotSerializer

    def get_queryset(self) -> QuerySet[Match]:
        query = parsed(MatchQuerySerializer, self.request.query_params)
        matches = access.matches(self.request.user).with_players().order_by("-pk")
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
        given = parsed(ChallengeSerializer, request.data)
        league = League.objects.visible_to(request.user).filter(slug=given.get("league")).first()
        if given.get("league") and not league:
            raise Refusal.invalid({"league": ["There is no such league."]})
        match = challenge(caller(request), given["opponent"], given["terms"], league)
        return Response(snapshots.for_players(match), status=201)


class Rematch(APIView):
    @extend_schema(request=None, responses=SnapshotSerializer)
    def post(self, request: Request, pk: int) -> Response:
        """Challenge your opponent again on the same terms. If one of you has, you get that match."""
        return Response(
            snapshots.for_players(
                rematch(get_object_or_404(access.matches(request.user), pk=pk).pk, caller(request))
            )
        )
