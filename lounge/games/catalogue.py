"""The games, by slug."""

from typing import Any

from lounge.games.ace_war import AceWar
from lounge.games.chijuajua import Chijuajua
from lounge.games.game import TableGame
from lounge.games.mexican_train import MexicanTrain
from lounge.games.poker_dice import PokerDice
from lounge.games.thirty_one import ThirtyOne

_ALL: list[type[TableGame[Any]]] = [ThirtyOne, AceWar, MexicanTrain, PokerDice, Chijuajua]
GAMES = {game.slug: game for game in _ALL}


def with_default_options() -> list[TableGame[Any]]:
    return [game() for game in _ALL]
