"""Pairs of games on the same dice, with the seats changed, and with the luck that remains taken out.

The two games part at the first play that differs, so the same dice alone cancel little. A roll's luck is the
chance of winning after it, less the mean of that over all rolls. Whatever judges it, that comes to nothing in
the long run, so taking it out narrows the interval and favours nobody.
"""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from bots import simulation
from bots.learning import outlook
from bots.learning.judge import Judge
from bots.simulation import Player
from bots.thinking import search
from variants.board import Roll
from variants.game import Game


class Pair(NamedTuple):
    wins: int
    luck: float
    """In games."""

    @property
    def share(self) -> float:
        return (self.wins - self.luck) / 2


def pair(judge: Judge, ours: Player, theirs: Player, seed: object, number: int) -> Pair:
    """As `ours` sees it. Each player has the opening roll once, so its luck is left in."""
    dice = f"duplicate {seed} {number}"
    one, other = _game(judge, (ours, theirs), 0, dice), _game(judge, (theirs, ours), 1, dice)
    return Pair(one[0] + other[0], one[1] + other[1])


def luck(judge: Judge, game: Game, roll: Roll) -> float:
    """The mover's."""
    [thrown] = judge.replies([game.rolled(roll)], search.ONE_GAME)
    usual = search.mean(search.prospects(judge, game, search.ONE_GAME))
    return outlook.winning(thrown.outlook) - outlook.winning(usual)


def interval(number: int, total: float, squares: float) -> tuple[float, float]:
    """Of the mean share, from the sums over so many pairs.

    One lost and one won pair are added, or a run of drawn pairs would look certain.
    """
    number, total, squares = number + 2, total + 1, squares + 1
    middle = total / number
    either_way = simulation.CONFIDENCE * ((squares - total * middle) / (number - 1) / number) ** 0.5
    return max(middle - either_way, 0), min(middle + either_way, 1)


def _game(judge: Judge, players: Sequence[Player], seat: int, dice: str) -> tuple[bool, float]:
    rolls, lucks = simulation.dice(Random(dice)), list[float]()

    def note(game: Game, roll: Roll) -> None:
        lucks.append(luck(judge, game, roll) * (1 if game.mover == seat else -1))

    result = simulation.play_on(simulation.opened(judge.variant, rolls), rolls, players, note).result
    return bool(result and result.winner == seat), sum(lucks)
