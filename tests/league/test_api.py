from datetime import timedelta

import pytest

from league.models import Event
from tests.scripts import NOON, lose, people, scheduled, started

EVENT = {"name": "Night", "variant": "last-man", "starts_at": "2090-06-06T20:00:00-05:00"}


def test_only_a_site_admin_creates_a_league_and_becomes_its_admin(api, admin, ann):
    body = {"name": "Club", "slug": "club"}
    assert [api(who).post("/api/v1/leagues/", body).status_code for who in (None, ann, admin, admin)] == [
        *(401, 403, 201, 400)
    ]
    [member] = api().get("/api/v1/leagues/club/members/").data["results"]
    assert (member["player"], member["admin"]) == ("admin", True)
    assert api(admin).post("/api/v1/leagues/", {**body, "slug": "x", "time_zone": "Mars"}).status_code == 400


def test_a_player_joins_an_open_league_and_an_admin_adds_anyone(api, league, admin, ann, bob):
    url = "/api/v1/leagues/club/members/"
    assert api(ann).post(url, {"player": "bob"}).status_code == 403
    assert [api(ann).post(url, {"player": "ann"}).status_code for _ in range(2)] == [201, 200]
    league.access = "invitation"
    league.save()
    assert [api(who).post(url, {"player": "bob"}).status_code for who in (bob, admin)] == [403, 201]


def test_admins_appoint_admins_and_one_always_remains(api, league, admin, ann):
    league.members.create(player=ann)
    role = "/api/v1/leagues/club/members/%s/role/"
    assert api(ann).put(role % "ann", {"admin": True}).status_code == 403
    assert api(admin).put(role % "admin", {"admin": False}).data["error"]["code"] == "last-admin"
    api(admin).put(role % "ann", {"admin": True})
    assert api(ann).post("/api/v1/leagues/club/events/", EVENT).status_code == 201


def test_an_event_is_scheduled_entered_and_started(api, league, admin, ann, bob):
    assert api(ann).post("/api/v1/leagues/club/events/", EVENT).status_code == 403
    event = api(admin).post("/api/v1/leagues/club/events/", EVENT | {"seeding": "manual"}).json()
    assert (event["status"], event["champion"], event["clock"]) == (
        "scheduled",
        None,
        {"reserve": 300, "delay": 12},
    )
    url = f"/api/v1/events/{event['id']}/"
    assert api(ann).post(f"{url}entries/", {"player": "bob"}).status_code == 403
    assert api(ann).post(f"{url}entries/", {"seed": 1}).status_code == 403
    assert [api(ann).post(f"{url}entries/", {}).status_code for _ in range(2)] == [201, 409]
    api(admin).post(f"{url}entries/", {"player": "bob", "seed": 1})
    assert api(admin).post(f"{url}entries/", {"seed": 1}).data["error"]["code"] == "seed-taken"
    api(admin).post(f"{url}entries/", {})
    assert api().get(f"{url}bracket/").json() == {
        "rounds": [],
        "third_place": None,
        "sections": [{"name": "main", "rounds": []}],
    }
    assert api(ann).post(f"{url}start/").status_code == 403
    assert api(admin).post(f"{url}start/").data["status"] == "running"
    [[bye, match], [final]] = api().get(f"{url}bracket/").json()["rounds"]
    assert [bye[key] for key in ("players", "match", "winner")] == [["bob", None], None, "bob"]
    assert api().get(f"/api/v1/matches/{match['match']}/").data["players"] == ["ann", "admin"]
    assert final["players"] == ["bob", None]


def test_a_time_without_an_offset_is_the_leagues(api, league, admin):
    api(admin).post("/api/v1/leagues/club/events/", EVENT | {"starts_at": "2090-06-06T20:00", "clock": None})
    assert (Event.objects.get().starts_at.isoformat(), Event.objects.get().clock) == (
        "2090-06-07T01:00:00+00:00",
        None,
    )


@pytest.mark.parametrize(
    "fields",
    [
        {"starts_at": "2020-01-01T00:00Z"},
        {"starts_at": "9999-12-31T23:59Z"},
        {"starts_at": "9999-12-31T23:59"},
        {"no_show": 0},
        {"name": " "},
        {"seeding": "x"},
    ],
)
def test_a_bad_event_names_its_field(api, league, admin, fields):
    refused = api(admin).post("/api/v1/leagues/club/events/", EVENT | fields)
    assert (refused.status_code, refused.data["error"]["fields"].keys()) == (400, fields.keys())


def test_a_player_withdraws_and_an_admin_cancels(api, league, admin, ann, bob):
    url = f"/api/v1/events/{scheduled(league, [ann, bob]).pk}/"
    assert [api(ann).delete(f"{url}entries/{name}/").status_code for name in ("bob", "ann", "ann")] == [
        403,
        204,
        404,
    ]
    assert api(admin).post(f"{url}cancel/").data["status"] == "cancelled"


def test_standings_by_variant_by_season_and_as_csv(api, league, admin):
    p1, p2 = people(2)
    lose(started(league, [p1, p2], "craps"), p1)
    # 03:00 UTC on 1 July is still June in Chicago.
    lose(started(league, [p1, p2], "no-hit", starts_at=NOON + timedelta(days=26, hours=15)), p1)
    lose(started(league, [p1, p2], "no-hit", starts_at=NOON + timedelta(days=27)), p2)
    season = {"name": "June", "slug": "june", "starts_on": "2030-06-01", "ends_on": "2030-06-30"}
    assert api(admin).post("/api/v1/leagues/club/seasons/", season).status_code == 201
    assert api(admin).post("/api/v1/leagues/club/seasons/", season | {"slug": "again"}).status_code == 400
    url = "/api/v1/leagues/club/standings/"

    def points(query):
        return [(line["player"], line["points"]) for line in api().get(f"{url}?{query}").data["results"]]

    assert points("") == [("p2", 8), ("p1", 4)]
    assert points("variant=no-hit") == [("p1", 4), ("p2", 4)]
    assert points("season=june") == [("p2", 8), ("p1", 0)]
    assert points("season=june&variant=craps") == [("p2", 4), ("p1", 0)]
    assert api().get(f"{url}?page_size=1&page=2").data["results"][0]["rank"] == 2
    assert (api().get(f"{url}?season=may").status_code, api().get(f"{url}?variant=x").status_code) == (
        404,
        400,
    )
    header, best, _ = api().get(f"{url}?format=csv").content.decode("utf-8-sig").splitlines()
    assert (header, best[:13]) == (
        "rank,player,points,wins,losses,titles,rating,events,name",
        "1,p2,8,2,1,2,",
    )
