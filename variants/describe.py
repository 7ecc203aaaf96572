"""Plays and results as JSON. The referee, snapshots and stored logs all use these forms: only add to them."""

from typing import Any

from variants import notation
from variants.board import Play
from variants.game import Game, Result


def describe_play(game: Game, play: Play) -> dict[str, Any]:
    return {"play": notation.write(play.steps), "result": describe_result(game.judged(play)[1])}


def describe_result(result: Result | None) -> dict[str, Any] | None:
    if not result:
        return None
    stake = {"wins": "match"} if result.points is None else {"wins": "game", "points": result.points}
    return {"winner": result.winner, "reason": result.reason, **stake}
