"""Mail goes into an outbox in the transaction that causes it, and Celery sends it from there."""

import logging
from collections.abc import Iterable
from datetime import datetime, timedelta
from typing import Any

from django.conf import settings
from django.core.cache import cache
from django.core.mail import send_mail
from django.utils import timezone

from league.activity import wording
from league.models import Activity, Mail, Player

logger = logging.getLogger(__name__)
MOST_ATTEMPTS = 6
BATCH = 50


def is_set_up() -> bool:
    return bool(settings.BOXCARS_MAIL)


def public_link(request: Any, path: str) -> str:
    """A link for an admin to pass on."""
    return f"{settings.BOXCARS_URL}{path}" if settings.BOXCARS_URL else str(request.build_absolute_uri(path))


def letter(activity: Activity, to: str, path: str, reader: Player | None = None, footer: str = "") -> Mail:
    """`path` becomes a link under the text."""
    subject = " ".join(wording.subject(activity, reader).split())[:400]
    body = f"{wording.news(activity, reader)}\n\n{settings.BOXCARS_URL}{path}\n"
    return Mail(to=to, subject=subject, body=body + (footer and f"\n-- \n{footer}\n"), due=timezone.now())


def queue(letters: Iterable[Mail]) -> None:
    """Does nothing on a server without mail."""
    if is_set_up():
        Mail.objects.bulk_create(each for each in letters if each.to)


def send_due(now: datetime) -> None:
    if not is_set_up():  # A restored backup may hold mail, and Django would try this machine's port 25.
        return
    # One at a time, so that a slow mail server never takes the threads that drop flags.
    if not cache.add("sending-mail", True, BATCH * settings.EMAIL_TIMEOUT):
        return
    try:
        for mail in Mail.objects.filter(due__lte=now).order_by("due", "pk")[:BATCH]:
            _send(mail, now)
    finally:
        cache.delete("sending-mail")


def _send(mail: Mail, now: datetime) -> None:
    later = now + timedelta(minutes=2**mail.attempts)
    if not Mail.objects.filter(pk=mail.pk, attempts=mail.attempts).update(
        attempts=mail.attempts + 1, due=later
    ):
        return  # Another worker has it.
    try:
        send_mail(mail.subject, mail.body, None, [mail.to])
    except (OSError, ValueError) as error:
        logger.warning("Mail %s could not be sent (attempt %s): %s", mail.pk, mail.attempts + 1, error)
        if mail.attempts + 1 < MOST_ATTEMPTS:
            return
    mail.delete()
