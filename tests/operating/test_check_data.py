"""`boxcars check-data`, on sound data and on data that somebody has changed by hand."""

from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from django.db.models import F

from league.events.settle import unsettled_events
from league.models import Entry, Event, Membership, RatingChange, Standing
from live.dice import roll
from lounge import actions as tables
from lounge import soundness as table_soundness
from lounge.models import Table
from matches import soundness
from matches.models import Match
from tests.scripts import Script, lose, people, started


def play(script):
    snapshot = script.snapshot
    script.do(snapshot["turn"], "play", play=snapshot["plays"][0]["play"])


@pytest.fixture
def script(league, ann, bob):
    """A challenge under way with real dice, beside a finished event and a running one."""
    players = people(4)
    finished = started(league, players)
    while match := Match.objects.open().first():
        lose(finished, match.second)
    running = started(league, players)
    lose(running, players[0])
    made = Script.between(ann, bob)
    made.dice = roll
    made.begin()
    for _ in range(3):
        play(made)
    return made


def faults():
    with pytest.raises(CommandError, match="Faults found"):
        call_command("check_data", stdout=(printed := StringIO()))
    return printed.getvalue()


def test_sound_data_gets_one_line_even_with_a_result_that_awaits_the_sweep(script, league):
    running = Event.objects.get(status="running")
    lose(running, Match.objects.open().get(slot__event=running).first, settled=False)
    call_command("check_data", stdout=(printed := StringIO()))
    assert (
        printed.getvalue() == "All is sound. Matches replayed: 6. Leagues recounted: 1. Tables replayed: 0.\n"
    )
    assert unsettled_events() == [running]


def test_a_match_that_moves_on_during_the_check_is_sound(script):
    read_before = script.match
    play(script)
    assert soundness.faults(read_before) == []


def entry(match, type):
    return match.log.filter(pk=match.log.filter(type=type).latest("seq").pk)


def row(match):
    return Match.objects.filter(pk=match.pk)


def other_dice(match):
    data = entry(match, "roll").get().data
    entry(match, "roll").update(data=data | {"dice": [die % 6 + 1 for die in data["dice"]]})


@pytest.mark.parametrize(
    ("tamper", "message"),
    [
        (lambda match: entry(match, "play").delete(), "its log lacks some"),
        (lambda match: entry(match, "play").update(data={"play": "24/1"}), "of its log can't be replayed"),
        (lambda match: entry(match, "play").update(type="dance"), "of its log can't be replayed"),
        (lambda match: row(match).update(seq=F("seq") - 1), "its log runs on past its snapshot"),
        (lambda match: row(match).update(stored=match.stored | {"score": [0, 4]}), "replay to its snapshot"),
        (lambda match: row(match).update(stored=[]), "can't be read"),
        (lambda match: row(match).update(options={"wheel": 1}), "can't be read"),
        (lambda match: row(match).update(status="finished", winner_seat=0), "its result is not"),
        (lambda match: row(match).update(status="cancelled"), "its result is not"),
        (other_dice, "is not the one that its secret gives"),
        (lambda match: row(match).update(secret="0" * 64), "is not the one that its secret gives"),
    ],
)
def test_a_changed_match_is_named(script, tamper, message):
    tamper(script.match)
    lines = faults().splitlines()
    assert all(line.startswith(f"Match {script.pk}: ") for line in lines)
    assert any(message in line for line in lines)


@pytest.mark.parametrize(
    ("tamper", "what"),
    [
        (lambda: Standing.objects.update(points=F("points") + 1), "standings"),
        (lambda: Standing.objects.first().delete(), "standings"),
        (lambda: Entry.objects.filter(event__status="finished").update(points=99), "points"),
        (lambda: Entry.objects.filter(event__status="running").update(wins=3), "points"),
        (lambda: RatingChange.objects.update(after=1900), "ratings"),
        (lambda: Membership.objects.filter(is_admin=True).update(rating=1900), "ratings"),
        (lambda: Event.objects.update(champion=None), "brackets"),
    ],
)
def test_a_changed_league_is_named_and_left_as_it_is(script, tamper, what):
    tamper()
    found = faults()
    assert f"League club: its {what} differ from what its results give." in found
    assert faults() == found


def test_a_league_that_cannot_be_recounted_is_named(script):
    Event.objects.filter(status="finished").update(format="unheard-of")
    assert "League club: it can't be recounted" in faults()


@pytest.fixture
def table(league, admin):
    opened = tables.open_table(league, admin, "thirty-one", 2)
    return tables.act(opened.pk, admin, tables.Action("start", "start"))


def test_a_table_that_moves_on_during_the_check_is_sound(table, admin):
    tables.act(table.pk, admin, tables.Action("leave", "leave"))
    assert table_soundness.faults(table) == []


@pytest.mark.parametrize(
    ("tamper", "message"),
    [
        (lambda table: table.log.filter(seq=1).delete(), "its log is not the 2 entries"),
        (lambda table: Table.objects.update(secret="0" * 64), "does not replay to its snapshot"),
        (lambda table: Table.objects.update(game="snap"), "can't be read or replayed"),
    ],
)
def test_a_changed_table_is_named(table, tamper, message):
    tamper(table)
    [line] = faults().splitlines()
    assert line.startswith(f"Table {table.pk}: ")
    assert message in line
