"""Matches played at random with their real dice, and their JSON records."""

import json
from random import Random

from live import dice
from matches.models import Match
from variants import notation
from variants.match import Phase

SECRET = bytes(range(32)).hex()


def begun(script, secret=SECRET):
    """From here on, the script's dice are the match's own."""
    Match.objects.filter(pk=script.pk).update(secret=secret)
    script.dice = dice.roll
    return script.do(0, "ready", seed="ann").do(1, "ready", seed="bob")


def play_on(script, seed=0, actions=5000):
    """With doubles, drops and resignations, until the match is over or so many actions are made."""
    random = Random(seed)
    for _ in range(actions):
        play = script.match.state.play
        if play.result:
            break
        if play.game.variant.gammons and play.resignations and random.random() < 0.01:
            kind, data = "resign", {"points": random.choice(play.resignations)}
        elif play.phase is Phase.PLAY:
            kind, data = "play", {"play": notation.write(random.choice(play.game.legal.plays()).steps)}
        elif play.phase is Phase.CHOOSE:
            kind, data = "choose", {"variant": random.choice(play.game.choices)}
        else:
            kinds = {
                Phase.ROLL: ["roll"] * 9 + ["double"],
                Phase.DOUBLE: ["take", "drop"],
                Phase.RESIGN: ["accept", "refuse"],
            }
            kind, data = random.choice(kinds[play.phase]), {}
        script.do(play.turn, kind, **data)
    return script


def exported(client, path):
    response = client.get(f"/api/v1/{path}/export.json")
    assert response.status_code == 200
    return json.loads(response.content)
