"""Keeping a league's ratings, overall and by variant, in step with its results. The caller holds the lock."""

from datetime import datetime

from django.db.models import Exists, Max, OuterRef, QuerySet, Subquery

from bots.models import Bot
from league.events.bracket import Bracket
from league.models import Event, League, Membership, RatingChange, Slot
from league.results import fibs

Ratings = dict[tuple[int, str], tuple[float, int]]
"""Rating and experience, by member id and variant; "" is overall."""


def update(event: Event, bracket: Bracket) -> set[int]:
    """Replay from the event's earliest result that is new, changed or gone. Returns whom it touched."""
    bots = set(Bot.objects.values_list("player", flat=True))
    wanted = {
        (slot.decided_at, slot.pk, pk, pk == slot.winner_id)
        for slot in bracket.slots
        if slot.outcome == Slot.Outcome.PLAYED
        and event.status in Event.DRAWN
        and bots.isdisjoint(slot.player_ids)
        for pk in slot.player_ids
    }
    rated = RatingChange.objects.filter(slot__event=event, variant=event.variant)
    differing = wanted ^ set(rated.values_list("at", "slot", "member__player", "won"))
    return replay(event.league, min(at for at, *_ in differing if at)) if differing else set()


def replay(league: League, since: datetime | None = None) -> set[int]:
    """Rate again, in finishing order, every result from `since` on, or all of them."""
    undone = RatingChange.objects.filter(Exists(league.members.filter(pk=OuterRef("member"))))
    results = Slot.objects.filter(
        event__league=league, event__status__in=Event.DRAWN, outcome=Slot.Outcome.PLAYED
    )
    if since:
        undone, results = undone.filter(at__gte=since), results.filter(decided_at__gte=since)
    last_round = Slot.objects.filter(event=OuterRef("event")).order_by("-round").values("round")[:1]
    between_people = results.filter(first__bot=None, second__bot=None).annotate(last=Subquery(last_round))
    slots = list(between_people.select_related("event").order_by("decided_at", "pk"))
    touched = {
        *undone.values_list("member__player", flat=True),
        *(pk for slot in slots for pk in slot.player_ids),
    }
    undone.delete()
    members = league.members.filter(player__in=touched)
    by_player, ratings, changes = {member.player_id: member for member in members}, latest(members), []
    for slot in slots:
        length = slot.event.terms_before_final(slot.rounds_before(slot.last))["length"]
        pair = [by_player[pk] for pk in (slot.winner_id, slot.loser_id) if pk]
        overall = () if slot.event.variant in league.unrated_variants else ("",)
        for variant in (*overall, slot.event.variant):
            changes += _rate(slot, pair, variant, length, ratings)
    RatingChange.objects.bulk_create(changes)
    for member in by_player.values():
        member.rating = ratings.get((member.pk, ""), (member.starting_rating, 0))[0]
    Membership.objects.bulk_update(by_player.values(), ["rating"])
    return touched


def latest(members: QuerySet[Membership]) -> Ratings:
    newest = (
        RatingChange.objects.filter(member__in=members).values("member", "variant").annotate(last=Max("pk"))
    )
    changes = RatingChange.objects.filter(pk__in=newest.values("last"))
    return {(change.member_id, change.variant): (change.after, change.experience) for change in changes}


def _rate(
    slot: Slot, pair: list[Membership], variant: str, length: int, ratings: Ratings
) -> list[RatingChange]:
    """`pair` is the winner and the loser."""
    assert slot.decided_at
    standing = [ratings.get((member.pk, variant), (member.starting_rating, 0)) for member in pair]
    changes = []
    for member, (before, experience), sign in zip(pair, standing, (1, -1), strict=True):
        after = before + sign * fibs.change(standing[0][0], standing[1][0], length, experience)
        ratings[member.pk, variant] = after, experience + length
        result = {"slot": slot, "at": slot.decided_at, "won": sign > 0, "experience": experience + length}
        changes.append(RatingChange(member=member, variant=variant, before=before, after=after, **result))
    return changes
