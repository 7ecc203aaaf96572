"""An empty SQLite database that is migrated once, and copied from then on."""

import hashlib
import os
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from filelock import FileLock

ROOT = Path(__file__).parent.parent


@cache
def database():
    sources = [ROOT / "uv.lock", *sorted(ROOT.glob("*/migrations/*.py"))]
    digest = hashlib.sha256(b"".join(each.read_bytes() for each in sources)).hexdigest()[:16]
    path = ROOT / ".pytest_cache" / "migrated" / f"{digest}.sqlite3"
    path.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(path.with_suffix(".lock")), TemporaryDirectory(dir=path.parent) as folder:
        if not path.exists():
            env = {name: value for name, value in os.environ.items() if not name.endswith("_URL")}
            env |= {"BOXCARS_DATA_DIR": folder, "DJANGO_SETTINGS_MODULE": "tests.served_settings"}
            command = [sys.executable, "-m", "boxcars", "migrate"]
            subprocess.run(command, env=env, cwd=ROOT, check=True, capture_output=True)
            (Path(folder) / "boxcars.sqlite3").rename(path)
    return path


def put_in(folder):
    if not (folder / "boxcars.sqlite3").exists():
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        shutil.copy(database(), folder / "boxcars.sqlite3")
