"""The games, by slug."""

from typing import Any

from lounge.games.game import TableGame
from lounge.games.mexican_train import MexicanTrain

_ALL: list[type[TableGame[Any]]] = [MexicanTrain]
GAMES: dict[str, type[TableGame[Any]]] = {game.slug: game for game in _ALL}
