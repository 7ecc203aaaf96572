"""A small club on a real server, and ways to look at what an operator's commands did to it."""

import json
import re
import sqlite3
from contextlib import closing
from zipfile import ZipFile

import httpx

from tests.server import PASSWORD, boxcars
from tests.services import eventually

METRICS_TOKEN = "for-prometheus"


class Browser(httpx.Client):
    def __init__(self, url, **options):
        super().__init__(base_url=url, trust_env=False, follow_redirects=True, timeout=30, **options)

    def submit(self, page, action=None, origin=None, files=None, **fields):
        token = re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', self.get(page).text)[1]
        headers = {"Origin": origin or str(self.base_url).rstrip("/")}
        return self.post(
            action or page, data={"csrfmiddlewaretoken": token, **fields}, files=files, headers=headers
        )

    def sign_in(self, player):
        self.submit("/sign-in/", username=player.name, password=PASSWORD)
        assert self.get("/api/v1/me/").json()["username"] == player.name


class Club:
    """One finished event, a half-played match and lounge table, a signed-in browser, and a backup."""

    def __init__(self, server):
        self.server, self.players = server, (server.player("ann"), server.player("bob"))
        ann, bob = self.players
        event = server.event(self.players)
        server.admin().post(f"events/{event['id']}/start/")
        [(self.final,)] = server.sql("select id from matches_match")
        bob.act(self.final, "resign-match")
        eventually(lambda: ann.get(f"events/{event['id']}/")["status"] == "finished")
        self.table = f"leagues/{event['league']}/standings/"
        self.standings = ann.get(self.table)["results"]
        self.match = ann.challenge(bob.name, clock={"reserve": 3600, "delay": 0})
        for player in self.players:
            player.act(self.match, "ready")
        for _ in range(3):
            self.play(server)
        self.snapshot = ann.get(f"matches/{self.match}/")
        terms = {"league": event["league"], "game": "thirty-one", "size": 2, "turn_limit": 600}
        self.cards = f"lounge/tables/{ann.post('lounge/tables/', **terms)['id']}/"
        bob.post(f"{self.cards}actions/", id="sit", type="sit")
        ann.post(f"{self.cards}actions/", id="start", type="start")
        self.play_cards(server)
        self.hand = ann.get(self.cards)
        with Browser(server.url) as browser:
            browser.sign_in(ann)
            self.cookies = dict(browser.cookies)
        server.sql(  # Every byte, for the one kind of column that is no text.
            "insert into bots_storednetwork (fingerprint, games, checked, wins, stored_at, weights) "
            "values ('rules', 50, 2, 1, '2026-01-01 00:00:00', ?)",
            bytes(range(256)),
        )
        self.backup = server.folder / "club.zip"
        succeeds(server.folder, "backup", self.backup)

    def play(self, site):
        turn = self.players[0].on(site).get(f"matches/{self.match}/")["turn"]
        mover = self.players[turn].on(site)
        return mover.act(self.match, "play", play=mover.get(f"matches/{self.match}/")["plays"][0]["play"])

    def play_cards(self, site):
        mover = self.players[self.players[0].on(site).get(self.cards)["turn"]].on(site)
        seen = mover.get(self.cards)
        return mover.post(f"{self.cards}actions/", id=str(seen["seq"]), seq=seen["seq"], **seen["moves"][0])

    def goes_on_at(self, site):
        ann, bob = (player.on(site) for player in self.players)
        now = ann.get(f"matches/{self.match}/")
        for key in ("seq", "status", "position", "dice", "plays", "commitment"):
            assert now[key] == self.snapshot[key]
        hand = ann.get(self.cards)
        for key in ("seq", "status", "seats", "view", "moves", "commitment"):
            assert hand[key] == self.hand[key]
        assert self.play_cards(site)["seq"] > hand["seq"]
        assert ann.get(self.table)["results"] == self.standings
        assert site.sql("select weights from bots_storednetwork") == [(bytes(range(256)),)]
        with Browser(site.url, cookies=self.cookies) as browser:
            assert browser.get("/api/v1/me/").json()["username"] == ann.name
        assert self.play(site)["seq"] > now["seq"]
        assert site.player("cleo").challenge(bob.name) > self.match


def succeeds(folder, *arguments, **env):
    result = boxcars(folder, *arguments, **env)
    assert (result.returncode, result.stderr.decode()) == (0, "")
    return result.stdout.decode()


def one_line(result):
    lines = result.stderr.decode().splitlines()
    assert (result.returncode, len(lines)) == (1, 1), result.stderr.decode()
    return lines[0]


def sql(folder, script):
    with closing(sqlite3.connect(folder / "boxcars.sqlite3")) as database, database:
        return database.execute(script).fetchall()


def contents(folder):
    with closing(sqlite3.connect(folder / "boxcars.sqlite3")) as database:
        return list(database.iterdump()), (folder / "secret-key").read_text()


def tables(backup):
    with ZipFile(backup) as archive:
        names = [name for name in archive.namelist() if name.startswith("tables/")]
        return {name: list(map(json.loads, archive.read(name).splitlines())) for name in names}


def altered(backup, to, member, change):
    """A whole zip, with other text in one member. If `change` gives None, the member is left out."""
    with ZipFile(backup) as source, ZipFile(to, "w") as copy:
        for name in source.namelist():
            text = source.read(name).decode()
            if (text := change(text) if name == member else text) is not None:
                copy.writestr(name, text)
    return to


def with_a_stray_entry(backup, to):
    """Its fault shows only when every table is in."""

    def stray(text):
        columns, *_, last = map(json.loads, text.splitlines())
        row = dict(zip(columns, last, strict=True)) | {"id": 9999, "match_id": 9999}
        return f"{text}{json.dumps(list(row.values()))}\n"

    return altered(backup, to, "tables/matches_logentry.jsonl", stray)
