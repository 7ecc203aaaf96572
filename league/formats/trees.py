"""The two shapes of bracket from which formats are put together."""

from collections.abc import Callable, Sequence

from league.formats.format import MAIN, Loser, Losers, Pairing, Seed, Source, Winner
from league.formats.results import Spot

_LAST_ROUNDS = {1: "Final", 2: "Semi-finals", 3: "Quarter-finals"}
Lengths = Callable[[int], int]
"""A round's length, by how many rounds come after it."""


def rounds_for(entrants: int) -> int:
    return max(1, (entrants - 1).bit_length())


def round_name(number: int, rounds: int) -> str:
    return _LAST_ROUNDS.get(rounds - number, f"Round {number + 1}")


def seed_order(size: int) -> list[int]:
    """Seeds down the first round: 1, 8, 4, 5, 2, 7, 3, 6."""
    order = [1]
    while len(order) < size:
        order = [each for seed in order for each in (seed, 2 * len(order) + 1 - seed)]
    return order


def seeded(seeds: Sequence[int]) -> list[Source]:
    """The first round's seats for these seeds, best first. The best have the byes."""
    order = seed_order(2 ** rounds_for(len(seeds)))
    return [Seed(seeds[rank - 1]) if rank <= len(seeds) else None for rank in order]


def tree(
    section: str, seats: Sequence[Source], lengths: Lengths, losers: Losers = Losers.ALL
) -> list[Pairing]:
    drawn, rounds = list[Pairing](), rounds_for(len(seats))
    for number in range(rounds):
        pairs = enumerate(zip(seats[::2], seats[1::2], strict=True))
        slots = [
            Pairing(Spot(section, number, row), pair, lengths(rounds - 1 - number), losers)
            for row, pair in pairs
        ]
        drawn, seats, losers = drawn + slots, [Winner(slot.spot) for slot in slots], Losers.ALL
    return drawn


def feed_in(section: str, main_rounds: int, rounds: int, lengths: Lengths) -> list[Pairing]:
    """For the losers of the main bracket. Its own winners meet each other and the next to drop, in turn."""
    drawn = list[Pairing]()
    seats: list[Source] = [Loser(Spot(MAIN, 0, row)) for row in range(2 ** (main_rounds - 1))]
    for number in range(rounds):
        if number % 2:
            pairs = list(zip(_dropping((number + 1) // 2, len(seats)), seats, strict=True))
        else:
            pairs = list(zip(seats[::2], seats[1::2], strict=True))
        length = lengths(rounds - 1 - number)
        slots = [
            Pairing(Spot(section, number, row), pair, length, Losers.WHO_CAME)
            for row, pair in enumerate(pairs)
        ]
        drawn, seats = drawn + slots, [Winner(slot.spot) for slot in slots]
    return drawn


def _dropping(number: int, rows: int) -> list[Source]:
    """Each round's losers cross to another half, then quarter, then eighth than those before them did.

    So all who come from one part of the main bracket are kept apart for as long as there are parts enough.
    """
    bits = rows.bit_length() - 1
    crossing = sum((number >> bit & 1) << (bits - 1 - bit) for bit in range(bits))
    return [Loser(Spot(MAIN, number, row ^ crossing)) for row in range(rows)]
