"""The shape of a single-elimination bracket."""

from collections.abc import Sequence
from itertools import groupby

from league.models import Event, Slot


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
    return slots


def rounds(event: Event) -> list[list[Slot]]:
    slots = event.slots.select_related("first", "second", "winner", "match")
    return [list(group) for _, group in groupby(slots, key=lambda slot: slot.round)]


def round_name(number: int, count: int) -> str:
    return {1: "Final", 2: "Semi-finals", 3: "Quarter-finals"}.get(count - number, f"Round {number + 1}")
