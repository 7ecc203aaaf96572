"""How far to trust the judge of a review."""

from typing import NamedTuple

from bots.measuring import strength
from bots.measuring.strength import Pairing
from variants import registry
from variants.plugin import Variant


class Standing(NamedTuple):
    """What has not been measured is None."""

    against_careful: Pairing | None
    against_gnubg: Pairing | None
    """At regular backgammon, the one game that has an outside yardstick."""

    @classmethod
    def at(cls, variant: Variant) -> "Standing":
        regular = registry.recall("regular")
        return cls(strength.measured(variant), strength.measured(regular, against=strength.GNUBG))
