"""What a format is told, and what it answers. Players are ids, and seeds are counted from 1."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

MAIN = "main"
THIRD_PLACE = "third-place"


class Spot(NamedTuple):
    """Where a slot is drawn. Rounds and rows are counted from 0."""

    section: str
    round: int
    row: int


@dataclass(frozen=True)
class Seed:
    number: int


@dataclass(frozen=True)
class Winner:
    of: Spot


@dataclass(frozen=True)
class Loser:
    of: Spot


Source = Seed | Winner | Loser | None
"""Where a player comes from. None leaves the seat empty, which gives the other a bye."""


@dataclass(frozen=True)
class Pairing:
    """A slot that is to be drawn."""

    spot: Spot
    sources: tuple[Source, Source]
    length: int


class Result(NamedTuple):
    """A slot as it stands. One that is decided has no winner if nobody came."""

    spot: Spot
    players: tuple[int | None, int | None]
    decided: bool
    winner: int | None


class Results(Protocol):
    """An event's slots, in the order of drawing. They are read on demand, so ask for few."""

    def of(self, player: int) -> Sequence[Result]: ...

    def all(self) -> Sequence[Result]: ...


@dataclass(frozen=True)
class Format(ABC):
    entrants: int
    length: int
    final_lengths: Sequence[int] = ()
    third_place: bool = False

    @abstractmethod
    def draw(self) -> list[Pairing]:
        """The slots that the event starts with. Each comes after those that feed it."""

    def add(self, results: Results) -> list[Pairing]:
        """Further slots that these results call for."""
        return []

    def still_in(self, results: Results, player: int) -> bool:
        return any(not result.decided for result in results.of(player))

    @abstractmethod
    def places(self, results: Results, players: Collection[int]) -> dict[int, int | None]:
        """Of these players, whose slots have changed, and of any others whom that has moved."""

    @abstractmethod
    def round_name(self, section: str, number: int) -> str: ...

    def stage(self, spot: Spot) -> str:
        """What one match of the round is called."""
        return self.round_name(spot.section, spot.round).removesuffix("s")
