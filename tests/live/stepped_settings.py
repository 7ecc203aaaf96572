"""For a server under libfaketime, which breaks the absolute sleeps of `time.sleep`."""

import select
import time

from tests.served_settings import *  # noqa: F403

time.sleep = lambda seconds: select.select([], [], [], seconds)
