"""How far to trust the judge of a review."""

from typing import NamedTuple

from bots.measuring import strength
from bots.measuring.strength import Pairing
from bots.review.analysis import OWN_NETWORK
from bots.thinking import sage
from variants import registry
from variants.plugin import Variant


class Standing(NamedTuple):
    """What has not been measured is None."""

    name: str
    against_careful: Pairing | None
    against_gnubg: Pairing | None
    """At regular backgammon, the one game that has an outside yardstick."""

    @property
    def is_our_own(self) -> bool:
        return self.name == OWN_NETWORK

    @classmethod
    def at(cls, variant: Variant) -> "Standing":
        if sage.knows(variant):
            return cls(sage.name(), None, None)
        regular = registry.recall("regular")
        return cls(
            OWN_NETWORK, strength.measured(variant), strength.measured(regular, against=strength.GNUBG)
        )
