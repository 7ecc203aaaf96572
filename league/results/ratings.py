"""A league's ratings, overall and by variant, as its results give them in the order in which they ended."""

from collections.abc import Collection, Sequence
from datetime import datetime
from typing import Any

from django.db import connection
from django.db.models import (
    BigIntegerField,
    Case,
    Exists,
    F,
    IntegerField,
    OuterRef,
    Q,
    When,
)
from django.db.models.functions import Cast, Coalesce

from league.models import League, RatingChange
from league.results import fibs, rated
from league.results.amendment import Amendment
from plumbing import bulk

OVERALL = ""
Ratings = dict[tuple[int, str], tuple[float, int]]
"""Rating and experience, by member id and variant."""
_FIGURES = ("won", "before", "after", "experience")


def amendment(league: League, since: datetime, most: int) -> Amendment:
    """For the results from `since` on: about `most` of them, since it never parts those of one moment."""
    rows, found = rated.results(league, most + 1, gte=since), Amendment()
    if len(rows) > most:
        last = rows[most - 1].at
        rows = [row for row in rows if row.at < last] + rated.results(league, exact=last)
        found.rest = next((row.at for row in rated.results(league, 1, gt=last)), None)
    stored, player_of = _stored(league, since, found.rest), dict[int, int]()
    changed, new = [], []
    for key, at, figures in _rate(league, rows, since, player_of):
        if not (old := stored.pop(key, None)) or not old[1]:
            new.append((*key, at, *figures))
        elif old[2:] != figures:
            changed.append((old[0], *figures))
        else:
            continue
        found.players.add(player_of[key[1]])
    if stored:
        gone = league.members.filter(pk__in={member for _, member, _ in stored})
        found.players.update(gone.values_list("player", flat=True))
    found.delete(RatingChange, [old[0] for old in stored.values()])
    found.update(RatingChange, _FIGURES, changed)
    found.add(RatingChange, _create, new, 40)
    return found


def as_of(wanted: Collection[tuple[int, str]], moment: datetime | None = None) -> Ratings:
    """Just before that moment, or now. The ORM can't ask for the last row of each of many pairs."""
    bound = [connection.ops.adapt_datetimefield_value(moment)] if moment else []
    table, found = RatingChange._meta.db_table, Ratings()
    last = (
        f"SELECT id FROM {table} WHERE member_id = wanted.column1 AND variant = wanted.column2 "
        f"{'AND at < %s' if moment else ''} ORDER BY at DESC, experience DESC LIMIT 1"
    )
    with connection.cursor() as cursor:
        for pairs, parameters in bulk.as_values(list(wanted), spare=1):
            cursor.execute(
                f'SELECT member_id, variant, "after", experience FROM {table} '
                f"WHERE id IN (SELECT ({last}) FROM ({pairs}) AS wanted)",
                [*bound, *parameters],
            )
            found |= {(row[0], row[1]): (row[2], row[3]) for row in cursor.fetchall()}
    return found


def _stored(league: League, since: datetime, until: datetime | None) -> dict[Any, Any]:
    """By source, member and variant: the id, whether it stands at its result's time, and the figures."""
    ours = Exists(league.members.filter(pk=OuterRef("member")))
    changes = RatingChange.objects.filter(
        ours, at__gte=since, **({"at__lt": until} if until else {})
    ).order_by()
    # As numbers, since Django would make a boolean of each in turn.
    timely = Case(When(Q(at=F("slot__decided_at")) | Q(slot=None), then=1), default=0)
    won = Cast("won", IntegerField())
    source = Coalesce("slot", -F("fixture"), output_field=BigIntegerField())
    rows = changes.values_list(source, "member", "variant", "pk", timely, won, *_FIGURES[1:])
    return {row[:3]: row[3:] for row in rows}


def _rate(
    league: League, results: Sequence[rated.Result], since: datetime, player_of: dict[int, int]
) -> list[tuple[tuple[int, int, str], datetime, tuple[bool, float, float, int]]]:
    players = league.members.filter(
        player__in={pk for result in results for pk in (result.winner, result.loser)}
    )
    member_of, starting = {}, {}
    for member, player, rating in players.values_list("pk", "player", "starting_rating"):
        member_of[player], player_of[member], starting[member] = member, player, (rating, 0)
    meetings = [
        (source, at, member_of[winner], member_of[loser], length, variant)
        for at, source, winner, loser, length, played in results
        for variant in ((played,) if played in league.unrated_variants else (OVERALL, played))
    ]
    wanted = {(member, meeting[5]) for meeting in meetings for member in meeting[2:4]}
    ratings, changes = {pair: starting[pair[0]] for pair in wanted} | as_of(wanted, since), []
    for source, at, winner, loser, length, variant in meetings:
        high, low = ratings[winner, variant], ratings[loser, variant]
        for member, (before, experience), sign in ((winner, high, 1), (loser, low, -1)):
            after = before + sign * fibs.change(high[0], low[0], length, experience)
            ratings[member, variant] = after, experience + length
            changes.append(((source, member, variant), at, (sign > 0, before, after, experience + length)))
    return changes


def _create(rows: Sequence[bulk.Row]) -> None:
    """A replayed match may have left a change at another time, which this one then replaces."""
    names = ("member_id", "variant", "at", *_FIGURES)
    for source, sign in (("slot", 1), ("fixture", -1)):
        RatingChange.objects.bulk_create(
            (
                RatingChange(**{f"{source}_id": sign * pk}, **dict(zip(names, row, strict=True)))
                for pk, *row in rows
                if sign * pk > 0
            ),
            update_conflicts=True,
            unique_fields=(source, "member", "variant"),
            update_fields=names[2:],
        )
