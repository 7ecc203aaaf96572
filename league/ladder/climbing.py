"""The ladder's rules. Players are ids, and the top rung comes first."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from datetime import date, timedelta
from typing import NamedTuple


class Happening(NamedTuple):
    day: date
    winner: int | None
    """With none, the `loser` has left the league."""
    loser: int


class Ladder:
    def __init__(self, idle_days: int) -> None:
        self._keep([])
        self._idle_days, self._last_played = idle_days, dict[int, date]()
        self._today = date.min

    def reach(self, day: date) -> None:
        if day > self._today:
            self._today = day
            earliest = day - timedelta(days=self._idle_days)
            self._keep(pk for pk in self.rungs if self._last_played[pk] >= earliest)

    def take(self, happening: Happening) -> None:
        day, winner, loser = happening
        self.reach(day)
        if winner is None:
            self._keep(pk for pk in self.rungs if pk != loser)
            return
        self._last_played[winner] = self._last_played[loser] = day
        if winner not in self._on:
            self.rungs.append(winner)
            self._on.add(winner)
        if loser in self._on:
            own = self.rungs.index(winner)
            with suppress(ValueError):  # The loser is lower.
                gap = own - self.rungs.index(loser, 0, own)
                self.rungs.insert(own - (gap + 1) // 2, self.rungs.pop(own))

    def _keep(self, players: Iterable[int]) -> None:
        self.rungs = list(players)
        self._on = set(self.rungs)


def replay(history: Iterable[Happening], idle_days: int, days: Sequence[date]) -> Iterator[list[int]]:
    """The rungs at the end of each of these days, which are in order. The last takes in all that is left."""
    ladder, ahead = Ladder(idle_days), iter(history)
    happening = next(ahead, None)
    for day in days:
        while happening and (happening.day <= day or day == days[-1]):
            ladder.take(happening)
            happening = next(ahead, None)
        ladder.reach(day)
        yield list(ladder.rungs)
