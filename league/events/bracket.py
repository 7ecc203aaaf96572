"""The shape of a single-elimination bracket."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby

from league.models import Event, Slot


@dataclass(frozen=True)
class Bracket:
    rounds: list[list[Slot]]
    third_place: Slot | None

    @classmethod
    def of(cls, event: Event) -> "Bracket":
        return cls.arrange(event.slots.select_related("first", "second", "winner", "match", "ruling"))

    @classmethod
    def arrange(cls, slots: Iterable[Slot]) -> "Bracket":
        ordered = sorted(slots, key=lambda slot: (slot.round, slot.index))
        main = groupby((slot for slot in ordered if not slot.third_place), key=lambda slot: slot.round)
        return cls(
            [list(group) for _, group in main], next((slot for slot in ordered if slot.third_place), None)
        )

    @property
    def slots(self) -> list[Slot]:
        """Each comes after those that feed it."""
        return [slot for slots in self.rounds for slot in slots] + (
            [self.third_place] if self.third_place else []
        )

    def feeders(self, slot: Slot) -> list[Slot]:
        index = 0 if slot.third_place else slot.index
        return self.rounds[slot.round - 1][2 * index : 2 * index + 2] if slot.round else []

    def unused_byes(self) -> list[Slot]:
        """The first round's byes whose holders have not begun their next match."""
        first_round = self.rounds[0] if len(self.rounds) > 1 else []
        byes = (slot for slot in first_round if slot.outcome == Slot.Outcome.BYE)
        return [slot for slot in byes if not ((after := self.after(slot)).decided or after.under_way)]

    def after(self, slot: Slot) -> Slot:
        return self.rounds[slot.round + 1][slot.index // 2]

    def around(self, *player_ids: int) -> set[int]:
        """These players, and whoever they are to meet."""
        undecided = (slot.player_ids for slot in self.slots if not slot.decided)
        return set(player_ids).union(*(pair for pair in undecided if set(player_ids) & set(pair)))

    def before_final(self, slot: Slot) -> int:
        """How many rounds."""
        return slot.rounds_before(len(self.rounds) - 1)

    def round_name(self, number: int) -> str:
        names = {1: "Final", 2: "Semi-finals", 3: "Quarter-finals"}
        return names.get(len(self.rounds) - number, f"Round {number + 1}")

    def stage(self, slot: Slot) -> str:
        return "Third place" if slot.third_place else self.round_name(slot.round).removesuffix("s")


def seed_order(entrants: int) -> list[int]:
    """Seeds down the first round: 1, 8, 4, 5, 2, 7, 3, 6. A seed beyond `entrants` is its neighbour's bye."""
    order = [1]
    while len(order) < entrants:
        order = [each for seed in order for each in (seed, 2 * len(order) + 1 - seed)]
    return order


def draw(event: Event, player_ids: Sequence[int]) -> list[Slot]:
    """Every slot of a new bracket, unsaved, for players listed from the top seed down."""
    places = [
        player_ids[seed - 1] if seed <= len(player_ids) else None for seed in seed_order(len(player_ids))
    ]
    slots = [
        Slot(event=event, round=0, index=index, first_id=first, second_id=second)
        for index, (first, second) in enumerate(zip(places[::2], places[1::2], strict=True))
    ]
    for number in range(1, len(places).bit_length() - 1):
        slots += [Slot(event=event, round=number, index=index) for index in range(len(places) >> number + 1)]
    if event.third_place and len(places) >= 4:
        slots.append(Slot(event=event, round=slots[-1].round, index=1, third_place=True))
    return slots
