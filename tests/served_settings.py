"""For the servers that tests start: the real settings, but passwords take no time to hash."""

from boxcars.settings import *  # noqa: F403

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
