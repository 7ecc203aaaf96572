import pytest

from tests.scripts import Script


@pytest.fixture
def script(ann, bob):
    return Script.between(ann, bob, "31", clock=False).begin()


def test_a_challenge_is_played_through_rest(api, ann, bob):
    made = api(ann).post("/api/v1/matches/", {"opponent": "BOB", "variant": "boxcar-willie"})
    assert made.status_code == 201
    assert [made.data[key] for key in ("players", "length", "clocks")] == [["ann", "bob"], 3, [360, 360]]
    url = f"/api/v1/matches/{made.data['id']}/actions/"
    api(ann).post(url, {"id": "1", "type": "ready"})
    begun = api(bob).post(url, {"id": "1", "type": "ready", "seed": "mine"}).data
    play = {"id": "2", "seq": begun["seq"], "type": "play", "play": begun["plays"][0]["play"]}
    assert api((ann, bob)[begun["turn"]]).post(url, play).data["turn"] == 1 - begun["turn"]
    assert api().get("/api/v1/matches/?player=bob&status=playing").data["count"] == 1


@pytest.mark.parametrize(
    ("fields", "culprit"),
    [
        ({"opponent": "ann"}, "opponent"),
        ({"opponent": "nobody"}, "opponent"),
        ({"variant": "roulette"}, "variant"),
        ({"options": {"colour": "red"}}, "options"),
        ({"length": 26}, "length"),
        ({"cube": True}, "cube"),
        ({"clock": {"reserve": 0}}, "clock"),
        ({"league": "none"}, "league"),
    ],
)
def test_a_bad_challenge_names_its_field(api, ann, bob, fields, culprit):
    refused = api(ann).post("/api/v1/matches/", {"opponent": "bob", "variant": "no-hit"} | fields)
    assert (refused.status_code, list(refused.data["error"]["fields"])) == (400, [culprit])


def test_a_stale_action_carries_the_fresh_snapshot(api, ann, script):
    refused = api(ann).post(f"/api/v1/matches/{script.pk}/actions/", {"id": "x", "seq": 1, "type": "roll"})
    assert (refused.status_code, refused.data["error"]["code"], refused.data["snapshot"]["seq"]) == (
        409,
        "stale",
        3,
    )


@pytest.mark.parametrize(
    "body",
    [
        [],
        {"type": "ready"},
        {"id": "x", "seq": 3, "type": "timeout"},
        {"id": "x", "seq": 3, "type": ["play"]},
        {"id": "x", "seq": 3, "type": "play"},
        {"id": "x", "type": "play", "play": "8/5 6/5"},
        {"id": "x", "seq": "soon", "type": "roll"},
        {"id": "x\0", "seq": 3, "type": "roll"},
        {"id": "x", "type": "ready", "seed": "two\nlines"},
    ],
)
def test_a_malformed_action_is_refused(api, ann, script, body):
    refused = api(ann).post(f"/api/v1/matches/{script.pk}/actions/", body)
    assert (refused.status_code, refused.data["error"]["code"], script.match.seq) == (400, "invalid", 3)


def test_no_route_takes_dice(api, ann, bob):
    script = Script.between(ann, bob, "31", length=3, clock=False).begin().do(0, "play", play="8/5 6/5")
    api(bob).post(
        f"/api/v1/matches/{script.pk}/actions/", {"id": "x", "seq": 4, "type": "roll", "dice": [9, 9]}
    )
    assert max(script.snapshot["dice"]) <= 6


def test_visitors_and_onlookers_may_read_but_not_act(api, admin, script):
    url, action = f"/api/v1/matches/{script.pk}/", {"id": "x", "type": "resign-match"}
    assert api().get(url).data["dice"] == [3, 1]
    assert api().post(f"{url}actions/", action).status_code == 401
    assert api(admin).post(f"{url}actions/", action).status_code == 403
    assert api(admin).post(f"/api/v1/matches/{10**30}/actions/", action).status_code == 404


def test_the_log_is_numbered_and_names_seats(api, script):
    entries = api().get(f"/api/v1/matches/{script.pk}/log/?after=1").data["results"]
    assert [(entry["seq"], entry["type"], entry["seat"]) for entry in entries] == [
        (2, "ready", 1),
        (3, "roll", None),
    ]
    assert api().get(f"/api/v1/matches/{script.pk}/log/?after=soon").status_code == 400


def test_a_live_secret_shows_nowhere(client, ann, script):
    client.force_login(ann)
    for url in ("/matches/%s/", "/api/v1/matches/%s/", "/api/v1/matches/%s/log/", "/api/v1/matches/?id=%s"):
        response = client.get(url % script.pk)
        assert response.status_code == 200
        assert script.match.secret not in response.text


def test_variants_come_with_their_options_and_rules(api):
    variants = {variant["slug"]: variant for variant in api().get("/api/v1/variants/").data["results"]}
    assert len(variants) == 10
    assert variants["flatline"]["options"]["min_checkers"]["maximum"] == 2
    assert "7 or 11" in variants["craps"]["rules"]
