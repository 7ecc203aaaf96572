"""The careful bot: takes a winning play, avoids a losing one, and otherwise plays at random."""

from dataclasses import dataclass
from random import Random
from typing import Any

from matches.state import Kind
from variants import notation
from variants.board import Play
from variants.game import Game
from variants.match import MatchPlay, Phase

_ALWAYS = {Phase.ROLL: Kind.ROLL, Phase.DOUBLE: Kind.TAKE}


@dataclass(frozen=True)
class Careful:
    """As a player of `simulation`."""

    random: Random

    def play(self, game: Game) -> Play:
        return pick(game, self.random)

    def choose(self, game: Game) -> str:
        return self.random.choice(game.choices)


def decide(match: MatchPlay, random: Random) -> tuple[Kind, dict[str, Any]]:
    """The action of the seat whose turn it is."""
    if match.phase is Phase.PLAY:
        return Kind.PLAY, {"play": notation.write(pick(match.game, random).steps)}
    if match.phase is Phase.CHOOSE:
        return Kind.CHOOSE, {"variant": random.choice(match.game.choices)}
    if match.offer and match.turn is not None:
        # With no judgement, only an offer that playing on can't better is safe to accept.
        decides = match.score[match.turn] + match.offer.points * match.cube.value >= match.length
        return Kind.ACCEPT if decides or match.offer.points == 3 else Kind.REFUSE, {}
    return _ALWAYS[match.phase], {}


def pick(game: Game, random: Random) -> Play:
    def gain(play: Play) -> float:
        if not (result := game.judged(play)[1]):
            return 0
        return (result.points or float("inf")) * (1 if result.winner == game.mover else -1)

    plays = game.legal.plays()
    random.shuffle(plays)
    return max(plays, key=gain)
