"""A second league, with every format, a ladder, offers, deliveries and a review."""

import io
from itertools import count

from PIL import Image

from tests.delivery.phone import Phone
from tests.operating.club import Browser
from tests.promises.club import CLOCK, LATER
from tests.services import eventually

LEAGUE = "leagues/social/"
FORMATS = ("consolation", "double-elimination", "round-robin", "swiss")
_ids = count()


class Clubhouse:
    def __init__(self, club, receiver, tomorrow):
        self.club, self.talk, self.admin, self.events = club, club.talk, club.admin, []
        self.people = [club.site.player(name) for name in ("ida", "jon", "kim", "lev")]
        club.people += self.people
        self.ida, self.jon = self.people[:2]
        self.admin.post("leagues/", name="The social club", slug="social")
        self.change(self.admin, "PATCH", LEAGUE, ladder_idle_days=3650)
        for player in self.people:
            player.post(f"{LEAGUE}members/", player=player.name)
        self.admin.post(f"{LEAGUE}webhooks/", url=receiver.url, style="json")
        self.change(self.ida, "PUT", "me/push/", **Phone(receiver).subscription)
        self.a_home()
        self.reviewed = self.a_rated_game()
        for format in FORMATS:
            self.play_out(self.event(format))
        self.arrangements(tomorrow)
        self.running = self.event("swiss")
        self.concede(self.running, 1)

    def change(self, who, method, path, **body):
        answer = who.request(method, path, json=body)
        assert answer.is_success, answer.text

    def a_home(self):
        self.change(self.admin, "PUT", f"{LEAGUE}members/{self.jon.name}/role/", host=True)
        self.admin.post(f"{LEAGUE}announcements/", text="**Cake** on Tuesday")
        self.change(self.people[2], "PUT", f"me/blocks/{self.people[3].name}/")
        weekly = self.event("knockout", start=False, weekly=True)
        self.change(self.ida, "PUT", f"{weekly}series/entry/")
        Image.new("RGB", (8, 8), "red").save(picture := io.BytesIO(), "PNG")
        with Browser(self.club.site.url) as browser:
            browser.sign_in(self.admin)
            files = {"picture": ("emblem.png", picture.getvalue())}
            browser.submit("/leagues/social/look/", files=files, colour="green").raise_for_status()

    def a_rated_game(self):
        terms = {"variant": "regular", "length": 1, "clock": CLOCK, "rated": True}
        pk = self.jon.post(f"offers/{self.ida.post(f'{LEAGUE}offers/', **terms)['id']}/accept/")["id"]
        self.club.play(self.club.begin(pk))
        eventually(lambda: self.ida.request("GET", f"matches/{pk}/review/").status_code == 200, 300, every=1)
        return pk

    def event(self, format, *, start=True, **details):
        details |= {"name": format.title(), "format": format, "variant": "regular", "starts_at": LATER}
        path = f"events/{self.admin.post(f'{LEAGUE}events/', **{'clock': CLOCK} | details)['id']}/"
        for player in self.people:
            player.post(f"{path}entries/", player=player.name)
        if start:
            self.admin.post(f"{path}start/")
        self.events.append(path)
        return path

    def open_slots(self, event):
        sections = self.ida.get(f"{event}bracket/")["sections"]
        slots = (slot for section in sections for round in section["rounds"] for slot in round)
        return [slot for slot in slots if all(slot["players"]) and not slot["winner"]]

    def concede(self, event, matches):
        """The later name in the alphabet resigns."""
        for _ in range(matches):
            slot = eventually(lambda: [each for each in self.open_slots(event) if each["match"]])[0]
            self.club.begin(slot["match"])
            action = {"id": f"c{next(_ids)}", "type": "resign-match"}
            self.club.by_name(max(slot["players"])).post(f"matches/{slot['match']}/actions/", **action)
            eventually(lambda: slot["id"] not in [each["id"] for each in self.open_slots(event)])  # noqa: B023

    def play_out(self, event):
        def finished():
            return self.ida.get(event)["status"] == "finished"

        while eventually(lambda: finished() or self.open_slots(event)) is not True:
            self.concede(event, 1)

    def arrangements(self, tomorrow):
        """A disputed report and a proposal."""
        event = self.event("knockout", round_days=7, reports=True)
        reported, proposed = self.open_slots(event)
        winner, loser = map(self.club.by_name, reported["players"])
        self.change(winner, "POST", f"{event}slots/{reported['id']}/report/", player=winner.name)
        self.change(loser, "POST", f"{event}slots/{reported['id']}/report/dispute/", why="It was 5-4 to me")
        path = f"{event}slots/{proposed['id']}/proposals/"
        self.club.by_name(proposed["players"][0]).post(path, starts_at=tomorrow.isoformat())
        self.events.remove(event)  # Its days will have run out.

    def read(self):
        for part in ("", "members/", "announcements/", "standings/", "results/", "events/"):
            self.talk.ask(self.admin, "GET", f"{LEAGUE}{part}")
        self.talk.ask(self.admin, "GET", f"{LEAGUE}webhooks/")
        self.talk.ask(self.admin, "GET", f"{LEAGUE}members/{self.ida.name}/ratings/")
        # With time, the activity grows and idle players drop off the ladder.
        self.talk.ask(self.admin, "GET", f"{LEAGUE}activity/?page_size=50").pop("count", None)
        self.talk.ask(self.admin, "GET", f"{LEAGUE}ladder/", keep=False)
        for event in self.events:
            for part in ("entries/", "bracket/"):
                self.talk.ask(self.ida, "GET", f"{event}{part}")
        self.talk.ask(self.people[2], "GET", "me/blocks/")
        self.talk.ask(self.ida, "GET", f"matches/{self.reviewed}/review/", keep=False)

    def play_on(self):
        """The Swiss round ends, and the next is paired."""
        [slot] = self.open_slots(self.running)
        for name in slot["players"]:
            action = {"id": "ready", "type": "ready"}
            self.talk.ask(
                self.club.by_name(name), "POST", f"matches/{slot['match']}/actions/", action, keep=False
            )
        action = {"id": "bye", "type": "resign-match"}
        self.talk.ask(
            self.club.by_name(name), "POST", f"matches/{slot['match']}/actions/", action, keep=False
        )
        eventually(lambda: len(self.open_slots(self.running)) == 2)
        self.talk.ask(self.ida, "GET", f"{self.running}entries/")
        self.talk.ask(self.ida, "GET", f"{LEAGUE}standings/")
