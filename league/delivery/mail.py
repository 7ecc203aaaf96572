"""Writing and sending mail."""

from collections.abc import Iterable
from smtplib import SMTPDataError, SMTPRecipientsRefused
from typing import Any

from django.conf import settings
from django.core import signing
from django.core.mail import EmailMessage
from django.urls import reverse
from django.utils import timezone

from league.activity import wording
from league.delivery import outbox
from league.delivery.outbox import Failure
from league.models import Activity, Delivery, Mail, Player
from plumbing.refusals import Refusal

_UNSUBSCRIBING = "league.delivery.mail.unsubscribe"


def is_set_up() -> bool:
    return bool(settings.BOXCARS_MAIL)


def public_link(request: Any, path: str) -> str:
    """A link for an admin to pass on."""
    return f"{settings.BOXCARS_URL}{path}" if settings.BOXCARS_URL else str(request.build_absolute_uri(path))


def letter(activity: Activity, to: str, path: str, reader: Player | None = None, **more: Any) -> Delivery:
    """`path` becomes a link under the text."""
    now = timezone.now()
    return Delivery(
        to=to,
        player=reader,
        league=activity.league,
        activity=activity if activity.pk else None,
        subject=" ".join(wording.subject(activity, reader).split())[:400],
        body=f"{wording.news(activity, reader)}\n\n{settings.BOXCARS_URL}{path}\n",
        **{"due": now, "expires": now + outbox.LIFE} | more,
    )


def queue(letters: Iterable[Delivery]) -> None:
    """Does nothing on a server without mail."""
    if is_set_up():
        Delivery.objects.bulk_create(each for each in letters if each.to)


def send(mail: Delivery) -> str:
    """Only a refusal of the recipient or the text is final. The operator can mend any other."""
    message = EmailMessage(
        mail.subject, mail.body, to=[mail.to], headers={"Auto-Submitted": "auto-generated"}
    )
    if mail.player:
        link = settings.BOXCARS_URL + unsubscribe_link(mail.player)
        message.extra_headers["List-Unsubscribe"] = f"<{link}>"
        message.extra_headers["List-Unsubscribe-Post"] = "List-Unsubscribe=One-Click"
        if mail.url:
            message.body += (
                f"\n-- \nThis is from {mail.league or 'Boxcars'}. Switch these mails off at {link}\n"
            )
    try:
        message.send()
    except SMTPRecipientsRefused as error:
        [(code, words)] = error.recipients.values()
        raise _refusal(code, words) from None
    except SMTPDataError as error:
        raise _refusal(error.smtp_code, error.smtp_error) from None
    except (OSError, ValueError) as error:
        raise Failure(
            f"The mail server could not be used: {error}", final=not isinstance(error, OSError)
        ) from None
    return "Sent"


def unsubscribe_link(player: Player) -> str:
    return reverse("unsubscribe", args=[signing.Signer(salt=_UNSUBSCRIBING).sign(str(player.pk))])


def unsubscribing(token: str) -> Player:
    try:
        return Player.objects.get(pk=signing.Signer(salt=_UNSUBSCRIBING).unsign(token))
    except (signing.BadSignature, Player.DoesNotExist):
        raise Refusal(
            "not-found", "This link is not whole. Switch mail off in your settings.", status=404
        ) from None


def unsubscribe(player: Player) -> None:
    Player.objects.filter(pk=player.pk).update(wants_mail=False)
    Mail.objects.filter(player=player).exclude(url="").delete()


def _refusal(code: int, words: bytes | str) -> Failure:
    said = words.decode(errors="replace") if isinstance(words, bytes) else words
    return Failure(f"{code} {said}".replace("\0", ""), final=code >= 500)
