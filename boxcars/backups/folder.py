"""Where backups are kept, and for how long."""

from datetime import UTC, datetime
from pathlib import Path

from django.conf import settings
from django.core.management import CommandError
from django.utils import timezone

from boxcars.backups import archive

ROUTINE = "boxcars"


def default() -> Path:
    return Path(settings.DATA_DIR) / "backups"


def back_up(folder: Path, occasion: str = ROUTINE) -> Path:
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise CommandError(f"The folder {folder} can't be made: {error.strerror}.") from None
    archive.write(path := folder / f"{occasion}-{timezone.now():%Y-%m-%dT%H%M%S.%f}Z.zip")
    return path


def rotate(folder: Path, keep: int) -> None:
    """Only routine backups go: never one from before an upgrade or a restore, nor one that a person named."""
    for old in sorted(folder.glob(f"{ROUTINE}-????-??-??T??????.??????Z.zip"))[:-keep]:
        old.unlink()


def newest_time() -> datetime | None:
    times = [path.stat().st_mtime for path in default().glob("*.zip")]
    return datetime.fromtimestamp(max(times), UTC) if times else None
