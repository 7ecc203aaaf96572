"""A training that is kept in a file, with no database."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from bots.measuring.strength import Pairing
from boxcars import datafolder


class InFile:
    def __init__(self, path: Path) -> None:
        self.path, self.name = path, f"The file {path}"

    def earlier(self) -> bytes | None:
        try:
            if self.path.exists() and not self.path.is_file():
                sys.exit(f"boxcars: --out takes a file, which {self.path} is not.")
            return self.path.read_bytes() if self.path.exists() else None
        except OSError as error:
            sys.exit(f"boxcars: {self.name} can't be read: {error.strerror}.")

    @contextmanager
    def held(self, games: int) -> Iterator[None]:
        with self._draft() as draft:  # Better to fail now than after the first games.
            draft.touch()
        yield

    def save(self, data: bytes) -> None:
        with self._draft() as draft:
            draft.write_bytes(data)
            datafolder.put_in_place(draft, self.path.resolve())

    def finish(self, weights: bytes, check: Pairing) -> str:
        return f"It is in {self.path}. Without --out, training goes to the site, for its bots to play with."

    @contextmanager
    def _draft(self) -> Iterator[Path]:
        try:
            with TemporaryDirectory(dir=self.path.resolve().parent, prefix=".training-") as scratch:
                yield Path(scratch) / self.path.name
        except OSError as error:
            sys.exit(f"boxcars: {self.name} can't be written: {error.strerror}.")
