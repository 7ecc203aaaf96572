import hashlib
import hmac
from collections import Counter

from live import dice
from tests import dice_vectors

SECRET = "00" * 32


def test_a_roll_is_the_first_two_usable_bytes_of_the_documented_hmac():
    skipped = 0
    for number in range(300):
        digest = hmac.new(bytes(32), f"ann\nbob\n{number}\n0".encode(), hashlib.sha256).digest()
        usable = [byte for byte in digest if byte < 252]
        skipped += max(digest[:2]) >= 252
        assert dice.roll(SECRET, ["ann", "bob"], number) == (usable[0] % 6 + 1, usable[1] % 6 + 1)
    assert skipped


def test_the_documented_vectors_hold():
    secret = dice_vectors.SECRET
    assert dice.commitment(secret) == dice_vectors.COMMITMENT
    assert len(dice_vectors.VECTORS) == 9
    for seeds, number, begins, rolled in dice_vectors.VECTORS:
        message = f"{seeds[0]}\n{seeds[1]}\n{number}\n0".encode()
        assert hmac.digest(bytes.fromhex(secret), message, "sha256").startswith(begins)
        assert list(dice.roll(secret, seeds, number)) == rolled


def test_the_commitment_is_the_hash_of_the_secrets_bytes():
    assert dice.commitment(SECRET) == "66687aadf862bd776c8fc18b8e9f8e20089714856ee233b3902a591d0d5f2925"


def test_all_36_rolls_come_equally_often():
    counts = Counter(dice.roll(SECRET, ["a", "b"], number) for number in range(36_000))
    assert len(counts) == 36
    assert sum((count - 1000) ** 2 / 1000 for count in counts.values()) < 66.6  # Chi-squared, p = 0.001.
