"""A member at one lounge table after another, against bots."""

from itertools import count, cycle

from lounge.games.catalogue import GAMES
from tests.services import eventually

MOVES = 12


def sit_at_tables(night, guest):
    games = cycle(GAMES)
    while night.pace:
        terms = {"league": night.league, "game": next(games), "size": 3, "turn_limit": 600}
        pk = night.ask("POST", "lounge/tables/", guest, **terms)["id"]
        _play(night, guest, f"lounge/tables/{pk}/")


def _play(night, guest, path):
    ids, acked = count(), night.testimony.at_tables[path]

    def act(**action):
        action["id"] = f"a{next(ids)}"
        if "error" not in night.ask("POST", f"{path}actions/", guest, refusals=True, **action):
            acked.append(action)

    def moved_on(seq):
        return eventually(
            lambda: (seen := night.ask("GET", path, guest))["seq"] > seq and seen, 180, every=0.5
        )

    act(type="start")
    seen = moved_on(-1)
    while len(acked) <= MOVES and seen["status"] == "playing" and night.pace:
        if seen["turn"] == seen["seat"]:
            act(seq=seen["seq"], **seen["moves"][-1])
        seen = moved_on(seen["seq"])
    act(type="leave")
