"""Changing a weekly series that is under way."""

from datetime import timedelta

import pytest

from league.events import lifecycle, scheduling
from league.models import Event, Series
from plumbing.refusals import Refusal
from tests.league.test_pages import FORM
from tests.scripts import NOON, scheduled


def weeks(count):
    """Let that many weekly events pass, and return the one that is then to come."""
    for _ in range(count):
        lifecycle.sweep(now=Event.objects.latest("pk").starts_at)
    return Event.objects.latest("pk")


def games():
    return list(Event.objects.order_by("pk").values_list("variant", flat=True))


def test_the_following_weeks_take_a_new_time_plan_and_rotation(api, league, admin):
    scheduled(league, [], "craps", weekly=True, rotation=["no-hit"])
    second = weeks(1)
    scheduling.edit(second, admin, {"cap": 8, "starts_at": NOON + timedelta(days=8, hours=1)})
    answer = api(admin).put(f"/api/v1/events/{second.pk}/series/", {"rotation": ["regular", "last-man"]})
    assert answer.json()["weekly"]
    last = weeks(3)
    assert games() == ["craps", "no-hit", "regular", "last-man", "no-hit"]
    assert (last.cap, last.starts_at) == (8, NOON + timedelta(days=29, hours=1))


def test_the_form_changes_one_week_unless_asked_and_keeps_the_order_and_the_options(client, league, admin):
    client.force_login(admin)
    form = FORM | {"check_in": 0}
    client.post("/leagues/club/schedule/", form | {"weekly": "on", "rotation": ["craps", "no-hit"]})
    path = f"/events/{weeks(1).pk}/edit/"
    assert client.get(path).context["form"]["rotation"].initial == ["no-hit", "flatline"]
    form |= {
        "variant": "craps",
        "starts_at": "2090-06-13T20:00",
        "rotation": ["regular", "flatline", "no-hit"],
    }
    client.post(path, form)
    assert weeks(0).series.following() == ["no-hit", "flatline", "craps"]
    client.post(path, form | {"weekly": "on"})
    assert weeks(2).options == {"min_checkers": 2}
    weeks(2)
    assert games() == ["flatline", "craps", "no-hit", "flatline", "regular", "craps"]


@pytest.mark.parametrize("page", ["/events/{}/edit/", "/leagues/club/schedule/?copy={}"])
def test_the_form_keeps_the_turns_of_a_game_that_comes_round_twice(client, league, admin, page):
    first = scheduled(league, [], "flatline", weekly=True, rotation=["no-hit", "flatline", "craps", "no-hit"])
    client.force_login(admin)
    ticked = client.get(page.format(first.pk)).context["form"]["rotation"].initial
    client.post(page.format(first.pk), FORM | {"weekly": "on", "rotation": sorted(set(ticked)), "cap": 8})
    assert weeks(0).cap == 8
    assert weeks(0).series.following() == ["no-hit", "flatline", "craps", "no-hit", "flatline"]


def test_a_single_event_can_be_made_weekly_but_not_once_it_is_past(league, admin):
    first = scheduled(league, [])
    scheduling.repeat(first, admin)
    assert weeks(1).starts_at == NOON + timedelta(weeks=1)
    with pytest.raises(Refusal, match="was cancelled"):
        scheduling.repeat(first, admin, ["craps"])


def test_a_damaged_series_holds_up_no_other(league, caplog):
    damaged, sound = (scheduled(league, [], weekly=True).series for _ in range(2))
    Series.objects.filter(pk=damaged.pk).update(plans=[{}])
    lifecycle.sweep(now=NOON)
    assert (damaged.events.count(), sound.events.count()) == (1, 2)
    assert f"Series {damaged.pk} could not be continued" in caplog.text
    assert Series.objects.get(pk=damaged.pk).week == 0
