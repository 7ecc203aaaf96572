"""What no client can see of a filled league: each page's number of queries, and what the sweeps cost."""

import json
import time
from collections.abc import Callable
from statistics import median

import django

django.setup()

from django.conf import settings  # noqa: E402
from django.db import connection  # noqa: E402
from django.test import Client  # noqa: E402
from django.test.utils import CaptureQueriesContext  # noqa: E402
from django.utils import timezone  # noqa: E402

from bots import turns  # noqa: E402
from league.events import lifecycle  # noqa: E402
from matches.models import Match  # noqa: E402


def _queries(path: str, session: str) -> int:
    client = Client(headers={"Host": "localhost", "Cookie": f"sessionid={session}" if session else ""})
    with CaptureQueriesContext(connection) as queries:
        status = client.get(path).status_code
    assert status == 200, f"{path} answered {status}."
    return len(queries)


def _processor_ms(job: Callable[[], object]) -> float:
    began = time.process_time()
    job()
    return 1000 * (time.process_time() - began)


def _sweeps() -> None:
    lifecycle.sweep()
    turns.overdue(timezone.now())
    list(Match.objects.open())


if __name__ == "__main__":
    filled = json.loads((settings.DATA_DIR / "pages.json").read_text())
    counts = {
        name: [_queries(path, session) for session in ("", filled["session"])]
        for name, path in (filled["paths"] | filled["other_paths"]).items()
    }
    print(json.dumps({"queries": counts, "sweeps_ms": median(_processor_ms(_sweeps) for _ in range(21))}))
