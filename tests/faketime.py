"""Setting a server's system clock, with libfaketime."""

from pathlib import Path

import pytest

from tests.services import eventually


class FakeClock:
    """A process that is started with `env` runs so many seconds from the true time."""

    def __init__(self, folder, seconds=0):
        if not (library := next(Path("/usr/lib").glob("*/faketime/libfaketimeMT.so.1"), None)):
            pytest.skip("libfaketime is missing: `apt install libfaketime`.")
        self.file, self.seconds = folder / "offset", seconds
        self.file.write_text(f"{seconds:+}")
        self.env = {
            "LD_PRELOAD": str(library),
            "FAKETIME_TIMESTAMP_FILE": str(self.file),
            "FAKETIME_NO_CACHE": "1",
            "FAKETIME_DONT_FAKE_MONOTONIC": "1",
            "FAKETIME_FORCE_MONOTONIC_FIX": "0",  # With it, threads spin as they wait for the interpreter.
            "DJANGO_SETTINGS_MODULE": "tests.live.stepped_settings",
        }

    def set(self, seconds, server):
        """Returns when the server has noticed."""
        outages = 'select id, start, "end" from live_outage'
        before, self.seconds = server.sql(outages), seconds
        (draft := self.file.with_name("draft")).write_text(f"{seconds:+}")
        draft.replace(self.file)
        eventually(lambda: server.sql(outages) != before, 30)
