"""For a server under libfaketime whose passwords a real one must be able to read."""

from tests.live.stepped_settings import *  # noqa: F403

del PASSWORD_HASHERS  # noqa: F821
