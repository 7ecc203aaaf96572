"""Single games between two players, to tell how strong they are."""

from collections.abc import Iterator, Sequence
from itertools import count
from random import Random

from bots import simulation
from bots.simulation import Player
from variants.plugin import Variant


def winners(variant: Variant, players: Sequence[Player], seed: object) -> Iterator[int | None]:
    """Without end: the winning seat of each game, or None if it dragged on. The seats start in turn."""
    for number in count():
        rolls = simulation.dice(Random(f"duel {seed} {number}"))
        result = simulation.play_on(simulation.opened(variant, rolls, number % 2), rolls, players).result
        yield result.winner if result else None
