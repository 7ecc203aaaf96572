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

    def awaited():
        seen = night.ask("GET", path, guest)
        return (seen["turn"] == seen["seat"] or seen["status"] != "playing" or not night.pace) and seen

    act(type="start")
    while len(acked) <= MOVES and (seen := eventually(awaited, 180, every=0.5))["moves"] and night.pace:
        act(seq=seen["seq"], **seen["moves"][-1])
    act(type="leave")
