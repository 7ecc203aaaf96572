"""The limit on a process's open files, of which every socket is one."""

import os
import sys
from contextlib import ExitStack, suppress

from plumbing.failures import OutOfFiles

SPARE = 8
"""Enough to accept a player and open the database for them."""


def raise_the_limit() -> None:
    """macOS starts a process with 256, and refuses to raise that as far as it says it could."""
    if sys.platform != "win32":
        import resource

        for wanted in (10_240, 65_536):
            soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
            most = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
            if 0 < soft < most:
                with suppress(ValueError, OSError):
                    resource.setrlimit(resource.RLIMIT_NOFILE, (most, hard))


def require_spare() -> None:
    try:
        with ExitStack() as opened:
            for _ in range(SPARE):
                opened.callback(os.close, os.open(os.devnull, os.O_RDONLY))
    except OSError as error:
        raise OutOfFiles(error.strerror) from None
