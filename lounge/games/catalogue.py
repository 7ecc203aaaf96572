"""The games, by slug."""

from typing import Any

from lounge.games.game import TableGame

_ALL: list[type[TableGame[Any]]] = []
GAMES: dict[str, type[TableGame[Any]]] = {game.slug: game for game in _ALL}
