"""One run of `boxcars train`."""

import argparse
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from typing import Protocol

import click

from bots.learning import course, files
from bots.learning.training import ROUND, Pupil
from bots.measuring import exam
from bots.measuring.strength import Pairing
from bots.thinking import judges
from boxcars.cli.train.in_file import InFile
from variants.plugin import Variant

SEED = 1
LINE_EVERY = 10.0
"""Seconds between lines of progress, away from a terminal."""


class Place(Protocol):
    """Where a training is kept. Its own failures end the command, with a line that says why."""

    name: str

    def earlier(self) -> bytes | None: ...

    def held(self, games: int) -> AbstractContextManager[None]: ...

    def save(self, data: bytes) -> None: ...

    def finish(self, weights: bytes, check: Pairing) -> str: ...


def run(variant: Variant, arguments: argparse.Namespace) -> None:
    place = InFile(arguments.out) if arguments.out else _in_site(variant)
    pupil, goal = _pupil(variant, place, arguments), arguments.games + -arguments.games % ROUND
    if pupil.games > goal:
        sys.exit(f"boxcars: {place.name} has {pupil.games:,} games already. Give --games that many or more.")
    saved = pupil.games

    def save(data: bytes) -> None:
        nonlocal saved
        place.save(data)
        saved = files.read(data)[0].games

    with place.held(goal):
        try:
            pupil = _train(variant, pupil, goal, save)
            print(f"{variant.name}: trained on {pupil.games:,} games, seed {pupil.seed}", flush=True)
            weights = files.write(variant, pupil, resumable=False)
            check = exam.against_careful(variant, weights)
            print(f"At club level it beat the careful bot {exam.in_words(check)}.", flush=True)
            print(place.finish(weights, check))
        except KeyboardInterrupt:
            if not saved:
                sys.exit("boxcars: Stopped before there was anything to save.")
            sys.exit(f"boxcars: Stopped, with {saved:,} of {goal:,} games saved. Go on with --resume.")
        except Exception as error:  # A plugin's own code can fail in any way.
            sys.exit(f"boxcars: The rules of {variant.name} failed after {saved:,} games: {error!r}")


def _in_site(variant: Variant) -> Place:
    from boxcars import startup

    startup.load_django()
    from boxcars.cli.train.in_site import InSite

    return InSite(variant)


def _pupil(variant: Variant, place: Place, arguments: argparse.Namespace) -> Pupil:
    earlier, seed = place.earlier(), arguments.seed
    if not arguments.resume:
        if earlier is not None and not arguments.fresh:
            sys.exit(
                f"boxcars: {place.name} exists already. Go on with --resume, or replace it with --fresh."
            )
        return Pupil.new(
            variant, SEED if seed is None else seed, None if arguments.blank else judges.regular()
        )
    if earlier is None:
        sys.exit(f"boxcars: {place.name} does not exist, so there is nothing to resume.")
    try:
        pupil = course.resumed(variant, earlier)
    except files.BadWeights as fault:
        sys.exit(f"boxcars: {place.name} {fault}.")
    if seed not in (None, pupil.seed):
        sys.exit(f"boxcars: {place.name} was begun with seed {pupil.seed}, not {seed}.")
    return pupil


def _train(variant: Variant, pupil: Pupil, goal: int, save: Callable[[bytes], None]) -> Pupil:
    rounds = course.train(variant, pupil, goal, save)
    with _progress(variant.name, pupil.games, goal) as show, closing(rounds):  # type: ignore[type-var]
        for pupil in rounds:
            show(pupil.games)
    return pupil


@contextmanager
def _progress(name: str, done: int, goal: int) -> Iterator[Callable[[int], None]]:
    if sys.stderr.isatty():
        with click.progressbar(length=goal, label=name, show_pos=True, file=sys.stderr) as bar:
            bar.update(done)
            yield lambda games: bar.update(games - bar.pos)
        return
    due = 0.0

    def line(games: int) -> None:
        nonlocal due
        if time.monotonic() >= due or games == goal:
            print(f"{name}: {games:,} of {goal:,} games", file=sys.stderr, flush=True)
            due = time.monotonic() + LINE_EVERY

    yield line
