"""Dice that can be checked afterwards. docs/reference/dice.md gives the scheme and what it proves."""

import hashlib
import hmac
import secrets
from collections.abc import Sequence
from itertools import chain, count
from typing import Protocol


class DiceSource(Protocol):
    def __call__(self, secret: str, seeds: Sequence[str], number: int, /) -> tuple[int, ...]: ...


def new_secret() -> str:
    return secrets.token_hex(32)


def new_seed() -> str:
    return secrets.token_hex(16)


def commitment(secret: str) -> str:
    return hashlib.sha256(bytes.fromhex(secret)).hexdigest()


def draw(secret: str, seeds: Sequence[str], number: int, limits: Sequence[int]) -> tuple[int, ...]:
    """Draw `number` of a game, counted from 0: for each limit of up to 256, a number below it.

    Seeds hold no line breaks.
    """
    stream = chain.from_iterable(
        hmac.digest(bytes.fromhex(secret), "\n".join([*seeds, str(number), str(block)]).encode(), "sha256")
        for block in count()
    )
    # Bytes above the largest multiple of the limit are skipped, or they would favour the low numbers.
    return tuple(next(byte for byte in stream if byte < 256 - 256 % limit) % limit for limit in limits)


def roll(secret: str, seeds: Sequence[str], number: int, dice: int = 2) -> tuple[int, ...]:
    return tuple(face + 1 for face in draw(secret, seeds, number, [6] * dice))
