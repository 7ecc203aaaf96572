"""Dominoes. A loose tile has its higher number first; in a train, the number that joins comes first."""

from collections.abc import Sequence

Tile = tuple[int, int]


def full_set(highest: int) -> list[Tile]:
    return [(high, low) for high in range(highest + 1) for low in range(high + 1)]


def is_double(tile: Tile) -> bool:
    return tile[0] == tile[1]


def joined(tile: Tile, end: int) -> Tile:
    """Turned so that it joins `end`."""
    return tile if tile[0] == end else (tile[1], tile[0])


def spoken(tile: Sequence[int]) -> str:
    """For the running account."""
    return f"{tile[0]}-{tile[1]}"
