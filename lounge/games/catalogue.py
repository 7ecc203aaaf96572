"""The games, by slug."""

from typing import Any

from lounge.games.chijuajua import Chijuajua
from lounge.games.game import TableGame
from lounge.games.poker_dice import PokerDice

_ALL: list[type[TableGame[Any]]] = [PokerDice, Chijuajua]
GAMES: dict[str, type[TableGame[Any]]] = {game.slug: game for game in _ALL}
