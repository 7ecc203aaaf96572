"""Links that set a password: claiming an imported account, and a reset by a site admin.

Opening one spends nothing, so a mail scanner or a chat's preview can't. Setting the password does.
"""

from datetime import timedelta

from django.contrib.auth.password_validation import validate_password
from django.core import signing
from django.core.exceptions import ValidationError
from django.db import transaction
from django.urls import reverse
from django.utils import timezone
from django.utils.crypto import constant_time_compare, salted_hmac

from league import access
from league.activity.kinds import Kind
from league.activity.recording import record
from league.delivery import mail
from league.models import Membership, Player
from plumbing.refusals import Refusal

CLAIM_LIFE = timedelta(days=30)
RESET_LIFE = timedelta(days=1)
SALT = "league.accounts.links"  # Links that are already out are signed with it.


def claim_link(member: Membership, shown_to: Player | None = None) -> str | None:
    """For an account that this league's import made, and that nobody has taken up.

    An admin who sees a link could use it, so theirs works only while they run all of the account's leagues.
    """
    return _link(member.player, CLAIM_LIFE, shown_to) if member.unclaimed else None


@transaction.atomic
def issue_reset(admin: Player, player: Player) -> str:
    access.require_site_admin(admin)
    if not player.is_active or player.is_bot:
        raise Refusal("wrong-phase", "Nobody can sign in to that account.")
    for league in [member.league for member in player.memberships.current().order_by("league")] or [None]:  # type: ignore[list-item]
        issued = record(Kind.PASSWORD_RESET_ISSUED, league, player, by=admin)
    link = _link(player, RESET_LIFE)
    mail.queue([mail.letter(issued, player.email, link)])
    return link


def holder(token: str) -> Player:
    try:
        pk, fingerprint, expires, shown_to = signing.loads(token, salt=SALT)
    except signing.BadSignature:
        pk, fingerprint, expires, shown_to = 0, "", 0, None
    player = Player.objects.filter(pk=pk, is_active=True).first()
    if (
        not player
        or expires < timezone.now().timestamp()
        or not constant_time_compare(fingerprint, _mark(player))
    ):
        raise Refusal(
            "not-found",
            "This link has expired, or has been used. Sign in, or ask an admin for a new one.",
            status=404,
        )
    admin = Player.objects.filter(pk=shown_to).first()
    if admin and not all(member.league.is_run_by(admin) for member in player.memberships.all()):
        raise Refusal.forbidden("This account is in another league too. Ask a site admin for a link.")
    return player


def set_password(token: str, password: str) -> Player:
    player = holder(token)
    try:
        validate_password(password, player)
    except ValidationError as error:
        raise Refusal.invalid({"password": error.messages}) from None
    player.set_password(password)
    with transaction.atomic():
        Player.objects.select_for_update().get(pk=player.pk)
        holder(token)  # Again, after the slow hashing: of two who use a link at once, one wins.
        player.save()
    return player


def _link(player: Player, life: timedelta, shown_to: Player | None = None) -> str:
    expires = int((timezone.now() + life).timestamp())
    token = signing.dumps([player.pk, _mark(player), expires, shown_to and shown_to.pk], salt=SALT)
    return reverse("set-password", args=[token])


def _mark(player: Player) -> str:
    """Changes with the password, which is what spends a link."""
    return salted_hmac(SALT, player.password, algorithm="sha256").hexdigest()[:16]
