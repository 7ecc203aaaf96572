"""A small value network: inputs in, an outlook out."""

import hashlib
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from bots.learning.outlook import ENDINGS, Numbers, Outlook

HIDDEN = (128, 64)


@dataclass(frozen=True, eq=False)
class Network:
    """Two hidden layers of rectified units, and a softmax."""

    inputs: int
    weights: Numbers
    """All of them in one row: each layer's matrix, whose last row is its biases."""

    @staticmethod
    def size(inputs: int) -> int:
        return sum(rows * columns for rows, columns in _shapes(inputs))

    @classmethod
    def blank(cls, inputs: int) -> "Network":
        return cls(inputs, np.zeros(cls.size(inputs), np.float32))

    @classmethod
    def random(cls, inputs: int, random: np.random.Generator) -> "Network":
        network = cls.blank(inputs)
        for layer, scale in zip(network.layers, (1, 1, 0.1), strict=True):
            layer[:-1] = random.normal(0, scale * (2 / len(layer)) ** 0.5, layer[:-1].shape)
        return network

    def widened(self, inputs: int) -> "Network":
        """What it knows, with room for the inputs of a state that it has not seen."""
        network = Network.blank(inputs)
        (first, *rest), (old_first, *old_rest) = network.layers, self.layers
        first[: self.inputs], first[-1] = old_first[:-1], old_first[-1]
        for layer, old in zip(rest, old_rest, strict=True):
            layer[:] = old
        return network

    @property
    def layers(self) -> list[Numbers]:
        """Views of `weights`."""
        layers, used = [], 0
        for rows, columns in _shapes(self.inputs):
            layers.append(self.weights[used : used + rows * columns].reshape(rows, columns))
            used += rows * columns
        return layers

    @property
    def digest(self) -> str:
        return hashlib.sha256(self.weights.tobytes()).hexdigest()[:12]

    def __call__(self, inputs: Numbers) -> Outlook:
        return self._activations(inputs)[-1]

    def gradient(self, inputs: Numbers, targets: Outlook) -> Numbers:
        """Of the mean cross-entropy, laid out as `weights`."""
        *below, outlooks = self._activations(inputs)
        gradient, error = Network.blank(self.inputs), (outlooks - targets) / len(inputs)
        for layer, slope, given in reversed(list(zip(self.layers, gradient.layers, below, strict=True))):
            slope[:-1], slope[-1] = given.T @ error, error.sum(axis=0)
            if given is not inputs:
                error = (error @ layer[:-1].T) * (given > 0)
        return gradient.weights

    def _activations(self, inputs: Numbers) -> list[Numbers]:
        *hidden, last = self.layers
        found = [inputs]
        for layer in hidden:
            sums = found[-1] @ layer[:-1]
            sums += layer[-1]
            found.append(np.maximum(sums, 0, out=sums))
        sums = found[-1] @ last[:-1] + last[-1]
        # The floor keeps out numbers so small that the processor slows down on them.
        odds = np.exp(np.maximum(sums - sums.max(axis=1, keepdims=True), -25))
        return [*found, odds / odds.sum(axis=1, keepdims=True)]


def _shapes(inputs: int) -> list[tuple[int, int]]:
    return [(below + 1, above) for below, above in pairwise((inputs, *HIDDEN, ENDINGS))]
