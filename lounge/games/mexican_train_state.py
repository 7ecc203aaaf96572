"""How a game of Mexican Train stands."""

from dataclasses import dataclass
from enum import Enum

from lounge.games.dominoes import Tile

DOUBLE_BLANK = 50


def cost(tile: Tile) -> int:
    return sum(tile) or DOUBLE_BLANK


class Stage(Enum):
    """Of a turn."""

    FRESH = "fresh"
    ASKING = "asking"
    DECLINED = "declined"
    DRAWN = "drawn"


@dataclass(frozen=True)
class Result:
    """Of a round."""

    station: int
    out: int | None
    """None if the round was blocked."""
    hands: tuple[tuple[Tile, ...], ...]

    @property
    def scores(self) -> list[int]:
        return [sum(map(cost, hand)) for hand in self.hands]


@dataclass(frozen=True)
class State:
    station: int
    opener: int
    player: int
    hands: tuple[tuple[Tile, ...], ...]
    """A drawn tile goes last."""
    boneyard: tuple[Tile, ...]
    trains: tuple[tuple[Tile, ...], ...]
    """One for each seat, and then the sidings."""
    results: tuple[Result, ...] = ()
    turns: int = 0
    """Completed in this round."""
    stage: Stage = Stage.FRESH
    marked: tuple[int, ...] = ()
    double: int | None = None
    """The train that ends in an unsatisfied double."""
    latest: int | None = None
    """The train that was last played on."""
    uncalled: int | None = None
    """The seat that can still call "down to one", or be caught."""
    stuck: tuple[int, ...] = ()
    """The seats that could neither play nor draw since the table last changed."""
    over: bool = False

    @property
    def size(self) -> int:
        return len(self.hands)

    @property
    def neighbour(self) -> int:
        return (self.player + 1) % self.size

    @property
    def first_turn(self) -> bool:
        return self.turns < self.size

    @property
    def totals(self) -> list[int]:
        rounds = [result.scores for result in self.results]
        return [sum(scores[seat] for scores in rounds) for seat in range(self.size)]

    def end(self, train: int) -> int:
        """The number that a tile must match. The train after the last is a new siding."""
        return self.trains[train][-1][1] if train < len(self.trains) and self.trains[train] else self.station

    def open_trains(self) -> list[int]:
        """To the player whose turn it is."""
        if self.double is not None:
            return [self.double]
        if self.first_turn:
            return [self.player]
        return sorted({self.player, *self.marked, *range(self.size, len(self.trains) + 1)})
