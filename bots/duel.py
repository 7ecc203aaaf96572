"""Single games between two players, to tell how strong they are."""

from collections.abc import Iterator, Sequence
from itertools import count
from random import Random
from typing import Protocol

from bots import simulation
from variants.board import Play, Roll
from variants.game import Game
from variants.plugin import Variant


class Player(Protocol):
    def play(self, game: Game) -> Play: ...

    def choose(self, game: Game) -> str: ...


def winners(variant: Variant, players: Sequence[Player], seed: object) -> Iterator[int | None]:
    """Without end: the winning seat of each game, or None if it dragged on. The seats start in turn."""
    for number in count():
        yield _winner(variant, players, number % 2, simulation.dice(Random(f"duel {seed} {number}")))


def _winner(variant: Variant, players: Sequence[Player], starter: int, rolls: Iterator[Roll]) -> int | None:
    opening = next(roll for roll in rolls if not roll.is_double)
    game = Game.new(variant, mover=starter).rolled(opening, opening=True)
    for _ in range(simulation.MOST_TURNS):
        game = game if game.roll else game.rolled(next(rolls))
        if game.choice_due:
            game = game.chosen(players[1 - game.mover].choose(game))
        if not game.result:
            game = game.played(players[game.mover].play(game))
        if game.result:
            return game.result.winner
    return None
