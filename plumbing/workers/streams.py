"""The streams that a worker process is part-way through."""

from collections.abc import Callable, Collection, Iterator

_open: dict[int, Iterator[bytes]] = {}


def begin(number: int, job: Callable[[], Iterator[bytes]]) -> None:
    _open[number] = job()


def go_on(number: int, wanted: Collection[int]) -> bytes | None:
    """The next item, or None at the end. Streams that are no longer `wanted` are dropped."""
    for abandoned in _open.keys() - wanted:
        del _open[abandoned]
    return next(_open[number], None)
