from functools import cached_property

from django.db.models import QuerySet
from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework import generics, serializers
from rest_framework.request import Request
from rest_framework.response import Response

from league import members, seasons
from league.api.fields import PlayerField, RatingField, caller, parsed
from league.models import League, Membership, Player, Season


class LeagueSerializer(serializers.ModelSerializer):
    class Meta:
        model = League
        fields = ["name", "slug", "time_zone", "access"]


class MemberSerializer(serializers.Serializer):
    player = PlayerField(required=False, help_text="Yourself, if left out.")
    display_name = serializers.CharField(source="player.display_name", read_only=True)
    admin = serializers.BooleanField(source="is_admin", read_only=True)
    rating = RatingField()


class RoleSerializer(serializers.Serializer):
    admin = serializers.BooleanField()


class SeasonSerializer(serializers.ModelSerializer):
    class Meta:
        model = Season
        fields = ["name", "slug", "starts_on", "ends_on"]


class InLeague(generics.GenericAPIView):
    @cached_property
    def league(self) -> League:
        return get_object_or_404(League, slug=self.kwargs["slug"])


class Leagues(generics.ListAPIView):
    serializer_class = LeagueSerializer
    queryset = League.objects.all()

    @extend_schema(responses={201: LeagueSerializer})
    def post(self, request: Request) -> Response:
        """Create a league, as a site admin. You become its first admin."""
        members.require_site_admin(caller(request))
        league = members.found_league(caller(request), **parsed(LeagueSerializer, request.data))
        return Response(LeagueSerializer(league).data, status=201)


class LeagueDetail(generics.RetrieveAPIView):
    serializer_class = LeagueSerializer
    queryset = League.objects.all()
    lookup_field = "slug"


class Members(InLeague, generics.ListAPIView):
    serializer_class = MemberSerializer

    def get_queryset(self) -> QuerySet[Membership]:
        return self.league.members.select_related("player").order_by("pk")

    @extend_schema(responses={200: MemberSerializer, 201: MemberSerializer})
    def post(self, request: Request, slug: str) -> Response:
        """Join an open league or, as its admin, add anyone. Adding a member again changes nothing."""
        league = self.league
        player = parsed(MemberSerializer, request.data).get("player", request.user)
        member, new = members.add(league, caller(request), player)
        return Response(MemberSerializer(member).data, status=201 if new else 200)


class MemberRole(InLeague):
    @extend_schema(request=RoleSerializer, responses=MemberSerializer)
    def put(self, request: Request, slug: str, username: str) -> Response:
        """Make a member an admin of the league, or no longer one."""
        player = get_object_or_404(Player.objects.called(username))
        member = members.set_admin(
            self.league, caller(request), player, parsed(RoleSerializer, request.data)["admin"]
        )
        return Response(MemberSerializer(member).data)


class Seasons(InLeague, generics.ListAPIView):
    serializer_class = SeasonSerializer

    def get_queryset(self) -> QuerySet[Season]:
        return self.league.seasons.all()

    @extend_schema(responses={201: SeasonSerializer})
    def post(self, request: Request, slug: str) -> Response:
        """Add a season, as an admin. Events that start between its dates belong to it."""
        season = seasons.add(self.league, caller(request), **parsed(SeasonSerializer, request.data))
        return Response(SeasonSerializer(season).data, status=201)
