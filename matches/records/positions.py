"""The position at any step of a match, in the IDs that other programs paste."""

from dataclasses import replace
from typing import Any

from matches.models import LogEntry, Match
from matches.state import Kind, MatchState, advance
from variants import match_id, position_id, xgid
from variants.match import MatchPlay
from variants.situation import Situation


def describe(match: Match, seq: int) -> dict[str, Any]:
    match.require_playable()
    situation = Situation.of(_after(match, seq))
    return {
        "seq": seq,
        "position_id": position_id.encode(situation.board),
        "match_id": match_id.encode(situation),
        "gnubg_id": match_id.encode_pair(situation),
        "xgid": xgid.encode(situation),
    }


def _after(match: Match, seq: int) -> MatchPlay:
    """What the board shows after that entry. If it ended a game, that game, at the score it was played at."""
    if seq == match.seq and not match.state.play.result:
        return match.state.play
    state = match.initial_state()
    for entry in match.log.filter(seq__lte=seq).order_by("seq"):
        if entry.seq == seq and "result" in entry.data:
            return _as_it_ended(state, entry)
        state, _ = advance(state, Kind(entry.type), entry.seat, entry.data)
    return state.play


def _as_it_ended(before: MatchState, entry: LogEntry) -> MatchPlay:
    # In a match to 1 point every game is the last, so the engine leaves it on the board.
    last = replace(before, play=replace(before.play, length=1))
    after, _ = advance(last, Kind(entry.type), entry.seat, entry.data)
    return replace(before.play, game=after.play.game)
