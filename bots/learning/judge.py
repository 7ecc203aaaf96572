"""A network's opinion of positions and plays, many at a time. It is never shown a roll that is to come."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from bots.learning import inputs, outlook
from bots.learning.inputs import Sides
from bots.learning.network import Network
from bots.learning.outlook import WAYS, Numbers, Outlook
from variants.board import BAR, HOME, OFF, Play
from variants.game import Game
from variants.plugin import Variant
from variants.rule import State

_HASTE = np.float32(0.01)
"""A win now is better than one that only looks certain, and a loss now is worse."""


class Weighed(NamedTuple):
    """The legal plays of one roll, and the mover's outlook after each."""

    plays: list[Play]
    outlooks: Outlook
    haste: Numbers

    def scores(self, worth: Numbers) -> Numbers:
        return self.outlooks @ worth + self.haste


class Reply(NamedTuple):
    """What comes of a roll if both do their best: the other player's choice, if due, and the play."""

    outlook: Outlook
    """The roller's."""
    choice: str | None = None
    play: Play | None = None


@dataclass(frozen=True)
class Judge:
    variant: Variant
    network: Network

    def outlooks(self, both: Sides, states: Sequence[tuple[int, State]]) -> Outlook:
        """Those of the players about to roll."""
        found = self._estimates(both, states)
        for side in (0, 1):
            self._rule_out(found[:, WAYS * side : WAYS * (side + 1)], both[:, side], both[:, 1 - side])
        return found

    def _estimates(self, both: Sides, states: Sequence[tuple[int, State]]) -> Outlook:
        return self.network(inputs.encode(both, states))

    def _rule_out(self, wins: Numbers, winner: Sides, loser: Sides) -> None:
        """Move the chances of a backgammon or gammon that can no longer happen to the next win down."""
        # Until the sides have passed each other, a hit can send the loser back.
        passed = _rearmost(winner) + _rearmost(loser) < BAR
        clear = passed & ~loser[:, BAR - HOME :].any(axis=1)
        saved = (loser[:, OFF] > self.variant.start.theirs[OFF]) | (not self.variant.gammons)
        for points, impossible in ((2, saved | clear), (1, saved)):
            moved = wins[:, points] * impossible
            wins[:, points - 1] += moved
            wins[:, points] -= moved

    def weigh(self, games: Sequence[Game]) -> list[Weighed]:
        """Each game awaits its play."""
        listed = [game.legal.plays() for game in games]
        states, endings = list[tuple[int, State]](), {}
        for game, plays in zip(games, listed, strict=True):
            for state, result in map(game.judged, plays):
                if result:
                    endings[len(states)] = outlook.certain(result, game.mover)
                states.append((1 - game.mover, state))
        boards = inputs.sides([play.board for plays in listed for play in plays])
        outlooks = outlook.flipped(self.outlooks(boards[:, ::-1], states))
        haste = np.zeros(len(states), np.float32)
        for row, ending in endings.items():
            outlooks[row], haste[row] = ending, _HASTE if ending.argmax() < WAYS else -_HASTE
        weighed, first = [], 0
        for plays in listed:
            rows = slice(first, first := first + len(plays))
            weighed.append(Weighed(plays, outlooks[rows], haste[rows]))
        return weighed

    def replies(self, games: Sequence[Game], worth: Numbers) -> list[Reply]:
        """Each game has just been rolled. `worth` is what each ending is worth to its roller."""
        menus = [[] if game.result else game.choices or [None] for game in games]
        chosen = [
            game.chosen(slug) if slug else game
            for game, menu in zip(games, menus, strict=True)
            for slug in menu
        ]
        weighed, replies = iter(self.weigh(chosen) if chosen else ()), []
        for game, menu in zip(games, menus, strict=True):
            options = [_best(next(weighed), worth, slug) for slug in menu]
            if game.result:
                replies.append(Reply(outlook.certain(game.result, game.mover)))
            else:
                replies.append(min(options, key=lambda option: option[0])[1])
        return replies


def _rearmost(side: Sides) -> NDArray[np.intp]:
    points: NDArray[np.intp] = BAR - (side[:, ::-1] > 0).argmax(axis=1)
    return points


def _best(weighed: Weighed, worth: Numbers, choice: str | None) -> tuple[float, Reply]:
    scores = weighed.scores(worth)
    best = scores.argmax()
    return scores[best], Reply(weighed.outlooks[best], choice, weighed.plays[best])
