"""The review's REST route."""

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from bots.percent import PercentField
from bots.review import asking
from bots.review.asking import Pending
from bots.review.standing import Standing
from matches import access


class ReviewTurnSerializer(serializers.Serializer):
    seq = serializers.IntegerField(help_text="The log entry that ended it; 0 for the start.")
    game = serializers.IntegerField()
    chances = PercentField(help_text="Seat 0's chance of winning the match after it, in percent.")


class ReviewAccountSerializer(serializers.Serializer):
    luck = PercentField(help_text="What the player's turns brought that no decision cost.")
    plays = PercentField(help_text="The cost of errors in checker play.")
    cube = PercentField(help_text="The cost of errors with the cube.")
    choices = PercentField(help_text="The cost of errors in choosing rules.")
    conceded = PercentField(help_text="Given up by resigning, by accepting too little, or on time.")


class ReviewOptionSerializer(serializers.Serializer):
    play = serializers.CharField()
    chances = PercentField(help_text="The mover's, after it.")


class ReviewMistakeSerializer(serializers.Serializer):
    seq = serializers.IntegerField()
    seat = serializers.IntegerField()
    game = serializers.IntegerField()
    score = serializers.ListField(child=serializers.IntegerField(), help_text="By seat.")
    rules = serializers.CharField(help_text="The variant in force.")
    position = serializers.CharField(help_text="A Position ID: before the play, as the mover sees it.")
    dice = serializers.ListField(child=serializers.IntegerField())
    played = ReviewOptionSerializer()
    best = ReviewOptionSerializer()
    cost = PercentField()


class ReviewPairingSerializer(serializers.Serializer):
    games = serializers.IntegerField()
    percent = serializers.FloatField(help_text="Of single games, won by the judge.")
    interval = serializers.ListField(child=serializers.FloatField(), help_text="At 95% confidence.")


class ReviewJudgeSerializer(serializers.Serializer):
    against_careful = ReviewPairingSerializer(allow_null=True, help_text="At this variant, if measured.")
    against_gnubg = ReviewPairingSerializer(allow_null=True, help_text="At Regular, against 0-ply.")


class ReviewSerializer(serializers.Serializer):
    turns = ReviewTurnSerializer(many=True)
    accounts = ReviewAccountSerializer(many=True, help_text="By seat, in percentage points of the match.")
    worst = ReviewMistakeSerializer(many=True, help_text="At most three plays, the worst first.")
    judge = ReviewJudgeSerializer()


class PendingReviewSerializer(serializers.Serializer):
    percent = serializers.IntegerField(help_text="How much of the match has been gone through.")


class MatchReview(APIView):
    @extend_schema(responses={200: ReviewSerializer, 202: PendingReviewSerializer})
    def get(self, request: Request, pk: int) -> Response:
        """The expert bot's review of a finished match. While the answer is 202, ask again."""
        match = access.find(request.user, pk)
        found = asking.ask(match, request)
        if isinstance(found, Pending):
            return Response(PendingReviewSerializer(found).data, status=202, headers={"Retry-After": "2"})
        whole = vars(found) | {"judge": Standing.at(match.plugin)}
        return Response(ReviewSerializer(whole).data)
