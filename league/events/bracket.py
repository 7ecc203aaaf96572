"""An event's slots as they are shown: plain values, which a thousand entrants make quickly."""

from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from typing import Any, NamedTuple

from league.formats.format import MAIN, THIRD_PLACE, Format, Spot
from league.models import Event
from league.models.players import shown_names
from league.models.slots import Outcome, score_of


class Entrant(NamedTuple):
    id: int
    username: str
    name: str
    """With the username, if another entrant has the same."""
    seed: int | None


class Origin(NamedTuple):
    """Where a seat's player comes from. With neither a seed nor a feeder, nobody does."""

    seed: int | None
    feeder: int | None
    is_loser: bool


class Play(NamedTuple):
    """How a slot's match stands."""

    id: int
    status: str
    reason: str
    under_way: bool
    admin_called: bool


class Box(NamedTuple):
    """A slot."""

    id: int
    spot: Spot
    origins: tuple[Origin, Origin]
    first: Entrant | None
    second: Entrant | None
    outcome: str
    winner: Entrant | None
    score: tuple[int, ...] | None
    match: Play | None
    ruled: bool
    attached: bool

    @property
    def decided(self) -> bool:
        return self.outcome != Outcome.PENDING

    @property
    def players(self) -> tuple[Entrant | None, Entrant | None]:
        return self.first, self.second

    @property
    def lines(self) -> list[tuple[Entrant | None, int | None]]:
        """Each player with their score."""
        return list(zip(self.players, self.score or (None, None), strict=True))

    @property
    def outcome_in_words(self) -> str:
        return Outcome(self.outcome).label


@dataclass(frozen=True)
class Section:
    name: str
    rounds: list[list[Box]]


@dataclass(frozen=True)
class Bracket:
    shape: Format
    slots: list[Box]
    """In the order of drawing."""

    @classmethod
    def of(cls, event: Event) -> "Bracket":
        # The slots first: whoever is in one has an entry by then.
        rows = list(event.slots.order_by("pk").values_list(*_COLUMNS))
        people = list(
            event.entries.order_by().values_list("player", "player__username", "player__display_name", "seed")
        )
        names = shown_names(person[1:3] for person in people)
        entrants = {pk: Entrant(pk, username, names[username], seed) for pk, username, _, seed in people}
        return cls(event.shape(len(people)), [_box(row, entrants) for row in rows])

    @cached_property
    def sections(self) -> list[Section]:
        """The main one first, even before the draw."""
        return [
            Section(
                name, [list(boxes) for _, boxes in groupby(self._within(name), lambda box: box.spot.round)]
            )
            for name in dict.fromkeys([MAIN, *(box.spot.section for box in self.slots)])
        ]

    @property
    def rounds(self) -> list[list[Box]]:
        return self.sections[0].rounds

    @property
    def third_place(self) -> Box | None:
        return next(iter(self._within(THIRD_PLACE)), None)

    def _within(self, section: str) -> list[Box]:
        return sorted((box for box in self.slots if box.spot.section == section), key=lambda box: box.spot)


_COLUMNS = (
    *("pk", "section", "round", "index", "first", "second", "outcome", "winner"),
    *("first_seed", "first_feeder", "first_is_loser", "second_seed", "second_feeder", "second_is_loser"),
    *("ruling", "ruling__score", "ruling__attachment"),
    *("match", "match__status", "match__reason", "match__stored", "match__start"),
)


def _box(row: tuple[Any, ...], entrants: dict[int, Entrant]) -> Box:
    first, second, outcome, winner = row[4:8]
    ruling, ruled_score, attachment, match, status, reason, stored, start = row[14:]
    play = match and Play(
        match, status, reason, bool(start or all(stored["seeds"])), "call" in stored["holds"]
    )
    score = score_of(ruling, ruled_score, stored)
    return Box(
        row[0],
        Spot(*row[1:4]),
        (Origin(*row[8:11]), Origin(*row[11:14])),
        entrants.get(first),
        entrants.get(second),
        outcome,
        entrants.get(winner),
        tuple(score) if score else None,
        play,
        bool(ruling),
        bool(attachment),
    )
