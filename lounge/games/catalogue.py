"""The games, by slug."""

from typing import Any

from lounge.games.ace_war import AceWar
from lounge.games.game import TableGame
from lounge.games.thirty_one import ThirtyOne

_ALL: list[type[TableGame[Any]]] = [ThirtyOne, AceWar]
GAMES: dict[str, type[TableGame[Any]]] = {game.slug: game for game in _ALL}
