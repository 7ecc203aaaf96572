"""Limits on attempts. They are loose for an address, since a whole club may share one."""

import hashlib
from contextlib import suppress
from dataclasses import dataclass

from django.conf import settings
from django.core.cache import cache

from live.refusals import Refusal

WINDOW = 5 * 60


@dataclass(frozen=True)
class Limit:
    most: int
    what: str

    def check(self, *who: str) -> None:
        if settings.BOXCARS_RATE_LIMITS and cache.get(self._key(who), 0) >= self.most:
            message = f"The limit is {self.most} {self.what} in {WINDOW // 60} minutes. Try again shortly."
            raise Refusal("throttled", message, status=429)

    def count(self, *who: str) -> None:
        if not cache.add(self._key(who), 1, WINDOW):
            with suppress(ValueError):  # The window ended just now.
                cache.incr(self._key(who))

    def spend(self, *who: str) -> None:
        self.check(*who)
        self.count(*who)

    def _key(self, who: tuple[str, ...]) -> str:
        return "throttle:" + hashlib.sha256(repr((self.what, who)).encode()).hexdigest()


SIGN_UPS = Limit(300, "sign-ups from one address")
SIGN_INS = Limit(600, "sign-ins from one address")
WRONG_PASSWORDS = Limit(10, "wrong passwords for one account")
