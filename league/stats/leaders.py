"""A league's leader boards, of all time. Bots and those who have left are on none."""

from collections import Counter
from functools import partial
from typing import Any, NamedTuple

from django.db.models import F, QuerySet, Window
from django.db.models.functions import RowNumber

from league.house import games
from league.models import League, Player, Standing
from league.results import rated
from variants.plugin import Variant

PLACES, FEWEST_MATCHES = 5, 3


class Board(NamedTuple):
    title: str
    lines: list[tuple[Player, float]]


def boards(league: League) -> list[Board]:
    overall = _lines(league).filter(variant="")
    found = [
        Board("Most wins", _best(overall, "wins")),
        Board("Most titles", _best(overall, "titles")),
        Board("Longest winning streak", _streaks(league)),
        Board("Highest rating", _best(overall.filter(played__gte=FEWEST_MATCHES), "rating")),
    ]
    return [board for board in found if board.lines]


def best_at_each_game(league: League) -> list[tuple[Variant, Standing]]:
    """By the rating in that game."""
    lines = _lines(league).exclude(variant="").filter(played__gte=FEWEST_MATCHES, wins__gt=0)
    place = Window(RowNumber(), partition_by="variant", order_by=("-rating", "pk"))
    best = {line.variant: line for line in lines.annotate(place=place).filter(place=1)}
    return [(game, best[slug]) for slug, game in games.named(best).items()]


def _lines(league: League) -> QuerySet[Any]:
    people = league.standings.filter(
        season=None, member__left=False, member__player__bot=None, member__player__is_active=True
    )
    return people.alias(played=F("wins") + F("losses")).select_related("member__player")


def _best(lines: QuerySet[Standing], field: str) -> list[tuple[Player, float]]:
    best = lines.filter(**{f"{field}__gt": 0}).order_by(f"-{field}", "pk")[:PLACES]
    return [(line.member.player, getattr(line, field)) for line in best]


def _streaks(league: League) -> list[tuple[Player, float]]:
    longest = rated.remembered(league, "streaks", partial(_count_streaks, league))
    staying = set(league.members.current().filter(player__is_active=True).values_list("player", flat=True))
    best = [(pk, wins) for pk, wins in longest.most_common() if pk in staying][:PLACES]
    players = Player.objects.in_bulk([pk for pk, _ in best])
    return [(players[pk], wins) for pk, wins in best]


def _count_streaks(league: League) -> Counter[int]:
    running, longest = Counter[int](), Counter[int]()
    for result in rated.results(league):
        running[result.winner], running[result.loser] = running[result.winner] + 1, 0
        longest[result.winner] = max(longest[result.winner], running[result.winner])
    return longest
