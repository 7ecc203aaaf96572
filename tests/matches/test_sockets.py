"""Real sockets on a real server."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tests.server import heard
from tests.services import eventually


@pytest.fixture(scope="module")
def pair(server):
    return server.player("ann"), server.player("bob")


@pytest.fixture
def begun(server, pair):
    """A match in which Ann is to play 3-1."""
    ann, bob = pair
    pk = ann.challenge(bob.name)
    server.rig(pk, ["31", "42"])
    ann.act(pk, "ready", seed="first")
    bob.act(pk, "ready", seed="second")
    return pk


PLAY = {"id": "move", "seq": 3, "type": "play", "play": "8/5 6/5"}


def test_a_play_is_acknowledged_and_streamed_to_the_opponent_and_spectators(server, pair, begun):
    path = f"matches/{begun}/"
    with pair[0].socket(path) as ann, pair[1].socket(path) as bob, server.visitor().socket(path) as spectator:
        assert [heard(each, "snapshot")["snapshot"]["seq"] for each in (ann, bob, spectator)] == [3, 3, 3]
        ann.send(json.dumps(PLAY))
        assert heard(ann, "ack", "error") == {"type": "ack", "id": "move", "seq": 5}
        update, watched = heard(bob, "update"), heard(spectator, "update")
        assert [entry["type"] for entry in update["entries"]] == ["play", "roll"]
        assert watched["snapshot"] == update["snapshot"] | {"plays": [], "forks": [], "fork_rules": []}
        assert update["snapshot"]["plays"]

        ann.send(json.dumps(PLAY))
        assert heard(ann, "ack", "error") == {"type": "ack", "id": "move", "seq": 5}
        ann.send(json.dumps(PLAY | {"id": "again"}))
        stale = heard(ann, "ack", "error")
        assert (stale["id"], stale["error"]["code"], stale["snapshot"]["seq"]) == ("again", "stale", 5)
        assert heard(bob, "heartbeat", "update") == {"type": "heartbeat", "seq": 5}


def test_bad_messages_get_an_error_and_the_socket_lives_on(pair, begun):
    with pair[0].socket(f"matches/{begun}/") as ann:
        for message, code in [
            ("{", "malformed"),
            (b"\xff", "malformed"),
            ("[" * 4000, "malformed"),
            ('{"id": {}, "type": "play"}', "invalid"),
            ('{"id": "\\ud800", "type": "ready"}', "invalid"),
            (json.dumps(PLAY | {"play": " " * 5000}), "too-large"),
            (json.dumps(PLAY | {"play": "8/5"}), "illegal-play"),
        ]:
            ann.send(message)
            assert heard(ann, "ack", "error")["error"]["code"] == code
        ann.send(json.dumps(PLAY))
        assert heard(ann, "ack", "error")["type"] == "ack"


def test_spectators_cannot_act(server, begun):
    for client, code in [(server.visitor(), "not-authenticated"), (server.player("cleo"), "not-a-player")]:
        with client.socket(f"matches/{begun}/") as socket:
            socket.send(json.dumps(PLAY))
            assert heard(socket, "ack", "error")["error"]["code"] == code


def test_a_flood_is_throttled(server, begun):
    with server.visitor().socket(f"matches/{begun}/") as socket:
        for _ in range(150):
            socket.send("{}")
        assert "throttled" in {heard(socket, "error")["error"]["code"] for _ in range(150)}


@pytest.mark.parametrize(
    ("path", "headers"),
    [
        ("matches/{}/", {"Origin": "https://elsewhere.example"}),
        ("matches/{}/", {"Authorization": "Bearer wrong"}),
        ("matches/{}999/", {}),
        ("nothing/{}/", {}),
        ("me/", {}),
    ],
)
def test_a_foreign_page_a_wrong_token_or_a_wrong_address_is_turned_away(server, begun, path, headers):
    with pytest.raises(InvalidStatus, match="403"):
        server.visitor().socket(path.format(begun), **headers).close()


def test_of_many_tabs_playing_at_once_exactly_one_wins(pair, begun):
    def send(number):
        return (
            pair[0]
            .request("POST", f"matches/{begun}/actions/", json=PLAY | {"id": f"tab{number}"})
            .status_code
        )

    with ThreadPoolExecutor(8) as tabs:
        assert sorted(tabs.map(send, range(8))) == [200] + [409] * 7


def test_celery_drops_the_flag_with_nobody_connected(server, pair):
    ann, bob = pair
    pk = ann.challenge(bob.name, clock={"reserve": 1, "delay": 1})
    ann.act(pk, "ready")
    turn = bob.act(pk, "ready")["turn"]
    eventually(lambda: server.sql("select 1 from matches_match where id = ? and status = 'finished'", pk))
    assert ann.get(f"matches/{pk}/")["result"] == {"winner": pair[1 - turn].name, "reason": "timeout"}


def test_a_flag_dropped_by_celery_reaches_open_sockets(server, pair):
    ann, bob = pair
    pk = ann.challenge(bob.name, clock={"reserve": 2, "delay": 0})
    ann.act(pk, "ready")
    with server.visitor().socket(f"matches/{pk}/") as socket:
        bob.act(pk, "ready")
        assert [heard(socket, "update")["entries"][0]["type"] for _ in range(2)] == ["ready", "timeout"]


def test_revoking_a_token_closes_its_sockets(server, begun):
    cleo = server.player("cleo")
    with cleo.socket(f"matches/{begun}/") as socket:
        heard(socket, "snapshot")
        cleo.request("DELETE", "tokens/")
        with pytest.raises(ConnectionClosed, match="4401"):
            heard(socket, "nothing")
