"""Temporal-difference learning from self-play.

A round is some games, played side by side, and then a few passes over their positions. All its chance comes
from the seed and its number, so training that was stopped and resumed ends where unbroken training would.
"""

from dataclasses import dataclass, field, replace
from random import Random

import numpy as np

from bots.learning import inputs, outlook
from bots.learning.judge import Judge, Reply
from bots.learning.network import Network
from bots.learning.outlook import Numbers, Outlook
from bots.simulation import MOST_TURNS
from variants.board import Roll
from variants.game import Game
from variants.plugin import Variant

ROUND = 50
"""Games."""
PASSES = 2
BATCH = 128
TRACE, LONG_TRACE = 0.6, 0.9
"""The lambda of TD(lambda): how much of a position's target comes from the turns after the next.

The long one is for variants with a state. A count of rolls pays off so late that the short one misses it.
"""
RATE = 0.002
"""Adam's, at first. It falls with the steps taken."""
HEAD_START = 15_000
"""The steps credited to a network that begins from another's knowledge, which a high rate would wipe out."""
WANDERING = 0.01
"""The share of plays made at random, so that it also meets positions that it would avoid."""


@dataclass(frozen=True)
class Pupil:
    """A network in training, with all that is needed to go on."""

    seed: int
    games: int
    steps: int
    network: Network
    """A running mean of `learner`, which plays better than any one of its states."""
    learner: Network
    moments: Numbers
    """Adam's two."""

    @classmethod
    def new(cls, variant: Variant, seed: int, start: Network | None = None) -> "Pupil":
        size = inputs.size(variant.initial_state)
        network = start.widened(size) if start else Network.random(size, np.random.default_rng(seed))
        moments = np.zeros((2, len(network.weights)), np.float32)
        moments[1] = 1e-5 if start else 0
        return cls(seed, 0, HEAD_START if start else 0, network, network, moments)


@dataclass
class _Record:
    """One game so far: each position before its roll, and the best that the roll allowed."""

    game: Game
    turns: list[tuple[Game, Outlook, bool]] = field(default_factory=list)
    """The last of the three says that the play was made at random."""


def after_round(pupil: Pupil, variant: Variant, trace: float | None = None) -> Pupil:
    trace = trace or (LONG_TRACE if variant.initial_state else TRACE)
    random = Random(f"{pupil.seed} {pupil.games}")
    records = _self_play(Judge(variant, pupil.learner), random)
    # The opening position is left out: its roll is never a double.
    lessons = [lesson for record in records for lesson in _targets(record, trace)[:-1]]
    if lessons:
        games, targets = zip(*lessons, strict=True)
        shown = inputs.encode(
            inputs.sides([game.board for game in games]), [(game.mover, game.state) for game in games]
        )
        pupil = _fit(pupil, shown, np.array(targets), np.random.default_rng(random.getrandbits(64)))
    return replace(pupil, games=pupil.games + ROUND)


def _self_play(judge: Judge, random: Random) -> list[_Record]:
    records = playing = [_Record(Game.new(judge.variant, mover=number % 2)) for number in range(ROUND)]
    for turn in range(MOST_TURNS):
        rolled = [record.game.rolled(_roll(random, turn == 0), opening=turn == 0) for record in playing]
        for record, game, reply in zip(playing, rolled, judge.replies(rolled, outlook.POINTS), strict=True):
            wanders = random.random() < WANDERING
            record.turns.append((record.game, reply.outlook, wanders))
            record.game = _play(game, reply, random if wanders else None)
        if not (playing := [record for record in playing if not record.game.result]):
            break
    return records


def _roll(random: Random, opening: bool) -> Roll:
    return Roll(*(random.sample if opening else random.choices)(range(1, 7), k=2))


def _play(game: Game, reply: Reply, random: Random | None) -> Game:
    if not reply.play:
        return game
    if reply.choice:
        game = game.chosen(random.choice(game.choices) if random else reply.choice)
    return game.played(random.choice(game.legal.plays()) if random else reply.play)


def _targets(record: _Record, trace: float) -> list[tuple[Game, Outlook]]:
    """From the last position to the first. What follows a random play says nothing of the best one."""
    lessons: list[tuple[Game, Outlook]] = []
    for game, best, wandered in reversed(record.turns):
        if lessons and not wandered:
            best = (1 - trace) * best + trace * outlook.flipped(lessons[-1][1])
        lessons.append((game, best))
    return lessons


def _fit(pupil: Pupil, shown: Numbers, targets: Outlook, random: np.random.Generator) -> Pupil:
    learner = replace(pupil.learner, weights=pupil.learner.weights.copy())
    weights, moments, steps = learner.weights, pupil.moments.copy(), pupil.steps
    drift, spread = moments
    for _ in range(PASSES):
        for batch in np.array_split(random.permutation(len(shown)), -(-len(shown) // BATCH)):
            steps += 1
            gradient = learner.gradient(shown[batch], targets[batch])
            gradient += (
                1e-12  # Or the moments of unused inputs decay into numbers that are slow to work with.
            )
            drift += 0.1 * (gradient - drift)
            spread += 0.001 * (gradient * gradient - spread)
            rate = RATE / (1 + steps / 3000) ** 0.6 * (1 - 0.999**steps) ** 0.5 / (1 - 0.9**steps)
            weights -= rate * drift / (np.sqrt(spread) + 1e-7)
    share = 12 / (12 + pupil.games / ROUND)
    mean = replace(learner, weights=(1 - share) * pupil.network.weights + share * weights)
    return replace(pupil, steps=steps, network=mean, learner=learner, moments=moments)
