"""Training up to a number of games, saving on the way."""

import time
from collections.abc import Callable, Iterator

from bots.learning import files
from bots.learning.training import Pupil, after_round
from variants.plugin import Variant

SAVE_EVERY = 10.0
"""Seconds."""


def resumed(variant: Variant, saved: bytes) -> Pupil:
    """Raises `BadWeights`."""
    label, pupil = files.read_pupil(saved)
    if label.fingerprint != files.fingerprint(variant):
        other = "other options or rules" if label.variant == variant.slug else label.variant
        raise files.BadWeights(f"was trained for {other}")
    return pupil


def train(
    variant: Variant, pupil: Pupil, games: int, save: Callable[[bytes], object], trace: float | None = None
) -> Iterator[Pupil]:
    """The pupil after each round. It is saved every so often, and however the training ends."""
    saved, saved_at = pupil, time.monotonic()
    try:
        while pupil.games < games:
            pupil = after_round(pupil, variant, trace)
            if time.monotonic() - saved_at > SAVE_EVERY:
                save(files.write(variant, pupil, resumable=True))
                saved, saved_at = pupil, time.monotonic()
            yield pupil
    finally:
        if pupil is not saved:
            save(files.write(variant, pupil, resumable=True))
