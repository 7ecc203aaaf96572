"""Dice that can be checked afterwards. docs/dice.md gives the scheme and what it proves."""

import hashlib
import hmac
import secrets
from collections.abc import Sequence
from itertools import count, islice
from typing import Protocol


class DiceSource(Protocol):
    def __call__(self, secret: str, seeds: Sequence[str], number: int, /) -> tuple[int, ...]: ...


def new_secret() -> str:
    return secrets.token_hex(32)


def new_seed() -> str:
    return secrets.token_hex(16)


def commitment(secret: str) -> str:
    return hashlib.sha256(bytes.fromhex(secret)).hexdigest()


def roll(secret: str, seeds: Sequence[str], number: int, dice: int = 2) -> tuple[int, ...]:
    """Roll `number` of a game, counted from 0. Seeds hold no line breaks."""
    digests = (
        hmac.digest(bytes.fromhex(secret), "\n".join([*seeds, str(number), str(block)]).encode(), "sha256")
        for block in count()
    )
    # 252 is the largest multiple of 6 that a byte holds; keeping more would favour the low faces.
    return tuple(islice((byte % 6 + 1 for digest in digests for byte in digest if byte < 252), dice))
