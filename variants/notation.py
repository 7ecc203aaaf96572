"""Plays as text: written one step to a word, and read as players type them."""

import re
from collections.abc import Collection, Iterable, Iterator
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from variants.board import BAR, OFF, Step
from variants.faults import IllegalPlay

MOST_STEPS = 4
_POINT = r"(?:bar|off|[0-9]{1,2})\*?"
_WORD = re.compile(rf"(?P<path>{_POINT}(?:/{_POINT})+)(?:\((?P<times>[1-4])\)\*?)?")


class Leg(NamedTuple):
    """A checker's way from one named point to the next, which may take several steps."""

    source: int
    target: int

    def __str__(self) -> str:
        return f"{point_name(self.source)}/{point_name(self.target)}"


Legs = tuple[Leg, ...]


def point_name(point: int) -> str:
    return {BAR: "bar", OFF: "off"}.get(point, str(point))


def write(steps: Iterable[Step]) -> str:
    return " ".join(map(_written, steps))


@cache
def _written(step: Step) -> str:
    return f"{Leg(step.source, step.target)}{'*' * step.hit}"


def read(text: str) -> Legs:
    """The legs that `text` names. Stars are decoration: the board decides what is hit."""
    legs: list[Leg] = []
    for word in " ".join(text.lower().replace(",", " ").split()).replace(" (", "(").split():
        if not (parts := _WORD.fullmatch(word)):
            raise IllegalPlay(f"“{word[:20]}” can't be read as a play. Write it like 13/7 8/7 or bar/22.")
        points = [_point(name.rstrip("*")) for name in parts["path"].split("/")]
        legs += [Leg(*pair) for pair in pairwise(points)] * int(parts["times"] or 1)
        if len(legs) > MOST_STEPS:
            raise IllegalPlay(f"No roll gives more than {MOST_STEPS} steps.")
    return tuple(legs)


def _point(name: str) -> int:
    point = BAR if name == "bar" else OFF if name == "off" else int(name)
    if point > BAR:
        raise IllegalPlay(f"There is no point {point}: points run from 24 down to 1.")
    return point


def continuations(legs: Legs, steps: Collection[Step]) -> Iterator[tuple[Step, Legs]]:
    """Each of `steps` that could begin one of `legs`, with what is left to do; the first leg's first."""
    for index, leg in enumerate(legs):
        for step in steps if leg not in legs[:index] else ():
            if leg.source == step.source and leg.target <= step.target:
                rest = () if leg.target == step.target else (Leg(step.target, leg.target),)
                yield step, (*legs[:index], *rest, *legs[index + 1 :])
