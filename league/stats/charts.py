"""A member's ratings over time, ready to draw."""

from collections import defaultdict
from dataclasses import dataclass

from league.house import games
from league.models import Membership, RatingChange

WIDTH, HEIGHT = 300, 100
MOST_POINTS = 200


@dataclass(frozen=True)
class History:
    name: str
    changes: list[RatingChange]

    @property
    def values(self) -> list[float]:
        return [self.changes[0].before, *(change.after for change in self.changes)]

    @property
    def now(self) -> float:
        return self.values[-1]

    @property
    def lowest(self) -> float:
        return min(self.values)

    @property
    def highest(self) -> float:
        return max(self.values)

    @property
    def line(self) -> str:
        """The `points` of an SVG polyline, a match to a step."""
        highest, spread = self.highest, self.highest - self.lowest or 1
        return " ".join(
            f"{index * WIDTH / len(self.changes):.1f},{(highest - value) * HEIGHT / spread:.1f}"
            for index, value in enumerate(self.values)
        )


def rating_histories(member: Membership) -> list[History]:
    """The overall one first."""
    by_variant: defaultdict[str, list[RatingChange]] = defaultdict(list)
    for change in member.rating_changes.order_by("variant", "at", "slot_id"):
        by_variant[change.variant].append(change)
    played = games.named(filter(None, by_variant))
    return [
        History(played[slug].name if slug else "Overall", changes[-MOST_POINTS:])
        for slug, changes in by_variant.items()
    ]
