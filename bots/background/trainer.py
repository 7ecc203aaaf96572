"""The process that trains. It reads its job, and writes its reports, as lines of JSON.

It never opens the database: at its low priority, it could be kept waiting while it held the write lock.
"""

import json
import os
import sys
from base64 import b64decode, b64encode
from contextlib import suppress
from threading import Thread
from typing import Any

from bots.learning import course, files
from bots.learning.training import Pupil
from bots.measuring import exam
from bots.thinking import judges
from variants import registry
from variants.faults import Fault

SEED = 1
NICENESS = 10
"""Against a busy server it gets a tenth of a core: little, but enough to finish."""


def main() -> None:
    sys.stdout = sys.stderr  # A plugin may print.
    line = sys.stdin.readline()
    Thread(target=_end_with_the_server, daemon=True).start()
    if hasattr(os, "nice"):
        os.nice(NICENESS)
    try:
        _train(**json.loads(line))
    except Fault as fault:
        _report(failure=str(fault))
    except Exception as error:  # A plugin's own code can fail in any way.
        _report(failure=f"The rules failed: {error!r}")


def _end_with_the_server() -> None:
    """The pipe closes however the server ends."""
    os.read(0, 1)
    os._exit(0)


def _train(slug: str, options: dict[str, Any], goal: int, saved: str) -> None:
    variant = registry.load(slug, options)
    pupil = Pupil.new(variant, SEED, judges.regular())
    with suppress(files.BadWeights):  # With no save, or a damaged one, it begins afresh.
        pupil = course.resumed(variant, b64decode(saved))
    _report(games=pupil.games)
    for trained in course.train(variant, pupil, goal, lambda data: _report(saved=b64encode(data).decode())):
        pupil = trained
        _report(games=pupil.games)
    weights = files.write(variant, pupil, resumable=False)
    check = exam.against_careful(variant, weights)
    _report(weights=b64encode(weights).decode(), check=vars(check))


def _report(**news: object) -> None:
    try:
        print(json.dumps(news), file=sys.__stdout__, flush=True)
    except BrokenPipeError:
        os._exit(0)


if __name__ == "__main__":
    main()
