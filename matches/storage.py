"""A match's state as it is stored. Stored states must open in every later release."""

from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from matches.clock import Clock
from matches.state import Hold, MatchState
from variants import position_id
from variants.board import Roll
from variants.game import Game, Result
from variants.match import Cube, MatchPlay, Offer
from variants.plugin import Variant

_STANDING = ("position", "mover", "variant_state", "roll", "game_number", "score", "crawford", "cube")


def stand_alike(one: Mapping[str, Any], other: Mapping[str, Any]) -> bool:
    """Whether a match that starts from one of these, as JSON gives them back, takes over from the other."""
    return all(one.get(name) == other.get(name) for name in _STANDING)


def dump(state: MatchState) -> dict[str, Any]:
    play, game = state.play, state.play.game
    return {
        "format": 1,
        "position": position_id.encode(game.board),
        "mover": game.mover,
        "variant_state": game.state,
        "roll": game.roll,
        "choice_due": game.choice_due,
        "game_number": play.game_number,
        "score": play.score,
        "crawford": play.crawford,
        "opened": play.opened,
        "cube": (play.cube.value, play.cube.owner),
        "doubled": play.doubled,
        "offer": play.offer and (play.offer.seat, play.offer.points),
        "refused": [(offer.seat, offer.points) for offer in play.refused],
        "result": play.result and asdict(play.result),
        "clock": state.clock and vars(state.clock),
        "seeds": state.seeds,
        "rolls": state.rolls,
        "called_off": state.called_off,
        "waited": state.waited,
        "holds": state.holds,
        "callers": state.callers,
        "call_left": state.call_left,
    }


def load(stored: dict[str, Any], variant: Variant, length: int, has_cube: bool) -> MatchState:
    result = stored["result"] and Result(**stored["result"])
    game = Game(
        variant,
        position_id.decode(stored["position"]),
        stored["mover"],
        tuple(stored["variant_state"]),
        stored["roll"] and Roll(*stored["roll"]),
        stored["choice_due"],
        result,
    )
    play = MatchPlay(
        length,
        has_cube,
        game,
        game_number=stored["game_number"],
        score=tuple(stored["score"]),
        crawford=stored["crawford"],
        opened=stored["opened"],
        cube=Cube(*stored["cube"]),
        doubled=stored["doubled"],
        offer=stored["offer"] and Offer(*stored["offer"]),
        refused=tuple(Offer(*offer) for offer in stored["refused"]),
        result=result,
    )
    if clock := stored["clock"]:
        clock = Clock(**clock | {name: tuple(clock[name]) for name in ("reserves", "delays", "bonuses")})
    return MatchState(
        play,
        clock,
        seeds=tuple(stored["seeds"]),
        rolls=stored["rolls"],
        called_off=stored["called_off"],
        waited=stored["waited"],
        holds=tuple(map(Hold, stored["holds"])),
        callers=tuple(stored["callers"]),
        call_left=stored["call_left"],
    )
