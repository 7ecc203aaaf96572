"""Answering a double or a resignation in a variant that no network knows, by playing the game out."""

from dataclasses import dataclass
from random import Random

import numpy as np

from bots import simulation
from bots.careful import Careful
from bots.learning import outlook
from bots.learning.outlook import ENDINGS, WAYS, Outlook
from bots.thinking.advice import CubeAdvice
from bots.thinking.stakes import Stakes
from variants.match import MatchPlay

TURNS = 2000
"""Of all the playouts together, so that the answer comes within a second."""
MOST_GAMES = 200


@dataclass(frozen=True)
class Guess:
    """What `Advice` gives, roughly. The playouts have dice of their own."""

    match: MatchPlay
    random: Random

    def stakes(self, seat: int) -> Stakes:
        return Stakes.of(
            self.match, seat, (0.75, 0.25, 0, 0) if self.match.game.variant.gammons else (1, 0, 0, 0)
        )

    def after(self, seat: int, points: int) -> float:
        return self.stakes(seat).after(points)

    def cube(self) -> CubeAdvice:
        """Twenty games are few to drop on, so it takes unless they are lopsided."""
        mover = self.match.game.mover
        return CubeAdvice.weigh(self.stakes(mover), [(1, self._outlook(mover, doubt=5))])

    def chances(self, seat: int) -> float:
        return self.stakes(seat).chances(self._outlook(seat, doubt=1))

    def _outlook(self, seat: int, *, doubt: int) -> Outlook:
        counts, rolls, turns = np.zeros(ENDINGS, np.float32), simulation.dice(self.random), 0
        counts[::WAYS] = doubt  # So many plain wins and losses to begin with.
        for _ in range(MOST_GAMES):
            outcome = simulation.play_on(self.match.game, rolls, [Careful(self.random)] * 2)
            counts += outlook.certain(outcome.result, seat) if outcome.result else 0
            if (turns := turns + outcome.turns) > TURNS:
                break
        shares: Outlook = counts / counts.sum()
        return shares
