"""One round of `make chaos`, with short matches."""

import pytest

from tests.chaos import faults
from tests.chaos.running import run


@pytest.mark.parametrize(
    ("mode", "kinds"),
    [
        ("cluster", faults.CLUSTER),
        ("embedded", faults.EMBEDDED[1:3]),
        pytest.param("embedded", faults.EMBEDDED, marks=pytest.mark.long),
        pytest.param("stepped", faults.STEPPED, marks=pytest.mark.long),
    ],
)
def test_every_kind_of_fault_loses_nothing(tmp_path, mode, kinds):
    night, findings = run(mode, tmp_path, seed=1, rounds=1, kinds=kinds, longest=30)
    assert findings == []
    assert night.done.total() == len(kinds)
    assert len(night.testimony.acked) > 31 * 10


@pytest.mark.parametrize(
    ("guard", "fault", "noticed"),
    [
        pytest.param("record", faults.embedded_server, "unrecorded", marks=pytest.mark.long),
        ("credit", faults.embedded_server, "charged"),
        pytest.param("repeat", faults.clients, "refused", marks=pytest.mark.long),
        ("retry", faults.receiver, "undelivered"),
    ],
)
def test_the_checker_notices_a_guard_taken_out(tmp_path, guard, fault, noticed):
    _, findings = run(
        "embedded",
        tmp_path,
        seed=1,
        rounds=1,
        without=guard,
        kinds=[fault],
        fields={"knockout": 16},
        longest=60,
    )
    assert noticed in {kind for kind, _ in findings}
