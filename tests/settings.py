import atexit
import os
import shutil
import tempfile

os.environ["BOXCARS_DATA_DIR"] = tempfile.mkdtemp(prefix="boxcars-tests-")
atexit.register(shutil.rmtree, os.environ["BOXCARS_DATA_DIR"], ignore_errors=True)

from boxcars.settings import *  # noqa: E402, F403

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
