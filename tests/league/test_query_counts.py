"""A page takes the same few queries however much it shows."""

from datetime import date, timedelta

from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from league.models import Event
from league.results import seasons
from matches.models import Match
from tests.scripts import NOON, Script, lose, people, scheduled, started

# For a visitor, and for a member who is signed in. None is a refusal.
QUERIES = {
    "/": (6, 15),
    "/leagues/club/": (16, 18),
    "/leagues/club/?season=summer&variant=regular": (19, 21),
    "/events/{finished}/": (12, 18),
    "/events/{running}/": (10, 16),
    "/events/{running}/screen/": (5, 7),
    "/players/p2/": (10, 14),
    "/matches/{match}/": (7, 12),
    "/api/v1/leagues/": (2, 4),
    "/api/v1/leagues/club/standings/": (6, 8),
    "/api/v1/leagues/club/standings/?format=csv": (2, 4),
    "/api/v1/leagues/club/results/": (3, 5),
    "/api/v1/leagues/club/events/": (3, 5),
    "/api/v1/leagues/club/seasons/": (4, 6),
    "/api/v1/leagues/club/activity/": (5, 7),
    "/api/v1/leagues/club/log/": (None, 6),
    "/api/v1/leagues/club/members/": (4, 6),
    "/api/v1/leagues/club/members/p2/ratings/": (4, 6),
    "/api/v1/events/{finished}/bracket/": (3, 5),
    "/api/v1/events/{finished}/entries/": (3, 5),
    "/api/v1/matches/": (5, 7),
    "/api/v1/matches/?player=p2&status=finished": (6, 8),
    "/api/v1/matches/{match}/": (3, 5),
    "/api/v1/matches/{match}/log/": (3, 5),
}


def played_out(event):
    while match := Match.objects.open().filter(slot__event=event).first():
        lose(event, max(match.players, key=lambda player: player.pk))
    return event


def grow(league, players):
    """Finish what is running, and add an event that is over, one that is under way and one to come."""
    for event in league.events.filter(status=Event.Status.RUNNING):
        played_out(event)
    finished, running = played_out(started(league, players)), started(league, players)
    scheduled(league, players, starts_at=NOON + timedelta(days=7))
    for match in Match.objects.open():
        Script(match, "31").begin()
    match = Match.objects.open().of(players[0].pk).get()
    return {"finished": finished.pk, "running": running.pk, "match": match.pk}


def queries(client, path):
    with CaptureQueriesContext(connection) as made:
        status = client.get(path).status_code
    return len(made) if status == 200 else None


def test_each_page_takes_its_own_number_of_queries_in_a_small_league_and_in_a_larger(league, admin):
    member = Client()
    member.force_login(people(1)[0])
    for size, name, year in ((2, "summer", 2030), (16, "later", 2031)):
        seasons.add(
            league, admin, name=name, slug=name, starts_on=date(year, 6, 1), ends_on=date(year, 8, 31)
        )
        ids = grow(league, people(size))
        found = {
            path: tuple(queries(client, path.format(**ids)) for client in (Client(), member))
            for path in QUERIES
        }
        assert found == QUERIES
