"""Keeping a league's ratings in step with its results. The caller holds the league's lock."""

from django.db.models import QuerySet

from league import fibs
from league.models import Event, League, Membership, RatingChange, Slot
from matches.models import Match


def update(event: Event) -> None:
    """Rate the event's new results, and again whatever in the league finished after the earliest of them."""
    league = event.league
    unrated = _rated_matches(league).filter(slot__event=event, rating_changes=None)
    if not (earliest := unrated.values_list("changed_at", flat=True).first()):
        return
    matches = list(_rated_matches(league).filter(changed_at__gte=earliest))
    player_ids = {pk for match in matches for pk in match.player_ids}
    members = {member.player_id: member for member in league.members.filter(player__in=player_ids)}
    undone = RatingChange.objects.filter(match__in=matches)
    for player_id, before, experience in undone.order_by("-match__changed_at", "-match").values_list(
        "member__player", "before", "experience"
    ):
        members[player_id].rating, members[player_id].experience = before, experience
    undone.delete()
    RatingChange.objects.bulk_create(change for match in matches for change in _rate(match, members))
    Membership.objects.bulk_update(members.values(), ["rating", "experience"])


def _rated_matches(league: League) -> QuerySet[Match]:
    """Event matches that two people played, in the order in which they finished."""
    played = Match.objects.filter(slot__event__league=league, slot__outcome=Slot.Outcome.PLAYED)
    return played.filter(first__bot=None, second__bot=None).order_by("changed_at", "pk")


def _rate(match: Match, members: dict[int, Membership]) -> list[RatingChange]:
    winner, loser = sorted(
        (members[pk] for pk in match.player_ids), key=lambda m: m.player_id != match.winner_id
    )
    ratings, changes = (winner.rating, loser.rating), []
    for member, sign in ((winner, 1), (loser, -1)):
        after = member.rating + sign * fibs.change(*ratings, match.length, member.experience)
        changes.append(
            RatingChange(
                member=member, match=match, before=member.rating, after=after, experience=member.experience
            )
        )
        member.rating, member.experience = after, member.experience + match.length
    return changes
