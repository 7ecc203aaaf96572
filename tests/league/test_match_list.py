from datetime import timedelta

import pytest

from league.models import League
from live.models import Outage
from tests.scripts import NOON, Script, lose, people, started


@pytest.mark.parametrize("query", ["", "?status=finished", "?status=waiting", "?player=p1"])
def test_the_count_is_of_the_matches_that_the_reader_may_see(league, admin, ann, bob, api, query):
    players = people(4)
    lose(started(league, players), players[3])
    Script.between(players[0], bob)
    League.objects.update(access=League.Access.PRIVATE)
    league.members.filter(player=players[0]).update(suspended=True)
    for reader, all_told in ((None, 1), (ann, 1), (players[0], 2), (players[1], 3), (admin, 3)):
        page = api(reader).get(f"/api/v1/matches/{query}").json()
        assert page["count"] == len(page["results"])
        assert query or page["count"] == all_told


def test_an_outage_puts_off_the_deadline_only_of_the_listed_matches_that_it_fell_in(ann, bob, api):
    earlier, later = Script.between(ann, bob, "31").begin(), Script.between(bob, ann, "31").wait(60).begin()
    Outage.objects.create(start=NOON + timedelta(seconds=10), end=NOON + timedelta(seconds=40))
    listed = {match["id"]: match["deadline"] for match in api().get("/api/v1/matches/").json()["results"]}
    assert listed == {script.pk: script.snapshot["deadline"] for script in (earlier, later)}
