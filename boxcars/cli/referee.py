"""`boxcars referee`: the referee protocol on standard input and output."""

import argparse
import json
import sys
from collections.abc import Callable
from random import Random

from bots.levels import Level
from variants import notation, position_id, referee
from variants.game import Game


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--bot",
        choices=[level.value for level in Level],
        help='add "best": the play or choice of this bot, which plays to win the game',
    )


def run(arguments: argparse.Namespace) -> None:
    best = _bot(Level(arguments.bot)) if arguments.bot else None
    for line in sys.stdin.buffer:
        print(json.dumps(referee.answer(line, best)), flush=True)


def _bot(level: Level) -> Callable[[Game], str]:
    from bots.thinking import judges
    from bots.thinking.mind import Mind

    def best(game: Game) -> str:
        random = Random(f"{position_id.encode(game.board)} {game.roll}")  # One request, one answer.
        mind = Mind(level, judges.find(game.variant), random)
        return mind.choose(game) if game.choice_due else notation.write(mind.play(game).steps)

    return best
