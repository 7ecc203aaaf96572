"""A form that is sent twice."""

import re
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

from league.models import Event
from tests.league.test_pages import FORM
from tests.server import PASSWORD

SCHEDULE = "/leagues/club/schedule/"


def token(page):
    return {"csrfmiddlewaretoken": re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', page.text)[1]}


@pytest.fixture
def form(client, league, admin):
    client.force_login(admin)
    return FORM | token(client.get(SCHEDULE))


def test_it_is_carried_out_once_and_answered_alike(client, form):
    first, second = (client.post(SCHEDULE, form) for _ in range(2))
    assert first.url == second.url == Event.objects.get().get_absolute_url()


def test_other_words_or_a_page_drawn_afresh_are_no_repeat(client, form):
    for sent in (form, form | {"name": "Another"}, form | token(client.get(SCHEDULE))):
        client.post(SCHEDULE, sent)
    assert Event.objects.count() == 3


def test_nobody_else_gets_the_answer(client, form):
    client.post(SCHEDULE, form)
    client.logout()
    assert client.post(SCHEDULE, form).url.startswith("/sign-in/")


def test_two_sign_ups_at_once_make_one_account_and_both_are_signed_in(server):
    with httpx.Client(base_url=server.url, trust_env=False, timeout=30) as browser:
        fields = token(browser.get("/sign-up/")) | {"username": "twice", "password": PASSWORD}
        fields |= {"password1": PASSWORD, "password2": PASSWORD}
        with ThreadPoolExecutor() as pool:
            answers = list(pool.map(lambda _: browser.post("/sign-up/", data=fields), range(2)))
    assert [answer.status_code for answer in answers] == [302, 302]
    assert answers[0].cookies["sessionid"] == answers[1].cookies["sessionid"]
