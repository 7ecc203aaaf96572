import time
from datetime import timedelta

from django.db import connection
from django.utils import timezone
from hypothesis import given
from hypothesis import strategies as st

from live.models import Outage
from live.uptime import Uptime, renew_heartbeat
from tests.scripts import NOON


def at(seconds):
    return NOON + timedelta(seconds=seconds)


def test_only_a_silence_of_over_five_seconds_is_an_outage(db):
    for seconds in (0, 5, 11, 11.5):
        renew_heartbeat(at(seconds))
    assert list(Outage.objects.values_list("start", "end")) == [(at(5), at(41))]


def test_a_wait_for_the_database_is_part_of_the_outage(db):
    renew_heartbeat(timezone.now() - timedelta(seconds=4.8))

    def slowly(execute, *query):
        time.sleep(0.3)
        return execute(*query)

    with connection.execute_wrapper(slowly):
        renew_heartbeat()
    assert Outage.objects.count() == 1


def test_an_outage_counts_before_it_is_recorded(db):
    renew_heartbeat(at(3))
    assert Uptime.read(at(0), at(100)).seconds == 3


def test_a_deadline_passes_only_once_the_heartbeat_is_later(db):
    renew_heartbeat(at(9))
    assert not Uptime.read(at(0), at(12)).has_passed(10)
    renew_heartbeat(at(12))
    assert Uptime.read(at(0), at(12)).has_passed(10)


@given(st.lists(st.tuples(st.integers(-20, 80), st.integers(1, 30)), max_size=4), st.integers(1, 60))
def test_time_is_counted_second_by_second_outside_outages_even_if_they_overlap(spans, allowed):
    up = [second for second in range(300) if not any(start <= second < start + size for start, size in spans)]
    uptime = Uptime(
        at(0), at(60), at(60), tuple(sorted((at(start), at(start + size)) for start, size in spans))
    )
    assert uptime.seconds == sum(second < 60 for second in up)
    assert uptime.deadline(allowed) == at(up[allowed - 1] + 1)


def test_setting_the_system_clock_back_passes_no_deadline(db):
    renew_heartbeat(at(3600))
    assert not Uptime.read(at(0), at(1)).has_passed(600)
    renew_heartbeat(at(1))
    assert Uptime.read(at(0), at(1)).heartbeat == at(1)
