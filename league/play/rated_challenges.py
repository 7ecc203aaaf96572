"""Challenges that move ratings and rungs."""

from datetime import datetime, time

from django.db import transaction
from django.db.models import Q

from league import access
from league.activity.kinds import Kind
from league.activity.recording import record
from league.delivery import notes
from league.models import Fixture, League, Player
from league.results import recount
from matches.models import OPEN, Match, Status
from plumbing import failures
from plumbing.refusals import Refusal

MOST_A_DAY = 3


def require_allowed(league: League | None, one: Player, other: Player, now: datetime) -> None:
    """It takes the league's lock, so that two sent at once can't both be the day's last."""
    if not league:
        raise Refusal.invalid({"rated": ["A rated match needs a league that both players are in."]})
    if one.is_bot or other.is_bot:
        raise Refusal.invalid({"rated": ["A match against a bot is never rated."]})
    league.hold()
    if not left_today(league, one, other, now):
        raise Refusal(
            "too-many",
            f"{one} and {other} have had their {MOST_A_DAY} rated matches for today. Play an unrated one.",
        )


def left_today(league: League, one: Player, other: Player, now: datetime) -> int:
    midnight = datetime.combine(now.astimezone(league.zone).date(), time(), league.zone)
    todays = Q(changed_at__gte=midnight) | Q(status__in=OPEN)  # Or they could be saved up.
    between = Match.objects.of(one.pk).of(other.pk).filter(todays, rated=True)
    counted = between.filter(fixture__league=league, fixture__voided=False).exclude(status=Status.CANCELLED)
    return max(0, MOST_A_DAY - counted.count())


def take_in() -> None:
    """Rate those that have ended. It runs after a match's last commit, and from the sweep."""
    for fixture in Fixture.objects.filter(to_rate=True).exclude(match__status__in=OPEN):
        with failures.logged("Match %s could not be rated", fixture.pk):
            _rate(fixture)
        recount.finish_soon(fixture.league_id or 0)


@transaction.atomic
def _rate(fixture: Fixture) -> None:
    league, match = fixture.league, fixture.match
    assert league
    league.lock()
    seat = match.winner_seat if match.state.begun else None
    decided_at = None if seat is None else match.changed_at
    taken = Fixture.objects.filter(pk=fixture.pk, to_rate=True).update(to_rate=False, decided_at=decided_at)
    if taken and seat is not None:
        order, score = (seat, 1 - seat), match.state.play.score
        players = [match.player_ids[each] for each in order]
        about = {"match": match.pk, "variant": match.variant, "score": [score[each] for each in order]}
        record(Kind.CHALLENGE_RATED, league, *players, **about)
        recount.owe(league, players, decided_at)


def void(match: Match, admin: Player, why: str = "") -> None:
    """The match stays, and moves no rating or rung."""
    if not (match.rated and (league := League.objects.filter(fixtures__match=match).first())):
        raise Refusal("wrong-phase", "This match is no rated challenge.")
    access.require_admin(league, admin)
    take_in()
    with transaction.atomic():
        league.lock()
        fixture = Fixture.objects.select_related("match").get(match=match)
        if not (since := fixture.decided_at):
            raise Refusal(
                "wrong-phase", "It is void already." if fixture.voided else "It has no result to void."
            )
        Fixture.objects.filter(match=match).update(decided_at=None, voided=True)
        players = match.players[::-1] if fixture.match.winner_seat else match.players
        own = admin in players
        voided = record(
            Kind.CHALLENGE_VOIDED, league, *players, by=admin, why=why, own_match=own, match=match.pk
        )
        notes.tell(voided, players, url=match.get_absolute_url())
        recount.owe(league, match.player_ids, since)
    recount.finish(league.pk)
