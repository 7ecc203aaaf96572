"""The folder that holds a league's database and secret key."""

import os
import secrets
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import NamedTemporaryFile, TemporaryDirectory

from filelock import FileLock, Timeout
from platformdirs import user_data_path


def locate() -> Path:
    given = os.environ.get("BOXCARS_DATA_DIR")
    folder = Path(given).expanduser().resolve() if given else user_data_path("boxcars", appauthor=False)
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder


def secret_key(folder: Path) -> str:
    """The folder's key, made on first use and readable by its owner alone."""
    path = folder / "secret-key"
    if not path.exists():
        # Written whole under another name and then linked, so that two first runs agree on one key.
        with NamedTemporaryFile("w", dir=folder) as draft, suppress(FileExistsError):
            draft.write(secrets.token_urlsafe(50))
            draft.flush()
            os.fsync(draft.fileno())
            os.link(draft.name, path)
    return path.read_text().strip()


@contextmanager
def claimed(folder: Path) -> Iterator[None]:
    """Keep any other embedded server, or a restore, out of the folder. The claim ends with the process."""
    try:
        lock = FileLock(folder / "server.lock").acquire(blocking=False)
    except Timeout:
        sys.exit(f"boxcars: A server is running on {folder} already. Stop it, or set BOXCARS_DATA_DIR.")
    with lock:
        yield


@contextmanager
def replacing_secret_key(folder: Path, key: str) -> Iterator[None]:
    """The key is written first, while a full disk can still stop the block, and used if that succeeds."""
    with TemporaryDirectory(dir=folder) as scratch:
        (draft := Path(scratch) / "secret-key").touch(mode=0o600)
        draft.write_text(key)
        yield
        put_in_place(draft, folder / "secret-key")


def put_in_place(draft: Path, path: Path) -> None:
    """So that even a power cut leaves the old file or the whole new one."""
    _sync(draft)
    draft.replace(path)
    with suppress(OSError):  # Not every system can sync a folder.
        _sync(path.parent, os.O_RDONLY)


def _sync(path: Path, mode: int = os.O_RDWR) -> None:
    descriptor = os.open(path, mode)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
