"""Rolls that decide a game."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product

from variants.board import Board, Roll
from variants.rule import Display, Reaction, Rule, State, Throw, Verdict, who


@dataclass(frozen=True)
class Rolls:
    """The rolls whose two dice add up to one of `totals`. 4-4 is an 8, and 2-2 is a 4."""

    name: str
    totals: tuple[int, ...]

    def __contains__(self, roll: Roll) -> bool:
        return sum(roll) in self.totals

    def __iter__(self) -> Iterator[Roll]:
        return (roll for dice in product(range(1, 7), repeat=2) if (roll := Roll(*dice)) in self)


@dataclass(frozen=True)
class RollWins(Rule):
    """A player's `nth` such roll in one game wins. The state is each seat's count."""

    rolls: Rolls
    reason: str
    nth: int = 1
    wins_match: bool = False
    opening_counts: bool = True

    @property
    def initial_state(self) -> State:
        return (0, 0)

    def on_roll(self, state: State, throw: Throw) -> Reaction:
        if throw.roll not in self.rolls or (throw.opening and not self.opening_counts):
            return Reaction(state)
        counts = tuple(count + (seat == throw.seat) for seat, count in enumerate(state))
        if counts[throw.seat] < self.nth:
            return Reaction(counts)
        what = (
            f"{self.rolls.name} {self.nth} times" if self.nth > 1 else f"{sum(throw.roll)} with {throw.roll}"
        )
        why = f"{who(throw.seat)} rolled {what}"
        return Reaction(counts, Verdict(throw.seat, self.reason, why, self.wins_match))

    def show(self, state: State, views: tuple[Board, Board]) -> Display:
        if self.nth == 1:
            return Display(f"Rolling {self.rolls.name} wins")
        counts = ", ".join(f"{who(seat)} {count}" for seat, count in enumerate(state))
        return Display(f"{self.rolls.name}s: {counts} (first to {self.nth} wins)")
