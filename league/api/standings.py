import csv
from collections.abc import Iterable
from typing import Any

from django.db.models import QuerySet
from django.http import HttpResponse
from drf_spectacular.utils import OpenApiResponse, extend_schema
from rest_framework import generics, serializers
from rest_framework.request import Request

from league import standings
from league.api.fields import PlayerField, RatingField, parsed
from league.api.leagues import InLeague
from league.models import Standing


class StandingSerializer(serializers.Serializer):
    rank = serializers.IntegerField()
    player = PlayerField(source="member.player")
    points = serializers.IntegerField()
    wins = serializers.IntegerField()
    losses = serializers.IntegerField()
    titles = serializers.IntegerField()
    rating = RatingField(source="member.rating", help_text="The overall rating today, in every table.")


class TableSerializer(serializers.Serializer):
    season = serializers.CharField(default="", allow_blank=True, help_text="A season's slug.")
    variant = serializers.CharField(default="", allow_blank=True, help_text="A variant's slug.")
    format = serializers.ChoiceField(["json", "csv"], default="json", help_text="CSV holds the whole table.")


class Standings(InLeague, generics.ListAPIView):
    serializer_class = StandingSerializer

    def get_queryset(self) -> QuerySet[Standing]:
        query = parsed(TableSerializer, self.request.query_params)
        return standings.table(self.league, query["season"], query["variant"])

    @extend_schema(
        parameters=[TableSerializer],
        responses={
            (200, "application/json"): StandingSerializer(many=True),
            (200, "text/csv"): OpenApiResponse(str),
        },
    )
    def get(self, request: Request, *args: Any, **kwargs: Any) -> Any:
        """Everyone who has been drawn in an event, by points, then titles, then wins."""
        if request.query_params.get("format") != "csv":
            return self.list(request)
        lines = StandingSerializer(self.get_queryset(), many=True).data
        return _spreadsheet(f"{self.league.slug}-standings.csv", StandingSerializer().fields, lines)


def _spreadsheet(filename: str, columns: Iterable[str], lines: Iterable[dict[str, Any]]) -> HttpResponse:
    # No cell can be a formula: all are numbers but the username, which starts with a letter, digit or _.
    response = HttpResponse(content_type="text/csv; charset=utf-8")
    response["Content-Disposition"] = f'attachment; filename="{filename}"'
    writer = csv.DictWriter(response, list(columns))
    writer.writeheader()
    writer.writerows(lines)
    return response
