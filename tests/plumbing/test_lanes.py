from threading import Event

from plumbing import lanes


def test_at_the_end_begun_work_is_finished_and_the_rest_dropped(monkeypatch):
    monkeypatch.setattr(lanes, "_pools", [])
    monkeypatch.setattr(lanes, "ending", Event())
    lane, begun, done = lanes.Lane("A test"), Event(), []

    def until_the_end():
        begun.set()
        done.append(lanes.ending.wait(20))

    lane.add(until_the_end)
    lane.add(done.append, "waiting")
    assert begun.wait(20)
    lanes.finish()
    lane.add(done.append, "late")
    assert done == [True]
