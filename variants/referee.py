"""The referee protocol: a request replays one game, and the answer says where it stands."""

import json
import re
from collections.abc import Callable
from typing import Any

from variants import position_id, registry
from variants.board import Roll
from variants.describe import describe_play, describe_result
from variants.faults import Fault
from variants.game import Game

Json = dict[str, Any]
_KINDS: dict[type, str] = {str: "a string", dict: "an object", list: "a list"}


def answer(line: str | bytes, best: Callable[[Game], str] | None = None) -> Json:
    """The answer to one line of the protocol. Whatever the line holds, this does not raise.

    `best` picks one of the plays or choices, if there are any.
    """
    number = None
    try:
        request = _object(_parse(line), "A request", variant=str, options=dict, position=str, turns=list)
        game = _new_game(request)
        for number, turn in enumerate(request["turns"]):
            game = _take_turn(game, turn, opening=number == 0 and "position" not in request)
    except Fault as fault:
        where = {} if fault.code == Fault.code else {"turn": number}
        return {"error": {**where, "code": fault.code, "message": str(fault)}}
    return {
        "position": position_id.encode(game.board),
        "rules": game.rules.slug,
        "result": describe_result(game.result),
        "choices": list(game.choices),
        "plays": [describe_play(game, play) for play in game.legal.plays()] if game.awaits_play else [],
        **({"best": best(game)} if best and (game.awaits_play or game.choices) else {}),
    }


def _parse(line: str | bytes) -> object:
    try:
        return json.loads(line)
    except (ValueError, RecursionError) as error:
        raise Fault(f"The request is not JSON: {error}.") from None


def _object(value: object, what: str, **types: type) -> Json:
    """`value` without its nulls, once its known fields are seen to have the right types."""
    if not isinstance(value, dict):
        raise Fault(f"{what} must be a JSON object.")
    fields = {name: field for name, field in value.items() if field is not None}
    for name, wanted in types.items():
        if name in fields and not isinstance(fields[name], wanted):
            raise Fault(f"“{name}” must be {_KINDS[wanted]}.")
    return fields


def _new_game(request: Json) -> Game:
    for name in ("variant", "turns"):
        if name not in request:
            raise Fault(f"A request needs “{name}”.")
    variant = registry.load(request["variant"], request.get("options"))
    board = position_id.decode(request["position"]) if "position" in request else variant.start
    if board.all_off or board.flipped().all_off:
        raise Fault("That position is finished: one side has borne off every checker.")
    return Game.new(variant, board)


def _take_turn(game: Game, given: object, *, opening: bool) -> Game:
    game.check_not_over()
    if game.roll:
        raise Fault('Only the last turn may lack its play. An empty play is written "".')
    turn = _object(given, "A turn", roll=str, choose=str, play=str)
    if not re.fullmatch("[1-6]{2}", turn.get("roll", "")):
        raise Fault('A roll is two digits from 1 to 6, such as "31".')
    roll = Roll(*map(int, turn["roll"]))
    if opening and roll.is_double:
        raise Fault("The opening roll can't be a double: ties are thrown again.")
    game = game.rolled(roll, opening=opening)
    if "choose" in turn:
        game = game.chosen(turn["choose"])
    return game.played(game.read(turn["play"])) if "play" in turn else game
