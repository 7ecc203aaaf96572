"""Years of finished events for one league, as `settle` would have left them, but without the matches' logs.

The ORM would take minutes over a million rows, so they go into SQLite as tuples.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from functools import cache
from random import Random
from typing import Any

from django.db import connection, transaction
from django.db.models import Model

from league.models import Entry, Event, Fixture, League, Membership, Player, RatingChange, Slot, Standing
from league.models.leagues import STARTING_RATING
from league.results import fibs
from matches import actions
from matches.actions import Action
from matches.models import Match
from matches.state import Kind
from matches.terms import agree

ENTRANTS = 32
VARIANTS = ("regular", "no-hit", "last-man")
_LINE = ("points", "wins", "losses", "titles", "events")


class History:
    """Of a league with no events yet, whose members' ids are the same as their players'."""

    def __init__(self, league: League) -> None:
        self.league, self.random = league, Random(1)
        self.seasons = [(season.pk, *season.span) for season in league.seasons.all()]
        self.ratings: dict[tuple[int, str], tuple[float, int]] = defaultdict(lambda: (STARTING_RATING, 0))
        self.lines: dict[tuple[int, int | None, str], Counter[str]] = defaultdict(Counter)
        self.matches: dict[tuple[str, int], list[tuple]] = defaultdict(list)
        self.slots: list[tuple] = []
        self.entries: list[tuple] = []
        self.changes: list[tuple] = []
        self.events: list[Event] = []

    def play(self, starts_at: datetime, players: list[int]) -> None:
        number, variant = len(self.events) + 1, self.random.choice(VARIANTS)
        event = Event(pk=number, league=self.league, name=f"Night {number}", **_terms(variant))
        event.status, event.starts_at, event.announced_at = Event.Status.FINISHED, starts_at, starts_at
        left, wins, places = players, Counter[int](), {}
        for round_ in range(ENTRANTS.bit_length() - 1):
            at = connection.ops.adapt_datetimefield_value(starts_at + timedelta(seconds=round_ + 1))
            pairs = list(zip(left[::2], left[1::2], strict=True))
            places |= dict.fromkeys(left, len(pairs) + 1)
            left = [self._meet(event, round_, index, pair, at) for index, pair in enumerate(pairs)]
            wins.update(left)
        event.champion_id, places[left[0]] = left[0], 1
        self.events.append(event)
        season = next(pk for pk, first, after in self.seasons if first <= starts_at < after)
        for seed, player in enumerate(players, start=1):
            title = int(places[player] == 1)
            earned = (wins[player] + title * self.league.placing_points[0], wins[player], 1 - title)
            self.entries.append((number, player, seed, places[player], *earned))
            line = dict(zip(_LINE, (*earned, title, 1), strict=True))
            for table in ((None, ""), (None, variant), (season, ""), (season, variant)):
                self.lines[player, *table].update(line)

    def _meet(self, event: Event, round_: int, index: int, pair: tuple[int, int], at: str) -> int:
        pk, seat, length = len(self.slots) + 1, self.random.getrandbits(1), event.length
        winner, loser = pair[seat], pair[1 - seat]
        self.matches[event.variant, seat].append((pk, *pair, at, at))
        if round_:
            upper = pk - index - (ENTRANTS >> round_) + 2 * index
            sources = (None, None, upper, upper + 1)
        else:
            sources = (2 * index + 1, 2 * index + 2, None, None)
        self.slots.append((pk, event.pk, pk, round_, index, *pair, winner, at, length, *sources))
        for variant in ("", event.variant):
            high, low = self.ratings[winner, variant], self.ratings[loser, variant]
            for player, (before, experience), sign in ((winner, high, 1), (loser, low, -1)):
                now = before + sign * fibs.change(high[0], low[0], length, experience), experience + length
                self.ratings[player, variant] = now
                self.changes.append((player, variant, pk, at, sign > 0, before, *now))
        return winner

    def save(self) -> None:
        Event.objects.bulk_create(self.events)
        lines = [
            (player, season, variant, self.ratings[player, variant][0], *map(line.get, _LINE))
            for (player, season, variant), line in self.lines.items()
        ]
        with _indexed_afterwards():
            for (variant, seat), rows in self.matches.items():
                _insert(_won(variant, seat), "id first second created_at changed_at", rows)
            columns = "id event match round index first second winner decided_at length"
            columns += " first_seed second_seed first_feeder second_feeder"
            _insert(Slot(outcome=Slot.Outcome.PLAYED), columns, self.slots)
            _insert(Fixture(league=self.league), "match event", [slot[:2] for slot in self.slots])
            _insert(Entry(still_in=False), "event player seed place points wins losses", self.entries)
            _insert(RatingChange(), "member variant slot at won before after experience", self.changes)
            _insert(Standing(league=self.league), f"member season variant rating {' '.join(_LINE)}", lines)
        connection.connection.executemany(
            f"UPDATE {Membership._meta.db_table} SET rating = ? WHERE id = ?",
            [(rating, player) for (player, variant), (rating, _) in self.ratings.items() if not variant],
        )


@cache
def _terms(variant: str) -> dict[str, Any]:
    return agree(variant)


def _won(variant: str, seat: int) -> Match:
    """A match that this seat has really won, and that is then forgotten."""
    with transaction.atomic():
        match = actions.open_match(*Player.objects.all()[:2], _terms(variant), no_show=600)
        for player in match.player_ids:
            actions.act(match.pk, player, Action("ready", Kind.READY))
        match = actions.act(match.pk, match.player_ids[1 - seat], Action("goodbye", Kind.RESIGN_MATCH))
        transaction.set_rollback(True)
    return match


def _insert(like: Model, varying: str, rows: list[tuple]) -> None:
    """Rows that are all like this one, but for the fields named."""
    given = [like._meta.get_field(name) for name in varying.split()]
    rest = [field for field in like._meta.concrete_fields if field not in given and not field.primary_key]
    same = tuple(field.get_db_prep_save(getattr(like, field.attname), connection) for field in rest)
    columns = [f'"{field.column}"' for field in (*given, *rest)]
    connection.connection.executemany(
        f"INSERT INTO {like._meta.db_table} ({', '.join(columns)}) VALUES ({', '.join('?' * len(columns))})",
        (row + same for row in rows),
    )


@contextmanager
def _indexed_afterwards() -> Iterator[None]:
    """In the order that they were made in, since SQLite chooses between equals by it."""
    run = connection.connection.execute
    indexes = run("SELECT name, sql FROM sqlite_master WHERE type = 'index' AND sql NOT NULL").fetchall()
    for name, _ in indexes:
        run(f'DROP INDEX "{name}"')
    yield
    for _, statement in indexes:
        run(statement)
