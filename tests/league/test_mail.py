from datetime import timedelta
from email import message_from_bytes, policy

import pytest
from django.utils import timezone

from league.delivery import mail
from league.models import Mail
from matches.models import Match
from tests.league.test_events import swept
from tests.scripts import scheduled, started
from tests.server import Server
from tests.services import eventually, free_port, mail_server


@pytest.fixture
def mailing(settings):
    settings.BOXCARS_MAIL, settings.BOXCARS_URL = "smtp://127.0.0.1", "http://club.example"


def test_celery_sends_an_invitation_over_smtp(tmp_path):
    received = []

    class Inbox:
        async def handle_DATA(self, server, session, envelope):
            received.append(message_from_bytes(envelope.content, policy=policy.default))
            return "250 OK"

    with mail_server(Inbox()) as env, Server(tmp_path, **env) as server:
        server.admin().post("leagues/", name="Club\nBcc: x@example.org", slug="club")
        link = server.admin().post("leagues/club/invitation/", emails=["ann@example.org"])["link"]
        [message] = eventually(lambda: received)
    assert (message["To"], message["Bcc"], link.startswith("http://club.example/join/")) == (
        "ann@example.org",
        None,
        True,
    )
    assert link in message.get_content()


def test_entrants_are_reminded_once_an_hour_before_unless_they_opt_out(league, ann, bob, mailing, mailoutbox):
    bob.email, bob.wants_mail = "bob@example.org", False
    bob.save()
    event = scheduled(league, [ann, bob])
    for seconds in (-3601, -3600, -3500):
        swept(event, seconds)
    mail.send_due(timezone.now())
    assert [(each.to, each.subject) for each in mailoutbox] == [
        ([ann.email], "Reminder: Night starts on Tuesday 4 June, 07:00 CDT.")
    ]
    assert not Mail.objects.exists()


def test_a_slow_events_match_is_announced_by_mail(league, ann, bob, mailing):
    started(league, [ann, bob], clock=False, move_limit=86400)
    news = "Your match against Bob in Night is ready. Begin it by Tuesday 4 June, 07:10 CDT."
    assert Mail.objects.get().subject == news
    assert Mail.objects.get().body == (
        f"{news}\n\nhttp://club.example{Match.objects.get().get_absolute_url()}\n\n-- \n"
        "This is from Tuesday Club. Switch these mails off at http://club.example/account/\n"
    )


def test_mail_that_cannot_be_sent_is_kept_and_tried_later(db, mailing, settings):
    settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
    settings.EMAIL_HOST, settings.EMAIL_PORT = "127.0.0.1", free_port()
    mail.queue([Mail(to="ann@example.org", subject="Hello", body="Text", due=timezone.now())])
    now = timezone.now()
    for minutes in (0, 0, 1):
        mail.send_due(now + timedelta(minutes=minutes))
    assert (Mail.objects.get().attempts, Mail.objects.get().due) == (2, now + timedelta(minutes=3))


def test_without_smtp_nothing_is_queued_and_the_admin_gets_the_link(api, league, admin):
    assert (
        api(admin).post("/api/v1/leagues/club/invitation/", {"emails": ["a@example.org"]}).status_code == 409
    )
    assert league.invitation_key in api(admin).get("/api/v1/leagues/club/invitation/").data["link"]
    assert not Mail.objects.exists()


def test_mail_from_a_backup_waits_on_a_server_that_sends_none(db, mailing, settings, mailoutbox):
    mail.queue([Mail(to="ann@example.org", subject="Hello", body="Text", due=timezone.now())])
    url, settings.BOXCARS_MAIL = settings.BOXCARS_MAIL, ""
    mail.send_due(timezone.now())
    assert (mailoutbox, Mail.objects.get().attempts) == ([], 0)
    settings.BOXCARS_MAIL = url
    mail.send_due(timezone.now())
    assert [each.subject for each in mailoutbox] == ["Hello"]
