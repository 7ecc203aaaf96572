"""What can be done in a match. Dice come in as a command too, so the engine never rolls."""

from dataclasses import dataclass

from variants.board import Roll

FORFEITS = {"resign": "resigned the match", "timeout": "ran out of time", "walkover": "did not come"}
"""Each reason for a forfeit, and what the loser did."""


@dataclass(frozen=True)
class Dice:
    """The next roll. At the start of a game, each seat's die in seat order."""

    roll: Roll


@dataclass(frozen=True)
class Move:
    text: str


@dataclass(frozen=True)
class Choose:
    slug: str


@dataclass(frozen=True)
class Double:
    pass


@dataclass(frozen=True)
class Take:
    pass


@dataclass(frozen=True)
class Drop:
    pass


@dataclass(frozen=True)
class Resign:
    points: int


@dataclass(frozen=True)
class Accept:
    pass


@dataclass(frozen=True)
class Refuse:
    pass


@dataclass(frozen=True)
class Forfeit:
    """The seat loses the match, whoever's turn it is."""

    reason: str
    """One of `FORFEITS`."""


Command = Dice | Move | Choose | Double | Take | Drop | Resign | Accept | Refuse | Forfeit
