"""Enters an event and plays it at random: python bot.py SERVER EVENT_ID USERNAME PASSWORD"""

import random
import sys
import time
from typing import Any

import httpx

server, event_id, username, password = sys.argv[1:]
api = httpx.Client(base_url=f"{server}/api/v1/")
signed_in = api.post("tokens/", json={"username": username, "password": password}).raise_for_status()
api.headers["Authorization"] = f"Bearer {signed_in.json()['token']}"
api.patch("me/", json={"is_program": True})
api.post(f"events/{event_id}/entries/")


def decide(match: dict[str, Any]) -> dict[str, Any] | None:
    seat = match["players"].index(username)
    if match["phase"] == "ready":
        return None if match["seeds"][seat] else {"type": "ready"}
    if match["turn"] != seat:
        return None
    if match["phase"] == "play":
        return {"type": "play", "play": random.choice(match["plays"])["play"]}
    if match["phase"] == "choose":
        return {"type": "choose", "variant": random.choice(match["choices"])}
    return {"type": {"roll": "roll", "double": "take", "resign": "accept"}[match["phase"]]}


while (event := api.get(f"events/{event_id}/").json())["status"] not in ("finished", "cancelled"):
    if event["status"] == "check-in":
        api.post(f"events/{event_id}/check-in/")
    for listed in api.get("matches/", params={"player": username, "page_size": 1}).json()["results"]:
        match = api.get(f"matches/{listed['id']}/").json()
        if not match["result"] and (action := decide(match)):
            numbered = {"id": str(match["seq"]), "seq": match["seq"]}
            api.post(f"matches/{match['id']}/actions/", json=action | numbered)
    time.sleep(0.3)
print(f"{event['name']} is {event['status']}. Its champion is {event['champion']}.")
