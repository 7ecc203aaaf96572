"""How strong the shipped bots are, as `make strength` measured it."""

import json
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from bots.measuring import duplicate
from bots.simulation import margin
from variants import registry
from variants.plugin import Variant

FILE = files("bots") / "weights" / "strength.json"
GNUBG = "gnubg-nn"


@dataclass(frozen=True)
class Pairing:
    """Single games without the cube, with the opening roll taken in turn."""

    variant: str
    level: str
    against: str
    games: int
    wins: int
    weights: str = ""
    """The digest of the network that played."""
    shares: list[float] | None = None
    """With duplicate dice: the sum of each pair's share of wins without its luck, and of their squares."""

    @property
    def percent(self) -> float:
        """With duplicate dice, the luck is taken out."""
        return round(100 * (2 * self.shares[0] if self.shares else self.wins) / self.games, 1)

    @property
    def interval(self) -> tuple[float, float]:
        """In percent, at 95% confidence."""
        if self.shares:
            low, high = duplicate.interval(self.games // 2, *self.shares)
            return round(100 * low, 1), round(100 * high, 1)
        middle, either_way = margin(self.wins, self.games)
        return round(100 * max(middle - either_way, 0), 1), round(100 * min(middle + either_way, 1), 1)


@cache
def pairings() -> list[Pairing]:
    return [Pairing(**each) for each in json.loads(FILE.read_text())]


def measured(variant: Variant, level: str = "expert", against: str = "careful") -> Pairing | None:
    """Only the built-ins were measured, with their default options."""
    wanted = (variant.slug, level, against)
    found = next((each for each in pairings() if (each.variant, each.level, each.against) == wanted), None)
    return found if found and variant == registry.recall(variant.slug) else None
