"""Checking a stored match against its log and its dice."""

from collections.abc import Iterator

from live import dice
from matches.models import Match
from matches.state import Kind
from variants.faults import Fault


def faults(match: Match) -> Iterator[str]:
    log = list(match.log.filter(seq__lte=match.seq).order_by("seq"))  # It may have moved on since.
    if [entry.seq for entry in log] != list(range(1, match.seq + 1)):
        yield f"its log lacks some of its {match.seq} entries."
        return
    try:
        state = match.replay(until=match.seq)
        if state != match.state:
            yield "its log does not replay to its snapshot."
    except (Fault, KeyError, TypeError, ValueError) as error:
        yield f"its log can't be replayed: {error}"
        return
    if match.winner_seat != (state.play.result and state.play.result.winner):
        yield "its winner is not the one that its log gives."
    seeds = [seed or "" for seed in state.seeds]
    for number, entry in enumerate(entry for entry in log if entry.type == Kind.ROLL):
        if tuple(entry.data["dice"]) != dice.roll(match.secret, seeds, number):
            yield f"the roll in entry {entry.seq} is not the one that its secret gives."
