"""Chat, over real sockets."""

import json
from itertools import count

import pytest
from websockets.exceptions import InvalidStatus

from league.play.rooms import league_room
from tests.scripts import Script
from tests.server import heard

_ids = count()


def do(socket, type, **fields):
    socket.send(json.dumps({"id": f"chat{next(_ids)}", "type": type, **fields}))
    return heard(socket, "ack", "error")


def lines(client, path):
    with client.socket(path) as socket:
        return [line["text"] for line in heard(socket, "chat")["lines"]]


@pytest.fixture
def night(server):
    """Ann and Bob are playing in an event, and Cleo watches."""
    ann, bob, cleo = (server.player(name) for name in ("ann", "bob", "cleo"))
    event = server.event([ann, bob])["id"]
    server.admin().post(f"events/{event}/start/")
    match = ann.get(f"events/{event}/bracket/")["rounds"][0][0]["match"]
    ann.act(match, "ready")
    bob.act(match, "ready")
    return ann, bob, cleo, match, f"events/{event}/chat/"


def test_each_side_of_a_match_is_kept_out_of_the_others_room(server, night):
    ann, _, cleo, match, event_chat = night
    players, spectators = (f"matches/{match}/chat/{room}/" for room in ("players", "spectators"))
    visitor = server.visitor()
    for client, path in [(ann, spectators), (cleo, players), (visitor, spectators), (visitor, event_chat)]:
        with pytest.raises(InvalidStatus):
            client.socket(path).close()
    seq = ann.get(f"matches/{match}/")["seq"]
    with ann.socket(players) as anns, server.admin().socket(players) as admins:
        assert do(admins, "say", text="Play 13/7")["error"]["code"] == "forbidden"
        do(anns, "say", text="Good  luck\n")
        line = heard(admins, "line")["line"]
        assert (line["name"], line["text"]) == ("Ann", "Good luck")
        assert do(anns, "remove", line=line["id"])["error"]["code"] == "forbidden"
        do(admins, "remove", line=line["id"])
        assert heard(anns, "removed")["line"] == line["id"]
    assert (lines(ann, players), ann.get(f"matches/{match}/")["seq"]) == ([], seq)


def test_the_events_chat_reaches_a_player_only_once_their_match_is_over(night):
    ann, bob, cleo, match, path = night
    with ann.socket(path) as anns, cleo.socket(path) as cleos:
        do(cleos, "say", text="She should hit")
        assert lines(ann, path) == []
        assert do(anns, "say", text="Should I?")["error"]["code"] == "forbidden"
        bob.act(match, "resign-match")
        do(cleos, "say", text="Well played")
        assert heard(anns, "line")["line"]["text"] == "Well played"
    assert lines(ann, path) == ["She should hit", "Well played"]


def test_a_muted_player_is_not_heard(server, night):
    *_, cleo, _, path = night
    dev = server.player("dev")
    with cleo.socket(path) as cleos, dev.socket(path) as devs:
        do(cleos, "mute", player=dev.name)
        do(devs, "say", text="Hello?")
        with server.admin().socket(path) as admins:
            do(admins, "say", text="Welcome")
        assert heard(cleos, "line")["line"]["text"] == "Welcome"
    assert (lines(cleo, path), lines(dev, path)) == (["Welcome"], ["Hello?", "Welcome"])


def test_a_line_is_said_once_and_has_limits(night):
    *_, cleo, _, path = night
    with cleo.socket(path) as socket:
        assert [do(socket, "say", id="same", text="Once")["type"] for _ in range(2)] == ["ack", "ack"]
        assert lines(cleo, path) == ["Once"]
        assert "500" in do(socket, "say", text="x" * 501)["error"]["message"]
        assert do(socket, "say", text="  ")["error"]["code"] == "invalid"
        assert "throttled" in {
            do(socket, "say", text="Again").get("error", {}).get("code") for _ in range(45)
        }


def test_a_room_is_closed_to_strangers_who_play_and_lists_them_only_for_a_line(
    league, admin, ann, bob, django_assert_num_queries
):
    Script.between(ann, bob, "31", move_limit=60).begin()
    with django_assert_num_queries(2):  # Whether they are suspended, and an admin.
        room = league_room("table.1", league, ann)
    assert (ann.pk in room.shut_out, admin.pk in room.shut_out) == (True, False)
    assert set(room.shut_out) == {ann.pk, bob.pk}
