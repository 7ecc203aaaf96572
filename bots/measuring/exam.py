"""The short checks that follow a training. They are played at club level, which is quick."""

from itertools import islice
from random import Random

from bots.learning import files
from bots.learning.judge import Judge
from bots.levels import Level
from bots.measuring import duel
from bots.measuring.strength import Pairing
from bots.thinking.mind import Mind
from variants.plugin import Variant

GAMES = 200


def against_careful(variant: Variant, weights: bytes) -> Pairing:
    return _play(variant, weights, Mind(Level.CAREFUL, None, Random(2)), GAMES)


def against_judge(rival: Judge, weights: bytes) -> Pairing:
    """Longer, since the two are closer."""
    return _play(rival.variant, weights, Mind(Level.CLUB, rival, Random(2)), 2 * GAMES)


def _play(variant: Variant, weights: bytes, rival: Mind, games: int) -> Pairing:
    pupil = Mind(Level.CLUB, Judge(variant, files.read(weights)[1]), Random(1))
    wins = list(islice(duel.winners(variant, (pupil, rival), "exam"), games)).count(0)
    return Pairing(variant.slug, pupil.level.value, rival.level.value, games, wins)


def in_words(check: Pairing) -> str:
    low, high = check.interval
    return f"in {check.percent:.0f}% of {check.games:,} games ({low:.0f} to {high:.0f}, at 95% confidence)"
