"""What an event earns each of its players, by the points that the league has set."""

from collections import Counter, defaultdict

from django.contrib.humanize.templatetags.humanize import ordinal

from league.events.bracket import Bracket
from league.models import Entry, Event, League
from league.models.slots import Outcome
from live import prepared

_EARNED = ("points", "wins", "losses", "place")


def tally(event: Event, bracket: Bracket) -> list[int]:
    """Make each entry agree with the bracket. Returns the ids of the players whose changed."""
    won: defaultdict[int | None, Counter[str]] = defaultdict(Counter)
    losses: Counter[int] = Counter()
    for slot in bracket.slots:
        if slot.decided and not (slot.third_place and slot.outcome == Outcome.BYE):
            won[slot.winner_id][slot.outcome] += 1
            losses.update(pk for pk in slot.player_ids if pk != slot.winner_id)
    places, changed = _places(bracket), []
    for entry in event.entries.all():
        pk, counts = entry.player_id, won[entry.player_id]
        points = (
            0 if entry.state == Entry.State.DISQUALIFIED else _points(event.league, counts, places.get(pk))
        )
        earned = [points, counts[Outcome.PLAYED] + counts[Outcome.WALKOVER], losses[pk], places.get(pk)]
        if [getattr(entry, name) for name in _EARNED] != earned:
            vars(entry).update(zip(_EARNED, earned, strict=True))
            prepared.update(entry, _EARNED)
            changed.append(entry)
    return [entry.player_id for entry in changed]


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


def _points(league: League, won: Counter[str], place: int | None) -> int:
    wins, walkovers = won[Outcome.PLAYED], won[Outcome.WALKOVER]
    byes = won[Outcome.BYE] if wins or walkovers else 0
    placing: int = league.placing_points[place - 1] if place and place <= len(league.placing_points) else 0
    earned = wins * league.win_points + walkovers * league.walkover_points + byes * league.bye_points
    return league.entering_points + earned + placing


def _places(bracket: Bracket) -> dict[int | None, int]:
    """Whoever goes out in a round shares the best place left: 2, 3, 5, 9 and so on."""
    places: dict[int | None, int] = {}
    for slots in bracket.rounds:
        for slot in filter(lambda slot: slot.decided, slots):
            places |= {pk: len(slots) + 1 for pk in slot.player_ids if pk != slot.winner_id}
    places[bracket.rounds[-1][0].winner_id] = 1
    if third := bracket.third_place:
        for pk in third.player_ids:
            del places[pk]
            if third.decided:
                places[pk] = 3 if pk == third.winner_id else 4
    return places
