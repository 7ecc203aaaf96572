"""What an event earns each of its players, by the points that the league has set."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from functools import cached_property

from django.contrib.humanize.templatetags.humanize import ordinal
from django.db.models import QuerySet

from league.formats.format import MAIN, Format, Result, Spot
from league.models import Entry, Event, League, Slot
from league.models.slots import Outcome
from plumbing import bulk

_EARNED = ("points", "still_in", "wins", "walkovers", "byes", "losses", "place", "absent")


class StoredResults:
    """An event's slots as its format asks for them. Those of `players` are read in one go."""

    def __init__(self, event: Event, players: Collection[int] = ()) -> None:
        self._slots, self._outcomes = event.slots.order_by("pk"), dict[Spot, str]()
        self._expected, self._of = set(players), dict[int, list[Result]]()

    def of(self, player: int) -> Sequence[Result]:
        if player not in self._of:
            wanted, found = {player, *self._expected} - self._of.keys(), defaultdict(list)
            for result in self._read(self._slots.of(*wanted)):
                for each in result.players:
                    found[each].append(result)
            self._of |= {each: found[each] for each in wanted}
        return self._of[player]

    def all(self) -> Sequence[Result]:
        return self._all

    def outcome(self, result: Result) -> str:
        return self._outcomes[result.spot]

    @cached_property
    def _all(self) -> list[Result]:
        return self._read(self._slots)

    def _read(self, slots: QuerySet[Slot]) -> list[Result]:
        rows = slots.values_list("section", "round", "index", "first", "second", "outcome", "winner")
        results = []
        for *where, first, second, outcome, winner in rows:
            self._outcomes[spot := Spot(*where)] = outcome  # type: ignore[arg-type]
            results.append(Result(spot, (first, second), outcome != Outcome.PENDING, winner))
        return results


def tally(event: Event, shape: Format, players: Collection[int]) -> list[int]:
    """Make these players' entries agree with their slots. Returns the ids of all whose have changed."""
    results, changed = StoredResults(event, players), {}
    places = shape.places(results, players)
    stored = event.entries.filter(player__in=places).order_by().values_list("pk", "player", "state", *_EARNED)
    for pk, player, state, *before in stored:
        decided = [result for result in results.of(player) if result.decided]
        won = [
            (results.outcome(result), result.spot.section) for result in decided if result.winner == player
        ]
        wins = sum(outcome != Outcome.BYE for outcome, _ in won)
        walkovers = sum(outcome == Outcome.WALKOVER for outcome, _ in won)
        byes, place = won.count((Outcome.BYE, MAIN)), places[player]
        lost = [result for result in decided if result.winner != player]
        absent = (
            event.scoring_version > 1 and bool(lost) and not wins and not _came(event, player, lost, results)
        )
        if absent or (event.scoring_version > 1 and state == Entry.State.DISQUALIFIED):
            place = None
        earned = points(event.league, state, wins, walkovers, byes, place, absent)
        after = [
            earned,
            shape.still_in(results, player),
            wins,
            walkovers,
            byes,
            len(lost),
            place,
            absent,
        ]
        if after != before:
            changed[player] = (pk, *after)
    bulk.update(Entry, _EARNED, list(changed.values()))
    return list(changed)


def _came(event: Event, player: int, lost: Sequence[Result], results: StoredResults) -> bool:
    """A match that was awarded against them counts too, if they had got ready for it."""
    if any(results.outcome(result) == Outcome.PLAYED for result in lost):
        return True
    matches = event.slots.of(player).exclude(match=None).values_list("first", "match__stored")
    return any(stored["seeds"][first != player] for first, stored in matches)


def points(
    league: League, state: str, wins: int, walkovers: int, byes: int, place: int | None, absent: bool
) -> int:
    if absent or state == Entry.State.DISQUALIFIED:
        return 0
    placing: int = league.placing_points[place - 1] if place and place <= len(league.placing_points) else 0
    earned = (wins - walkovers) * league.win_points + walkovers * league.walkover_points
    return league.entering_points + earned + (byes * league.bye_points if wins else 0) + placing


def explain(league: League) -> str:
    """The league's points, in words."""
    parts = [
        (league.entering_points, "entering"),
        (league.win_points, "a win"),
        (league.walkover_points, "a walkover"),
        (league.bye_points, "a bye (once you win a match)"),
        *((points, f"{ordinal(place)} place") for place, points in enumerate(league.placing_points, start=1)),
    ]
    return f"Points: {', '.join(f'{points} for {what}' for points, what in parts if points) or 'none'}."
