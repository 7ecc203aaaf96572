"""What a move asks of the database, however long its match."""

from random import Random

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from league.models import Player
from live import prepared
from matches import actions
from matches.actions import Action
from matches.models import LogEntry, Match
from matches.state import Kind
from tests.scripts import Script
from variants import notation


@pytest.mark.django_db(transaction=True)
def test_every_move_takes_the_same_few_statements(ann, bob):
    Player.objects.update(password=ann.password)
    match = Script.between(ann, bob, "31", length=25, cube=False).wait(0).begin().match
    random, counts = Random(1), set()
    for number in range(150):
        play = notation.write(random.choice(match.state.play.game.legal.plays()).steps)
        action = Action(f"move-{number}", Kind.PLAY, match.seq, {"play": play})
        with CaptureQueriesContext(connection) as queries:
            match = actions.act(match.pk, match.player_ids[match.turn], action, now=match.changed_at)
        counts.add(tuple(query["sql"].split()[0] for query in queries))
    # The match, the heartbeat, a repeat, and the two writes.
    assert counts == {("BEGIN", "SELECT", "SELECT", "SELECT", "UPDATE", "INSERT", "COMMIT")}


def test_a_prepared_query_gives_what_the_orm_gives(ann, bob):
    match = Script.between(ann, bob, "31", "go-fish", options={"menu": ["no-hit", "last-man"]}).begin().match

    def columns(instance):
        return [getattr(instance, field.attname) for field in instance._meta.concrete_fields]

    [found] = prepared.Query(lambda pk: Match.objects.with_players().filter(pk=pk))(match.pk)
    with CaptureQueriesContext(connection) as queries:
        read = [columns(each) for each in (found, *found.players)]
    assert (read, len(queries)) == ([columns(each) for each in (match, *Player.objects.order_by("pk"))], 0)

    def entries(since):
        return LogEntry.objects.filter(at__gte=since).order_by("seq").values_list("at", "data", "charged")

    assert prepared.Query(entries)(match.created_at) == list(entries(match.created_at)) != []
