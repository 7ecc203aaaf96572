"""Writing a pairing into `bots/weights/strength.json`."""

import json
from dataclasses import asdict
from pathlib import Path

from filelock import FileLock

from bench.weights import UNDER_WAY
from bots.measuring import strength
from bots.measuring.strength import Pairing


def record(found: Pairing) -> None:
    file = Path(str(strength.FILE))
    UNDER_WAY.mkdir(parents=True, exist_ok=True)
    with FileLock(UNDER_WAY / "strength.lock"):  # Several can run side by side.
        rows = [*json.loads(file.read_text()), asdict(found)]
        known = {(row["variant"], row["level"], row["against"]): row for row in rows}
        file.write_text("[\n" + ",\n".join(f"  {json.dumps(known[key])}" for key in sorted(known)) + "\n]\n")
