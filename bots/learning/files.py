"""Networks as NumPy `.npz` archives, which hold arrays and one line of JSON, and never a pickle."""

import hashlib
import io
import json
import zlib
from dataclasses import asdict, dataclass
from typing import Any
from zipfile import BadZipFile

import numpy as np

from bots.learning.network import Network
from bots.learning.outlook import Numbers
from bots.learning.training import Pupil
from variants import registry
from variants.plugin import Variant

FORMAT = 1
"""It rises with any change to `inputs` or to the network's shape."""
_IDLE = ("name", "about", "cube", "default_length")
"""The parts of a house variant's definition that change no game."""


class BadWeights(ValueError):
    """Its text completes "The file ..."."""


@dataclass(frozen=True)
class Label:
    """What a network was trained for, and how."""

    variant: str
    fingerprint: str
    inputs: int
    seed: int
    games: int
    steps: int


def fingerprint(variant: Variant) -> str:
    """The same for variants with the same rules of play."""
    options = variant.stored_options()
    if house := registry.is_house(variant.slug):
        options = {name: value for name, value in options.items() if name not in _IDLE}
    rules = ["" if house else variant.slug, options, variant.rules_version]
    return hashlib.sha256(json.dumps(rules, sort_keys=True).encode()).hexdigest()


def write(variant: Variant, pupil: Pupil, *, resumable: bool) -> bytes:
    """Unless `resumable`, it holds only what play needs, in an eighth of the space."""
    network = pupil.network
    label = Label(variant.slug, fingerprint(variant), network.inputs, pupil.seed, pupil.games, pupil.steps)
    arrays: dict[str, Any] = {"weights": network.weights.astype(np.float16)}
    if resumable:
        arrays = {"weights": network.weights, "learner": pupil.learner.weights, "moments": pupil.moments}
    file = io.BytesIO()
    np.savez_compressed(file, label=json.dumps({"format": FORMAT, **asdict(label)}), **arrays)
    return file.getvalue()


def read(data: bytes) -> tuple[Label, Network]:
    label, arrays = _open(data)
    return label, Network(label.inputs, arrays["weights"])


def read_pupil(data: bytes) -> tuple[Label, Pupil]:
    label, arrays = _open(data)
    if "moments" not in arrays:
        raise BadWeights("holds weights to play with, but not what is needed to resume their training")
    network, learner = (Network(label.inputs, arrays[name]) for name in ("weights", "learner"))
    return label, Pupil(label.seed, label.games, label.steps, network, learner, arrays["moments"])


def _open(data: bytes) -> tuple[Label, dict[str, Numbers]]:
    try:
        with np.lib.npyio.NpzFile(io.BytesIO(data), allow_pickle=False) as archive:
            fields = json.loads(str(archive["label"]))
            if fields.pop("format") != FORMAT:
                raise BadWeights("is from a version of Boxcars with another kind of network")
            label = Label(**fields)
            size = Network.size(label.inputs)
            shapes: dict[str, tuple[int, ...]] = {"weights": (size,)}
            if "moments" in archive:
                shapes |= {"learner": (size,), "moments": (2, size)}
            arrays = {name: archive[name].astype(np.float32).reshape(shape) for name, shape in shapes.items()}
    except BadWeights:
        raise
    except (BadZipFile, zlib.error, EOFError, KeyError, TypeError, ValueError, AttributeError, RuntimeError):
        raise BadWeights("is damaged, or was not written by `boxcars train`") from None
    if not all(np.isfinite(array).all() for array in arrays.values()):
        raise BadWeights("holds weights that are not numbers")
    return label, arrays
