"""Making members of a roster's rows. One bad row stops them all, and no existing account is changed."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count

from django.contrib.auth.hashers import make_password
from django.db import IntegrityError, transaction
from django.utils.text import slugify

from league import access
from league.accounts import links
from league.activity import recording
from league.activity.kinds import Kind
from league.delivery import mail
from league.models import League, Membership, Player
from league.models.leagues import STARTING_RATING
from league.roster import reader
from league.roster.reader import Roster, Row
from plumbing import workers
from plumbing.refusals import Refusal

NEW, JOINS, MEMBER = "new", "joins", "member"
AT_ONCE = 50


@dataclass
class Arrival:
    """A row, and what importing it does: makes an account, adds an existing one, or nothing."""

    row: Row
    status: str
    player: Player | None
    claim_link: str | None = None


def read(source: bytes | str) -> Roster:
    return workers.SLOW.run(reader.read, source)


def preview(league: League, admin: Player, roster: Roster) -> list[Arrival]:
    access.require_admin(league, admin)
    return workers.SLOW.run_aside(_arrivals, league, roster)


def _arrivals(league: League, roster: Roster) -> list[Arrival]:
    members = list(league.members.select_related("player").filter(player__is_active=True, player__bot=None))
    member_ids = {member.player_id for member in members if not member.left}
    # A member may have changed the address that an earlier roster gave for them.
    by_email = {member.roster_email: member.player for member in members if member.roster_email}
    by_email |= {player.email: player for player in Player.objects.exclude(email="")}
    by_name: dict[str, set[Player]] = {}
    for member in members:
        for name in filter(None, (member.roster_name, str(member.player))):
            by_name.setdefault(name.casefold(), set()).add(member.player)
    arrivals, problems = [], [(problem.line, problem.message) for problem in roster.problems]
    seen: dict[Player, int] = {}
    for row in roster.rows:
        namesakes = by_name.get(row.name.casefold(), set())
        if row.email in by_email:
            namesakes = {by_email[row.email]}
        elif row.email:  # Only a member with no address can be the same person.
            namesakes = {player for player in namesakes if not player.email}
        if len(namesakes) > 1:
            problems.append(
                (row.line, f"Several members are called {row.name}. Give this one's email address.")
            )
        player = next(iter(namesakes), None)
        if player and seen.setdefault(player, row.line) != row.line:
            problems.append((row.line, f"This and line {seen[player]} both seem to be {player}. Remove one."))
        arrivals.append(
            Arrival(row, NEW if not player else MEMBER if player.pk in member_ids else JOINS, player)
        )
    if problems:
        raise Refusal.invalid(
            {"file": [f"Line {line}: {message}" for line, message in sorted(problems)[:100]]}
        )
    return arrivals


def bring_in(league: League, admin: Player, roster: Roster, *, send_mail: bool = False) -> list[Arrival]:
    """In several transactions, so that live play goes on. If it is cut short, importing again finishes it."""
    # Read before the preview, so that two imports of one file choose the same usernames, and one is refused.
    taken = {name.lower() for name in Player.objects.values_list("username", flat=True)}
    arrivals = preview(league, admin, roster)
    new = [arrival for arrival in arrivals if arrival.status == NEW]
    for arrival, username in zip(new, _usernames(new, taken), strict=True):
        row = arrival.row
        arrival.player = Player(
            username=username, display_name=row.name, email=row.email, password=make_password(None)
        )
    joining, done = [arrival for arrival in arrivals if arrival.status != MEMBER], 0
    try:
        while batch := joining[done : done + AT_ONCE]:
            _admit(league, admin, batch, send_mail=send_mail)
            done += len(batch)
    except IntegrityError:
        message = f"Somebody else added one of these players meanwhile. {done} are in: import the file again."
        raise Refusal("stale", message) from None
    finally:
        if done:
            recording.record(Kind.ROSTER_IMPORTED, league, by=admin, members=done)
    return arrivals


@transaction.atomic
def _admit(league: League, admin: Player, arrivals: list[Arrival], *, send_mail: bool) -> None:
    league.lock()
    Player.objects.bulk_create(each.player for each in arrivals if each.player and each.status == NEW)
    returning = league.members.filter(left=True, player__in=[each.player for each in arrivals])
    known = set(returning.values_list("player", flat=True))
    returning.update(left=False, unasked=True)
    arrivals = [each for each in arrivals if each.player and each.player.pk not in known]
    members = Membership.objects.bulk_create(_membership(league, arrival) for arrival in arrivals)
    offers = []
    for arrival, member in zip(arrivals, members, strict=True):
        arrival.claim_link = links.claim_link(member, admin)
        if send_mail and arrival.row.email and (link := links.claim_link(member)):
            offers.append(
                (recording.draft(Kind.ACCOUNT_OFFERED, league, member.player, admin), arrival.row.email, link)
            )
    recording.save([offer for offer, _, _ in offers])
    mail.queue(mail.letter(*offer) for offer in offers)


def _membership(league: League, arrival: Arrival) -> Membership:
    assert arrival.player
    rating = STARTING_RATING if arrival.row.rating is None else arrival.row.rating
    origin = {
        "roster_name": arrival.row.name,
        "roster_email": arrival.row.email,
        "made_account": arrival.status == NEW,
        "unasked": arrival.status != NEW,
    }
    return Membership(league=league, player=arrival.player, starting_rating=rating, rating=rating, **origin)


def _usernames(arrivals: list[Arrival], taken: set[str]) -> Iterator[str]:
    numbers: defaultdict[str, Iterator[int]] = defaultdict(lambda: count(2))
    for arrival in arrivals:
        username = stem = slugify(arrival.row.name).replace("-", ".")[:30] or "player"
        while username in taken:
            username = f"{stem}{next(numbers[stem])}"
        taken.add(username)
        yield username
