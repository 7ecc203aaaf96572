"""A small .mat record to read and spoil, and matches played at random to write."""

from random import Random

from matches import actions
from matches.state import Kind
from matches.terms import agree
from matches.writer import Writer
from tests.scripts import NOON
from variants import notation
from variants.match import Phase

SAMPLE = """\
; [Site "Tuesday Club"]
 5 point match

 Game 1
 Ann Lée : 0                     Bob : 0
  1) 62: 24/18 13/11             66: 13/7* 13/7 24/18 24/18
  2) 66:                          Doubles => 2
  3)  Takes                      31: 8/5 6/5
  4) 43: 25/22 13/9              21: 13/11 11/10
      Wins 2 points

 Game 2
 Ann Lée : 2                     Bob : 0
  1)                             31: 8/5 6/5
  2)  Doubles => 2                Drops
      Wins 1 point

 Game 3
 Ann Lée : 3                     Bob : 0
  1) 42: 8/4 6/4                 53: 8/3 6/3
  2) 61:                          Wins 1 point

 Game 4
 Ann Lée : 3                     Bob : 1
  1) 65: 24/18 18/13             43: 13/9 13/10
      Wins 2 points and the match
"""


def play_on(match, seed, *, steps=10_000, resigning=0.004):
    """At random, with doubles, drops and resignations, through the one writer and in one commit."""
    random = Random(seed)
    writer = Writer(match, NOON, lambda *_: (random.randint(1, 6), random.randint(1, 6)))
    for seat in () if match.state.begun else (0, 1):
        writer.append(Kind.READY, seat, seed="seed")
    for _ in range(steps):
        writer.run_on()
        if match.state.over:
            break
        kind, data = _decide(match.state.play, random, resigning)
        writer.append(kind, match.state.play.turn, **data)
    writer.run_on()
    writer.save()
    return match


def _decide(play, random, resigning):
    if play.resignations and random.random() < resigning:
        return Kind.RESIGN, {"points": random.choice(play.resignations)}
    if play.phase is Phase.PLAY:
        return Kind.PLAY, {"play": notation.write(random.choice(play.game.legal.plays()).steps)}
    if play.phase is Phase.CHOOSE:
        return Kind.CHOOSE, {"variant": random.choice(play.game.choices)}
    if play.phase is Phase.ROLL:
        return Kind.DOUBLE if random.random() < 0.03 else Kind.ROLL, {}
    return random.choice(
        [Kind.TAKE, Kind.DROP] if play.phase is Phase.DOUBLE else [Kind.ACCEPT, Kind.REFUSE]
    ), {}


def played(first, second, seed, variant="regular", *, steps=10_000, **terms):
    return play_on(actions.open_match(first, second, agree(variant, **terms), now=NOON), seed, steps=steps)
