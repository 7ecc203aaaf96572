"""What the rules may ask for, and what they have to tell."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar

T = TypeVar("T")
Draw = Callable[[Sequence[int]], tuple[int, ...]]
"""For each limit, a number from 0 up to but not including it."""


@dataclass(frozen=True)
class News:
    """A line of the running account. Everyone hears it, so it never names what is hidden."""

    text: str
    """`who(seat)` stands for a name."""
    sound: str = ""
    details: dict[str, Any] = field(default_factory=dict)

    def describe(self) -> dict[str, Any]:
        return {**self.details, "text": self.text, "sound": self.sound}


@dataclass
class Dealer:
    """One for each move. It is the rules' only source of chance."""

    draw: Draw
    news: list[News] = field(default_factory=list)

    def say(self, text: str, sound: str = "", **details: Any) -> None:
        self.news.append(News(text, sound, details))

    def roll(self, dice: int) -> tuple[int, ...]:
        return tuple(number + 1 for number in self.draw([6] * dice))

    def lot(self, among: int) -> int:
        return self.draw([among])[0]

    def shuffled(self, things: Sequence[T]) -> tuple[T, ...]:
        """Each in turn is drawn from those that are left."""
        left = list(things)
        return tuple(left.pop(index) for index in self.draw(range(len(left), 0, -1)))
