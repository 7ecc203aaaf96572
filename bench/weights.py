"""`make weights`: trains the networks that ship in `bots/weights`. Stopped, it resumes."""

import sys
from pathlib import Path
from typing import Any, NamedTuple

import boxcars  # noqa: F401  # It keeps NumPy to one thread.
from bots.learning import course, files
from bots.learning.training import TRACE, Pupil
from variants import registry

SEED = 1
SHIPPED = Path(__file__).parent.parent / "bots" / "weights"
UNDER_WAY = SHIPPED.parent.parent / ".tools" / "training"


class Recipe(NamedTuple):
    slug: str
    games: int
    start: str | None = "regular"
    """The recipe whose network it begins from."""
    options: dict[str, Any] | None = None
    trace: float | None = None
    """The short one does where the state acts within a few turns."""


RECIPES = {
    "regular": Recipe("regular", 120_000, start=None),
    "no-hit": Recipe("no-hit", 30_000, start=None),
    "bear-no-hit": Recipe("bear-no-hit", 25_000, start=None),
    "flatline": Recipe("flatline", 50_000, start=None),
    "boxcar-willie": Recipe("boxcar-willie", 20_000),
    "crazy-eights": Recipe("crazy-eights", 25_000, trace=TRACE),
    "go-fish": Recipe("go-fish", 40_000, trace=TRACE),
    "high-low": Recipe("high-low", 10_000),
    "last-man": Recipe("last-man", 10_000),
    "craps": Recipe("craps", 30_000, trace=TRACE),
    "flatline-by-twos": Recipe("flatline", 8_000, options={"min_checkers": 2}),
    "master/no-hit": Recipe("no-hit", 170_000, "no-hit"),
    "master/bear-no-hit": Recipe("bear-no-hit", 170_000, "bear-no-hit"),
    "master/flatline": Recipe("flatline", 180_000, "flatline"),
    "master/boxcar-willie": Recipe("boxcar-willie", 130_000, "boxcar-willie"),
    "master/crazy-eights": Recipe("crazy-eights", 170_000, "crazy-eights", trace=TRACE),
}


def train(name: str) -> None:
    recipe, progress = RECIPES[name], UNDER_WAY / f"{name.replace('/', '-')}.npz"
    variant = registry.load(recipe.slug, recipe.options)
    if progress.exists():
        pupil = course.resumed(variant, progress.read_bytes())
    else:
        start = files.read((SHIPPED / f"{recipe.start}.npz").read_bytes())[1] if recipe.start else None
        pupil = Pupil.new(variant, SEED, start)
    for trained in course.train(variant, pupil, recipe.games, progress.write_bytes, recipe.trace):
        pupil = trained
        print(f"\r{name}: {pupil.games:,} of {recipe.games:,} games", end="", flush=True)
    (SHIPPED / f"{name}.npz").write_bytes(files.write(variant, pupil, resumable=False))
    progress.unlink()
    print()


if __name__ == "__main__":
    UNDER_WAY.mkdir(parents=True, exist_ok=True)
    for each in sys.argv[1:] or RECIPES:
        train(each)
