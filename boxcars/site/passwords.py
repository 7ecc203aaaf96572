"""Hashing passwords without taking the processors from live play."""

import os
import sys
from concurrent.futures import ThreadPoolExecutor

from django.contrib.auth.hashers import PBKDF2PasswordHasher


def _stand_back() -> None:
    if sys.platform == "linux":  # Elsewhere, this would slow the whole process.
        os.nice(15)


_threads = ThreadPoolExecutor(max(1, (os.cpu_count() or 1) - 1), "passwords", _stand_back)


class PatientHasher(PBKDF2PasswordHasher):
    """Django's own hashes, made on threads of low priority that leave one processor free."""

    def encode(self, password: str, salt: str, iterations: int | None = None) -> str:
        return _threads.submit(super().encode, password, salt, iterations).result()
