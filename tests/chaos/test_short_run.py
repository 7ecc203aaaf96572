"""One round of `make chaos`, with short matches."""

import pytest

from tests.chaos import faults
from tests.chaos.running import run


@pytest.mark.parametrize(("mode", "kinds"), [("cluster", faults.CLUSTER), ("embedded", faults.EMBEDDED[:3])])
def test_every_kind_of_fault_loses_nothing(tmp_path, mode, kinds):
    night, findings = run(mode, tmp_path, seed=1, rounds=1, kinds=kinds, longest=30)
    assert findings == []
    assert night.done.total() == len(kinds)
    assert len(night.testimony.acked) > 31 * 10


@pytest.mark.parametrize(("guard", "noticed"), [("record", {"unrecorded"}), ("credit", {"flag", "charged"})])
def test_the_checker_notices_a_guard_taken_out(tmp_path, guard, noticed):
    kinds = [faults.embedded_server]
    _, findings = run(
        "embedded", tmp_path, seed=1, rounds=1, without=guard, kinds=kinds, players=4, longest=30
    )
    assert {kind for kind, _ in findings} == noticed
